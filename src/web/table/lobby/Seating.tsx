import { useState } from 'react';
import { secure, shuffled } from '#base';
import { Button } from '#ui';
import { botTitle, characterOf, Introduction } from '../../faces/index.ts';
import { OneLineForm } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { useTable, useUnanswered } from '../parts/index.ts';
import { offeredLevels } from './levels.ts';
import styles from './Seats.module.css';

export function useLevels(): { levels: string[]; middling: string } {
  const { table, room } = useTable();
  const inUse = table.players.map(({ bot }) => bot);
  const levels = offeredLevels(room.game, inUse);
  return { levels, middling: levels.includes('medium') ? 'medium' : (levels[0] ?? '') };
}

/**
 * The host's ways of filling and ordering the seats. The list shows the bots' level, and sets it for them all. Once the host has
 * picked a bot from it and added that one, it names only the next to be added, while there is room.
 */
export function Seating() {
  const { table, room, local, act } = useTable();
  const asked = useUnanswered('set-bot');
  const { levels, middling } = useLevels();
  const [chosen, setChosen] = useState<string | null>(null);
  const [isPickingEach, setPickingEach] = useState(false);
  const bots = table.seats.filter(({ isHuman }) => !isHuman);
  const led = isPickingEach && table.hasRoom ? [] : bots;
  const inUse = new Set(led.map(({ id, bot }) => asked.findLast(({ person }) => person === id)?.level ?? bot));
  const [shared] = inUse.size === 1 ? inUse : [];
  const level = shared ?? levels.find((each) => each === chosen) ?? middling;
  const character = inUse.size > 1 ? null : characterOf(room, level);
  function choose(picked: string): void {
    setChosen(picked);
    for (const { id } of led) act({ type: 'set-bot', person: id, level: picked });
  }
  function add(): void {
    setPickingEach(chosen !== null);
    act({ type: 'add-bot', level });
  }
  const shuffle = () => act({ type: 'arrange', people: shuffled(table.seats, secure).map(({ id }) => id) });
  return (
    <>
      {local?.mode === 'pass' && (
        <OneLineForm
          label={say('lobby.playerName')}
          action={say('lobby.addPlayer')}
          disabled={!table.hasRoom}
          onSubmit={(name) => act({ type: 'sit', name })}
        />
      )}
      <div className={styles.seating}>
        <select
          aria-label={say('lobby.botLevel')}
          value={inUse.size > 1 ? '' : level}
          onChange={({ target }) => choose(target.value)}
        >
          {inUse.size > 1 && (
            <option value="" disabled>
              {say('lobby.mixedLevels')}
            </option>
          )}
          {levels.map((offered) => (
            <option key={offered} value={offered}>
              {botTitle(room, offered)}
            </option>
          ))}
        </select>
        <Button icon="bot" disabled={!table.hasRoom} onClick={add}>
          {say('lobby.addBot')}
        </Button>
        {table.seats.length > 1 && table.nextMatches.length === 1 && (
          <Button icon="shuffle" aria-label={say('lobby.shuffle')} title={say('lobby.shuffle')} onClick={shuffle} />
        )}
      </div>
      {character && <Introduction character={character} />}
    </>
  );
}
