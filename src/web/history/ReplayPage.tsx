import { useMemo, useState } from 'react';
import { inWords, sentences } from '#base';
import type { Viewer } from '#engine';
import { Button, LinkButton, PackArt } from '#ui';
import { DeadEnd, Loading, Note, notifyFailure, Page, Row, Select, Stepper } from '../parts/index.ts';
import {
  downloadRecord,
  downloadScoreSheet,
  type OpenedRecord,
  useRecord,
  useRecordArt,
  wayBack,
} from '../records/index.ts';
import { href } from '../shell/index.ts';
import { say } from './messages/index.ts';
import { namesIn } from './names.ts';
import { Position } from './Position.tsx';
import styles from './ReplayPage.module.css';
import { ShareReplay, useSharedLink } from './ShareReplay.tsx';
import { headingAt, stopsIn } from './stops.ts';

export default function ReplayPage({ source }: { source: string }) {
  const opened = useRecord(source);
  return opened ? <Scrubber opened={opened} source={source} /> : <Loading />;
}

function Scrubber({ opened, source }: { opened: OpenedRecord; source: string }) {
  const { game, room, record, states } = opened;
  const stops = useMemo(() => stopsIn(room, states), [room, states]);
  const [index, setIndex] = useState(0);
  const [viewer, setViewer] = useState<Viewer | 'everyone'>(room.Open ? 'everyone' : 'audience');
  const link = useSharedLink(record, source);
  const art = useRecordArt(record, source);
  const [before, stop] = [stops[index - 1], stops[index]];
  if (!stop) return <DeadEnd title={say('replay.unstarted')} />;

  const names = namesIn(record);
  const download = () => downloadRecord(record, art);
  const viewOf = (state: unknown) => game.view(state, viewer === 'everyone' ? 'audience' : viewer);
  const story = before ? room.narrate(viewOf(before.state), viewOf(stop.state), names) : [];
  const viewers = [
    ...(room.Open ? [{ value: 'everyone' as const, label: say('replay.open') }] : []),
    { value: 'audience' as const, label: say('replay.audience') },
    ...names.map((name, seat) => ({ value: seat, label: `${seat + 1}. ${name}` })),
  ];

  return (
    <Page title={say('replay.title', { game: game.title })} theme={room.theme} back={wayBack(source)}>
      <PackArt value={art}>
        <Position room={room} names={names} viewer={viewer} {...stop} />
      </PackArt>
      <div className={styles.controls}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long story */}
        <p className={styles.story} role="status" tabIndex={0}>
          <strong>{headingAt(room, stop)}.</strong> {inWords(sentences(story))}
        </p>
        <Stepper
          index={index}
          count={stops.length}
          onChange={setIndex}
          labels={{
            back: say('replay.back'),
            slider: say('replay.position'),
            value: say('replay.step', { step: index + 1, steps: stops.length }),
            forward: say('replay.forward'),
          }}
        />
        <Select<Viewer | 'everyone'>
          label={say('replay.viewer')}
          value={viewer}
          choices={viewers}
          onChange={setViewer}
        />
        <Row>
          {game.coach && <LinkButton href={href('review', source)}>{say('replay.review')}</LinkButton>}
          <ShareReplay link={link} onDownload={download} />
          <Button icon="download" onClick={download}>
            {say('replay.download')}
          </Button>
          <Button aria-label={say('replay.csv')} onClick={() => downloadScoreSheet(room, record).catch(notifyFailure)}>
            {say('replay.csvInBrief')}
          </Button>
        </Row>
        {link?.kind === 'table' && <Note>{say('share.tableLink')}</Note>}
      </div>
    </Page>
  );
}
