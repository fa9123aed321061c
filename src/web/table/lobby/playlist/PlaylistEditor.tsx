import { Suspense, useState } from 'react';
import { at, replaced } from '#base';
import { findGame } from '#engine';
import { LONGEST_PLAYLIST } from '#table';
import { Button } from '#ui';
import { BoxArt, Note, Row } from '../../../parts/index.ts';
import { type PlaylistGame, useShell } from '../../../shell/index.ts';
import { suitsPace, useTable } from '../../parts/index.ts';
import { say } from './messages/index.ts';
import { minutesFor } from './minutes.ts';
import { PlannedOptions } from './PlannedOptions.tsx';
import styles from './Playlist.module.css';

/** A game may be in the list twice, so a key tells its rows apart as they move. */
export interface Entry {
  readonly key: number;
  readonly planned: PlaylistGame;
}

export function entriesOf(games: readonly PlaylistGame[]): Entry[] {
  return games.map((planned, key) => ({ key, planned }));
}

interface Props {
  readonly entries: readonly Entry[];
  onChange(entries: readonly Entry[]): void;
}

/** The games that are left, in order, each with its own options. */
export function PlaylistEditor({ entries, onChange }: Props) {
  const { boxes } = useShell();
  const { table } = useTable();
  const offered = boxes.filter((box) => suitsPace(table, box));
  const [unfolded, setUnfolded] = useState<number | null>(null);
  const games = entries.map(({ planned }) => planned);

  function add(game: string): void {
    const key = Math.max(unfolded ?? 0, ...entries.map((entry) => entry.key)) + 1;
    onChange([...entries, { key, planned: { game, options: {} } }]);
  }

  function swap(one: number, other: number): void {
    onChange(replaced(replaced(entries, one, at(entries, other)), other, at(entries, one)));
  }

  return (
    <>
      <ol className={styles.list} aria-label={say('left')}>
        {entries.map(({ key, planned }, place) => {
          const box = findGame(boxes, planned.game);
          const [number, title] = [place + 1, box.title];
          return (
            <li key={key} className={styles.entry}>
              <BoxArt box={box} />
              <strong>{say('numbered', { number, title })}</strong>
              <div className={styles.tools}>
                <Button
                  kind="quiet"
                  icon="sliders"
                  aria-label={say('options', { number, title })}
                  aria-expanded={key === unfolded}
                  onClick={() => setUnfolded(key === unfolded ? null : key)}
                />
                <Button
                  kind="quiet"
                  icon="up"
                  aria-label={say('earlier', { number, title })}
                  disabled={place === 0}
                  onClick={() => swap(place, place - 1)}
                />
                <Button
                  kind="quiet"
                  icon="down"
                  aria-label={say('later', { number, title })}
                  disabled={number === entries.length}
                  onClick={() => swap(place, place + 1)}
                />
                <Button
                  kind="quiet"
                  icon="close"
                  aria-label={say('remove', { number, title })}
                  onClick={() => onChange(entries.filter((entry) => entry.key !== key))}
                />
              </div>
              <Suspense>
                <PlannedOptions
                  planned={planned}
                  isUnfolded={key === unfolded}
                  onChange={(options) => onChange(replaced(entries, place, { key, planned: { ...planned, options } }))}
                />
              </Suspense>
            </li>
          );
        })}
      </ol>
      <div role="status">
        <Note>
          {games.length > 0 ? say('total', { count: games.length, minutes: minutesFor(games, boxes) }) : say('empty')}
        </Note>
      </div>
      <Row>
        {offered.map(({ id, title }) => (
          <Button
            key={id}
            icon="plus"
            aria-label={say('add', { title })}
            disabled={entries.length >= LONGEST_PLAYLIST}
            onClick={() => add(id)}
          >
            {title}
          </Button>
        ))}
      </Row>
    </>
  );
}
