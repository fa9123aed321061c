import { type ReactNode, useState } from 'react';
import { inWords } from '#base';
import { findGame } from '#engine';
import type { PersonView } from '#table';
import { Button, classes, Sheet } from '#ui';
import { BoxArt, boxFacts, Emblem, Note, useTitle } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { HowToReel } from '../how-to/index.ts';
import { say } from '../messages/index.ts';
import {
  Banners,
  ChatButton,
  CROWD,
  inOrder,
  SoundButton,
  useTable,
  waiting,
  watchers,
  yetToCome,
} from '../parts/index.ts';
import { KeptGroups } from './ClassPanels.tsx';
import { GamePicker, GameSetup, OptionsSummary } from './GameSetup.tsx';
import { Invite, QrAndCode } from './Invite.tsx';
import { LanguageButton } from './LanguageButton.tsx';
import { LeaveOutAway } from './LeaveOutAway.tsx';
import { NextMatches, SplitOffer } from './matches/index.ts';
import { Players } from './Players.tsx';
import { EveningPanel, EveningStrip, hasEvening } from './playlist/index.ts';
import { Seats } from './Seats.tsx';
import { ShrinkToFit } from './ShrinkToFit.tsx';
import { Start } from './Start.tsx';
import styles from './TvLobby.module.css';
import { hasReel } from './useStart.ts';

/** With more people than this, or more to show, the game's cover gives way. */
const ROW_OF_SEATS = 4;

/** The lobby from a sofa: how to get in, and who is in. `result` is the way back to a finished evening's podium. */
export function TvLobby({ result }: { result?: ReactNode }) {
  const context = useTable();
  const { table, room } = context;
  const box = findGame(useShell().boxes, table.game);
  const [isSettingUp, setSettingUp] = useState(false);
  const setUp = () => setSettingUp(true);
  const isBusy =
    hasReel(context) ||
    table.register.length > 0 ||
    hasEvening(table) ||
    table.seats.length + watchers(table).length > ROW_OF_SEATS;
  useTitle(room.game.title);
  return (
    <main className={classes(styles.tv, room.theme)}>
      <Banners />
      <div className={styles.halves}>
        <div className={styles.door}>
          <p className={styles.brand}>
            <Emblem /> {say('lobby.brand')}
          </p>
          <QrAndCode className={styles.ways} />
        </div>
        <div className={styles.room}>
          <div className={classes(styles.game, isBusy && styles.brief)}>
            <BoxArt box={box} />
            <div>
              <h1>{table.pack?.game === table.game ? table.pack.name : room.game.title}</h1>
              {!hasEvening(table) && <p>{inWords(box.tagline)}</p>}
              {!isBusy && <Note>{boxFacts(box)}</Note>}
              <EveningStrip />
            </div>
          </div>
          {hasReel(context) && <HowToReel className={styles.reel} />}
          <ShrinkToFit className={styles.people}>
            <LineUp />
          </ShrinkToFit>
          <LeaveOutAway />
          <SplitOffer />
          <div className={styles.controls}>
            <Start onRefused={setUp} />
            {result}
            <SoundButton />
            <Button kind={table.isHost ? 'plain' : 'quiet'} icon="sliders" onClick={setUp}>
              {table.isHost ? say('lobby.setUp') : say('lobby.more')}
            </Button>
            <LanguageButton />
            <ChatButton />
          </div>
        </div>
      </div>
      {isSettingUp && (
        <Sheet title={say('lobby.setUp')} onClose={() => setSettingUp(false)}>
          <EveningPanel />
          <GameSetup />
          <KeptGroups />
          <GamePicker />
          <OptionsSummary />
          <Players />
          <Invite />
        </Sheet>
      )}
    </main>
  );
}

/** The players as they will play: in matches, in the game's own teams, or in a row of seats. */
function LineUp() {
  const { table, room } = useTable();
  const { seats, nextMatches } = table;
  const queue = waiting(table);
  return (
    <>
      {(nextMatches.length > 1 && <NextMatches />) ||
        (room.Setup && seats.length >= room.game.players.min && <GameSetup isReadOnly />) ||
        (seats.length > CROWD ? <Names title={say('lobby.players')} people={seats} /> : <Seats isBare />)}
      <Names title={say('register.yetToCome')} people={inOrder(yetToCome(table), String).map((name) => ({ name }))} />
      <Names title={say('lobby.waits')} people={queue} />
      <Names title={say('lobby.guests')} people={watchers(table).filter((guest) => !queue.includes(guest))} />
    </>
  );
}

function Names({ title, people }: { title: string; people: readonly Pick<PersonView, 'name'>[] }) {
  if (people.length === 0) return null;
  return (
    <div className={styles.names}>
      <strong aria-hidden="true">{title}</strong>
      <ul aria-label={title}>
        {people.map(({ name }) => (
          <li key={name}>
            <bdi translate="no">{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
