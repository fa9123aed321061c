import type { ReactNode } from 'react';
import { findGame } from '#engine';
import type { TableView } from '#table';
import { classes, Icon } from '#ui';
import { Panel } from '../../../parts/index.ts';
import { useShell } from '../../../shell/index.ts';
import { useTable } from '../../parts/index.ts';
import { say } from './messages/index.ts';
import { PlaylistButton } from './PlaylistButton.tsx';
import styles from './Progress.module.css';

const LEADERS_SHOWN = 3;
const GAMES_IN_A_LINE = 3;

/** It has a playlist, or has had many matches at once. A few friends' run of rematches is not made into one. */
export function hasEvening({ evening }: TableView): boolean {
  return evening.playlist !== null || evening.heats.some(({ matches }) => matches.length > 1);
}

/** Where the evening has got to, and who leads it. With no evening to speak of, it draws its children alone. */
export function EveningPanel({ className, children }: { className?: string; children?: ReactNode }) {
  const { table } = useTable();
  if (!hasEvening(table)) return children;
  return (
    <Panel title={progressTitle(table)} className={className}>
      <Programme />
      <Leaders />
      <div className={styles.buttons}>
        {children}
        <PlaylistButton />
      </div>
    </Panel>
  );
}

/** The same in two lines, for a TV. */
export function EveningStrip() {
  const { table } = useTable();
  if (!hasEvening(table)) return null;
  return (
    <div className={styles.strip}>
      {table.evening.playlist?.length ? <Programme most={GAMES_IN_A_LINE} /> : <p>{progressTitle(table)}</p>}
      <Leaders />
    </div>
  );
}

function progressTitle({ status, evening: { heats, playlist, isOver } }: TableView): string {
  if (isOver) return status === 'lobby' ? say('previous') : say('over');
  const number = heats.length + 1;
  return playlist ? say('gameOf', { number, count: heats.length + playlist.length }) : say('game', { number });
}

/** The evening's games, and where the lobby's is among them. With `most`, only so many round it. */
function Programme({ most = Infinity }: { most?: number }) {
  const { boxes } = useShell();
  const { heats, playlist } = useTable().table.evening;
  if (!playlist?.length) return null;
  const games = [...[...heats, ...playlist].entries()];
  const from = Math.max(0, Math.min(heats.length - 1, games.length - most));
  const more = games.length - from - most;
  return (
    <ol className={styles.programme} aria-label={say('programme')} start={from + 1}>
      {games.slice(from, from + most).map(([place, { game }]) => (
        <li
          key={place}
          className={classes(place < heats.length && styles.played)}
          aria-current={place === heats.length && 'step'}
        >
          {place < heats.length ? <Icon name="check" /> : <b aria-hidden="true">{place + 1}</b>}
          {findGame(boxes, game).title}
        </li>
      ))}
      {more > 0 && <li>{say('more', { count: more })}</li>}
    </ol>
  );
}

/** The top of the standings, and the viewer's own row. */
function Leaders() {
  const { evening, person } = useTable().table;
  const rows = evening.standings.filter((row, index) => index < LEADERS_SHOWN || row.person === person);
  if (rows.length === 0) return null;
  return (
    <ul className={styles.leaders} aria-label={say('leaders')}>
      {rows.map((row) => (
        <li key={row.person}>
          <b>{say('place', { place: row.place })}</b>
          <bdi translate="no">{row.name}</bdi>
          <span>{say('points', { points: Math.round(row.points) })}</span>
        </li>
      ))}
    </ul>
  );
}
