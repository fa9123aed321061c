import { useCallback, useState } from 'react';
import { findGame } from '#engine';
import { Button, download, Sheet } from '#ui';
import { Note, notifyFailure, Row } from '../../../parts/index.ts';
import { useLoaded, useShell } from '../../../shell/index.ts';
import { useTable } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { type Superlative, stepsOf, verdictOf } from '../podium/index.ts';
import { rowsOf } from '../standings/index.ts';
import styles from './PictureButton.module.css';
import type { Summary } from './poster.ts';

const FILE_NAME = 'paravent-evening.png';

interface Props {
  readonly kind?: 'main';
  /** It waits for them, so that no picture is made without them. */
  readonly honours: readonly Superlative[] | undefined;
}

export function PictureButton({ kind, honours }: Props) {
  const { evening } = useTable().table;
  const { boxes } = useShell();
  const [summary, setSummary] = useState<Summary | null>(null);
  const games = evening.heats.map(({ game }) => findGame(boxes, game).title);
  return (
    <>
      <Button
        kind={kind}
        icon="picture"
        disabled={!honours}
        onClick={() => honours && setSummary({ rows: rowsOf(evening), honours, games })}
      >
        {say('picture.open')}
      </Button>
      {summary && (
        <Sheet title={say('picture.title')} onClose={() => setSummary(null)}>
          <Picture summary={summary} />
        </Sheet>
      )}
    </>
  );
}

async function pictureOf(summary: Summary): Promise<{ file: File; url: string } | null> {
  const { drawPoster } = await import('./poster.ts');
  const canvas = await drawPoster(summary);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob && { file: new File([blob], FILE_NAME, { type: blob.type }), url: canvas.toDataURL() };
}

/** Drawn before the tap that shares it, since a browser shares only in direct answer to one. */
function Picture({ summary }: { summary: Summary }) {
  const picture = useLoaded(useCallback(() => pictureOf(summary).catch(() => null), [summary]));
  if (picture === undefined) return <Note>{say('picture.drawing')}</Note>;
  if (picture === null) return <p role="alert">{say('picture.failed')}</p>;

  const { file, url } = picture;
  // Browsers withhold sharing on plain HTTP, and many laptops can't share a file.
  const canShare = navigator.canShare?.({ files: [file] });
  return (
    <>
      <Row>
        {canShare && (
          <Button kind="main" icon="send" onClick={() => share(file)}>
            {say('picture.share')}
          </Button>
        )}
        <Button kind={canShare ? 'plain' : 'main'} icon="download" onClick={() => download(file.name, file, file.type)}>
          {say('picture.save')}
        </Button>
      </Row>
      <img className={styles.picture} src={url} alt={verdictOf(stepsOf(summary.rows))} />
    </>
  );
}

/** A change of mind is no failure, and nor is a second tap while the first is being answered. */
function share(file: File): void {
  navigator.share({ files: [file] }).catch((error: Error) => {
    if (error.name !== 'AbortError' && error.name !== 'InvalidStateError') notifyFailure(error);
  });
}
