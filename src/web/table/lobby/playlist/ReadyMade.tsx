import { useState } from 'react';
import { inWords, series } from '#base';
import { findGame } from '#engine';
import { BoxArt, Note, Switch } from '../../../parts/index.ts';
import { type Playlist, type PlaylistGame, useLoaded, useShell } from '../../../shell/index.ts';
import { say } from './messages/index.ts';
import { minutesFor } from './minutes.ts';
import styles from './Playlist.module.css';

interface Props {
  load(): Promise<readonly Playlist[]>;
  onPick(games: readonly PlaylistGame[]): void;
}

export function ReadyMade({ load, onPick }: Props) {
  const { boxes } = useShell();
  const playlists = useLoaded(load) ?? [];
  const [isApart, setApart] = useState(false);
  return (
    <>
      <Note>{say('pitch')}</Note>
      <Switch label={say('apart')} note={say('apartNote')} value={isApart} onChange={setApart} />
      <div className={styles.list}>
        {playlists.map(({ length, together, apart }) => {
          const games = isApart ? apart : together;
          const shelf = games.map(({ game }) => findGame(boxes, game));
          return (
            <button
              key={length}
              type="button"
              className={styles.readyMade}
              onClick={() => onPick(games.map(({ game, options = {} }) => ({ game, options })))}
            >
              <strong>{say(`length.${length}`)}</strong>
              <span>{say('minutes', { minutes: minutesFor(games, boxes) })}</span>
              <span className={styles.covers}>
                {[...shelf.entries()].map(([place, box]) => (
                  <BoxArt key={place} box={box} />
                ))}
              </span>
              <small>{inWords(series(shelf.map(({ title }) => title)))}</small>
            </button>
          );
        })}
      </div>
    </>
  );
}
