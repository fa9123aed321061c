import { useState } from 'react';
import { inWords } from '#base';
import { findGame } from '#engine';
import { LinkButton } from '#ui';
import { closingInWords } from '../../homework/index.ts';
import { BoxArt, Note, Page, Panel } from '../../parts/index.ts';
import { href, useShell } from '../../shell/index.ts';
import { Banner, Banners, JoinForm, NamePicker, RulesButton, useTable } from '../parts/index.ts';
import { Begin } from './Begin.tsx';
import { HandOut } from './HandOut.tsx';
import styles from './Homework.module.css';
import { say } from './messages/index.ts';

interface Props {
  readonly closesAt: number;
  readonly isClosed: boolean;
  /** Whose work has just left this device for another. */
  readonly moved: string | null;
}

/** Before a pupil has begun, and after the homework has closed on them. A projector shows it with the link. */
export function PupilsPage({ closesAt, isClosed, moved }: Props) {
  const { table, room, isTv } = useTable();
  const box = findGame(useShell().boxes, table.game);
  const when = closingInWords(closesAt);
  return (
    <Page title={table.pack?.name ?? room.game.title} theme={room.theme} tools={<RulesButton />}>
      <Banners />
      {moved !== null && <Banner text={say('pupil.moved', { name: moved })} />}
      <div className={styles.halves}>
        <Panel title={isClosed ? say('closed') : say('title')}>
          {!isTv && <BoxArt box={box} className={styles.art} />}
          <strong role="status">{isClosed ? say('closedOn', { when }) : say('closesOn', { when })}</strong>
          {isClosed ? (
            <>
              <p>{say('pupil.tooLate', { hasBegun: table.seat !== null })}</p>
              <LinkButton href={href()}>{say('home')}</LinkButton>
            </>
          ) : (
            <>
              <p>{inWords(box.tagline)}</p>
              <Note>{say('pupil.how')}</Note>
              <p>{say('pupil.readAlong')}</p>
            </>
          )}
        </Panel>
        {!isClosed && (isTv ? <HandOut /> : <WayIn />)}
      </div>
    </Page>
  );
}

function WayIn() {
  const { table } = useTable();
  const [name, setName] = useState<string | null>(null);
  const isWaiting = table.person !== null || table.wish === 'removed';
  return (
    <Panel title={table.register.length > 0 && !isWaiting ? say('pupil.tap') : say('pupil.who')}>
      {isWaiting ? <JoinForm /> : <NamePicker action={say('pupil.next')} onName={(chosen) => void setName(chosen)} />}
      {name !== null && <Begin name={name} onClose={() => setName(null)} />}
    </Panel>
  );
}
