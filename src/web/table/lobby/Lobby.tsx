import { useEffect } from 'react';
import { inWords } from '#base';
import { findGame } from '#engine';
import { Button, canStayAwake } from '#ui';
import { BoxArt, boxFacts, Note, Page, Panel } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import {
  Banners,
  ChatButton,
  CROWD,
  JoinForm,
  NewsLines,
  RulesButton,
  useTable,
  warnOfDimming,
} from '../parts/index.ts';
import { GamePicker, GameSetup, OptionsSummary } from './GameSetup.tsx';
import { Invite } from './Invite.tsx';
import styles from './Lobby.module.css';
import { fieldsOf, isRunningClock } from './option-fields.ts';
import { Removed } from './People.tsx';
import { Seating } from './Seating.tsx';
import { Seats } from './Seats.tsx';

const NEWS_SHOWN = 2;

export function Lobby() {
  const { table, room, local } = useTable();
  const box = findGame(useShell().boxes, table.game);
  // A crowd looks for its teams first, and its list is long.
  const isCrowd = table.seats.length > CROWD;
  const isOutside = !local && table.seat === null;
  // Said here, the warning does not cover the first seconds of a clock.
  const mayDim =
    !canStayAwake() &&
    table.seat !== null &&
    fieldsOf(room.game, table.options, table.settings.clocks).some(isRunningClock);
  useEffect(() => {
    if (mayDim) warnOfDimming();
  }, [mayDim]);
  return (
    <Page title={room.game.title} theme={room.theme} tools={!local && <ChatButton />}>
      <Banners />
      <div className={styles.columns}>
        <div className={styles.column}>
          <div className={styles.poster}>
            <BoxArt box={box} />
            <div>
              <p className={styles.tagline}>{inWords(box.tagline)}</p>
              <Note>{boxFacts(box)}</Note>
              <RulesButton label={say('lobby.howToPlay')} />
            </div>
          </div>
          {isOutside && (
            <section className={styles.join} aria-label={say('join.joinIn')}>
              <JoinForm />
            </section>
          )}
          {isCrowd && <GameSetup />}
          <Panel title={say('lobby.players')}>
            <Seats />
            {table.isHost && <Seating />}
            <Removed />
            <div role="log">
              <NewsLines count={NEWS_SHOWN} />
            </div>
          </Panel>
          {!isCrowd && <GameSetup />}
        </div>
        <div className={styles.column}>
          {(table.isHost || table.seat !== null) && <Invite className={table.isHost ? styles.invite : undefined} />}
          {!local && <GamePicker />}
          <OptionsSummary />
        </div>
      </div>
      <div className={styles.start}>
        <Start />
      </div>
    </Page>
  );
}

export function Start({ onRefused }: { onRefused?(): void }) {
  const { table, room, act } = useTable();
  const { min, max } = room.game.players;
  const players = table.seats.length;
  if (table.wish === 'removed') return null;
  if (!table.isHost) {
    const name = table.seats.find(({ isHost }) => isHost)?.name;
    return <p role="status">{name ? say('lobby.waitingForName', { name }) : say('lobby.waitingForHost')}</p>;
  }
  const obstacle =
    (players < min && say('lobby.startNeeds', { more: min - players })) ||
    (players > max && say('lobby.startOver', { max }));
  async function start(): Promise<void> {
    if (!(await act({ type: 'start' }))) onRefused?.();
  }
  return (
    <Button kind="main" icon={obstacle ? undefined : 'play'} disabled={Boolean(obstacle)} onClick={start}>
      {obstacle || say('lobby.start')}
    </Button>
  );
}
