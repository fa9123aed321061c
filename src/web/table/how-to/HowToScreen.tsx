import { type ReactNode, useState } from 'react';
import { allOf } from '#base';
import type { TableView } from '#table';
import { Button, Countdown, classes, useSecondsUntil } from '#ui';
import { useTitle } from '../../parts/index.ts';
import {
  Banners,
  ChatButton,
  CROWD,
  FullScreen,
  JoinButton,
  RulesButton,
  SoundButton,
  useTable,
} from '../parts/index.ts';
import styles from './HowToScreen.module.css';
import { say } from './messages/index.ts';
import { Slideshow } from './Slideshow.tsx';
import { ownMatch, positionAt, slidesOf } from './slides.ts';

const MOST_NAMED = 3;

type HowTo = NonNullable<TableView['howTo']>;

interface Props {
  readonly howTo: HowTo;
  /** How a latecomer gets in, for the TV. */
  readonly invitation: ReactNode;
}

/** The slides that the whole table watches together, in step with its clock, until the heat starts. */
export function HowToScreen({ howTo, invitation }: Props) {
  const context = useTable();
  const { room, client, local, isTv } = context;
  const [ownPage, setOwnPage] = useState<number | null>(null);
  const secondsLeft = useSecondsUntil(howTo.until, client.now) ?? 0;
  const title = say('title', { title: room.game.title });
  useTitle(title);

  const slides = slidesOf(context);
  const total = (howTo.until - howTo.from) / 1000;
  const position =
    ownPage === null ? positionAt(total - secondsLeft, total, slides.length) : { index: ownPage, part: 1 };
  return (
    <FullScreen className={classes(isTv && styles.tv)}>
      <header className={styles.bar}>
        <h1>{title}</h1>
        <div className={styles.tools}>
          {isTv && <HostActions />}
          <Countdown seconds={secondsLeft} isRunning={isTv} />
          {isTv ? <SoundButton /> : <RulesButton />}
          {!local && <ChatButton />}
        </div>
      </header>
      <main className={styles.main} data-meaning={howTo.from}>
        <Banners />
        <div className={styles.body}>
          {slides.length > 0 && (
            <Slideshow
              slides={slides}
              {...position}
              className={styles.slides}
              isAnnounced
              onPage={isTv ? undefined : setOwnPage}
            >
              {ownPage === null ? (
                <span aria-hidden="true">{say('step', { number: position.index + 1, count: slides.length })}</span>
              ) : (
                <Button kind="quiet" icon="play" onClick={() => setOwnPage(null)}>
                  {say('follow')}
                </Button>
              )}
            </Slideshow>
          )}
          <div className={styles.side}>
            {isTv ? <div className={styles.invitation}>{invitation}</div> : <Company />}
            <Readiness seen={howTo.seen} />
            {!isTv && <HostActions />}
          </div>
        </div>
      </main>
    </FullScreen>
  );
}

/** With whom the viewer will play or, if they have no seat, the way to one. */
function Company() {
  const { table, local } = useTable();
  const match = ownMatch(table);
  if (local) return null;
  if (match) {
    const names = table.players.filter(({ id }) => id !== table.person && match.includes(id)).map(({ name }) => name);
    if (names.length === 0) return null;
    return (
      <p>{names.length < CROWD ? say('company', { names: allOf(names) }) : say('crowd', { count: names.length })}</p>
    );
  }
  // A seat would cost a teacher her desk.
  if (table.isOverseer && table.wish === null) return null;
  return <JoinButton kind={table.isHost ? 'plain' : 'main'} />;
}

function Readiness({ seen }: Pick<HowTo, 'seen'>) {
  const { table, isTv, act } = useTable();
  const people = table.players.filter(({ isHuman, isConnected, id }) => isHuman && (isConnected || seen.includes(id)));
  const awaited = people.filter(({ id }) => !seen.includes(id));
  const isPlayer = !isTv && table.seat !== null;
  if (isPlayer && !seen.some((id) => id === table.person)) {
    return (
      <Button
        kind="main"
        icon="check"
        className={styles.gotIt}
        onClick={() => act({ type: 'seen', phase: table.phase })}
      >
        {say('gotIt')}
      </Button>
    );
  }
  const count = awaited.length;
  const isFew = count > 0 && count <= MOST_NAMED && seen.length > 0;
  return (
    <p className={styles.waiting} role="status">
      {isFew && say('waitingFor', { names: allOf(awaited.map(({ name }) => name)) })}
      {!isFew &&
        (isPlayer && count > 0
          ? say('waitingForCount', { count })
          : say('ready', { ready: people.length - count, count: people.length }))}
    </p>
  );
}

function HostActions() {
  const { table, act } = useTable();
  if (!table.isHost) return null;
  return (
    <div className={styles.host}>
      <Button onClick={() => act({ type: 'reopen' })}>{say('lobby')}</Button>
      <Button icon="forward" onClick={() => act({ type: 'start' })}>
        {say('skip')}
      </Button>
    </div>
  );
}
