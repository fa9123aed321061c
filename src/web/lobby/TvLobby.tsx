import { useState } from 'react';
import { findGame } from '../../engine/game.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Emblem } from '../parts/Emblem.tsx';
import { Note, Panel, useTitle } from '../parts/Page.tsx';
import { useShell } from '../shell.ts';
import { Banners } from '../table/Banners.tsx';
import { ChatButton } from '../table/Chat.tsx';
import { usePlace } from '../table/place.ts';
import { SoundButton } from '../table/SoundButton.tsx';
import { say } from '../wording.ts';
import { GameSetup } from './GameSetup.tsx';
import { Invite, WaysIn } from './Invite.tsx';
import { Start } from './Lobby.tsx';
import { factsOf, People } from './People.tsx';
import { Seating } from './Seating.tsx';
import styles from './TvLobby.module.css';

const CROWD = 8;

/** The lobby from a sofa: how to get in, and who is in. */
export function TvLobby() {
  const place = usePlace();
  const { table, room } = place;
  const { Cover, tagline } = findGame(useShell().boxes, table.game);
  const [isSettingUp, setSettingUp] = useState(false);
  const isCrowd = table.seats.length > CROWD;
  useTitle(room.game.title);
  return (
    <main className={classes(styles.tv, room.theme)}>
      <Banners />
      <div className={styles.halves}>
        <div className={styles.door}>
          <p className={styles.brand}>
            <Emblem /> {say.name}
          </p>
          {table.code && <WaysIn code={table.code} />}
        </div>
        <div className={styles.room}>
          <div className={styles.game}>
            <span aria-hidden="true">
              <Cover />
            </span>
            <div>
              <h1>{room.game.title}</h1>
              <p>{tagline}</p>
            </div>
          </div>
          <ul className={classes(styles.people, isCrowd && styles.crowd)} aria-label={say.lobby.players}>
            {table.seats.map((person, seat) => (
              <li key={person.id}>
                <SeatBadge seat={seat} name={person.name} />
                <div>
                  <strong>{person.name}</strong>
                  {!isCrowd && <Note>{factsOf(place, person).join(' · ')}</Note>}
                </div>
              </li>
            ))}
            {table.seats.length === 0 && <li>{say.lobby.nobody}</li>}
          </ul>
          <div className={styles.controls}>
            <Start />
            <Button icon="menu" onClick={() => setSettingUp(true)}>
              {say.lobby.setUp}
            </Button>
            <SoundButton />
            <ChatButton />
          </div>
        </div>
      </div>
      {isSettingUp && (
        <Sheet title={say.lobby.setUp} onClose={() => setSettingUp(false)}>
          <Panel title={say.lobby.players}>
            <People />
            {table.isHost && <Seating />}
          </Panel>
          <GameSetup />
          <Invite />
        </Sheet>
      )}
    </main>
  );
}
