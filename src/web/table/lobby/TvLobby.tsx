import { useState } from 'react';
import { inWords } from '#base';
import { findGame } from '#engine';
import { Button, classes, SeatBadge, Sheet } from '#ui';
import { BoxArt, boxFacts, Emblem, Note, Panel, useTitle } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { Banners, ChatButton, CROWD, SoundButton, useTable } from '../parts/index.ts';
import { GamePicker, GameSetup, OptionsSummary } from './GameSetup.tsx';
import { Invite, QrAndCode } from './Invite.tsx';
import { Start } from './Lobby.tsx';
import { People, Removed } from './People.tsx';
import { Seating } from './Seating.tsx';
import { Seats } from './Seats.tsx';
import styles from './TvLobby.module.css';

/** The lobby from a sofa: how to get in, and who is in. */
export function TvLobby() {
  const { table, room } = useTable();
  const box = findGame(useShell().boxes, table.game);
  const [isSettingUp, setSettingUp] = useState(false);
  const setUp = () => setSettingUp(true);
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
          <div className={styles.game}>
            <BoxArt box={box} />
            <div>
              <h1>{room.game.title}</h1>
              <p>{inWords(box.tagline)}</p>
              <Note>{boxFacts(box)}</Note>
            </div>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list */}
          <div className={styles.people} tabIndex={0}>
            {table.seats.length > CROWD ? <Crowd /> : <Seats />}
          </div>
          <div className={styles.controls}>
            <Start onRefused={setUp} />
            <SoundButton />
            <Button kind={table.isHost ? 'plain' : 'quiet'} icon="sliders" onClick={setUp}>
              {table.isHost ? say('lobby.setUp') : say('lobby.more')}
            </Button>
            <ChatButton />
          </div>
        </div>
      </div>
      {isSettingUp && (
        <Sheet title={say('lobby.setUp')} onClose={() => setSettingUp(false)}>
          <GameSetup />
          <GamePicker />
          <OptionsSummary />
          <Panel title={say('lobby.players')}>
            <People />
            {table.isHost && <Seating />}
            <Removed />
          </Panel>
          <Invite />
        </Sheet>
      )}
    </main>
  );
}

function Crowd() {
  return (
    <ul className={styles.crowd} aria-label={say('lobby.players')}>
      {useTable().table.seats.map(({ id, name }, seat) => (
        <li key={id}>
          <SeatBadge seat={seat} name={name} />
          <strong>{name}</strong>
        </li>
      ))}
    </ul>
  );
}
