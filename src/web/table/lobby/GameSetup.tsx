/** What to play, and how. Everyone sees it, and the host changes it. */

import { useState } from 'react';
import { MOST_SEATS, matchSizes } from '#table';
import { type Box, Button, Sheet } from '#ui';
import { BoxArt, Panel, playerRange } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { botSeats, hasClocks, suitsPace, useTable, useUnanswered, waiting } from '../parts/index.ts';
import styles from './GameSetup.module.css';
import { OptionChips, OptionsForm } from './options/index.ts';
import { hasEvening, PlaylistButton } from './playlist/index.ts';
import { TableSettings } from './TableSettings.tsx';

export function useOptions() {
  const { table, act } = useTable();
  // Two quick changes must build on each other, not both on what the table last said.
  const unanswered = useUnanswered('choose').at(-1);
  return {
    options: (unanswered?.game === table.game && unanswered.options) || table.options,
    onChange: table.isHost ? (options: unknown) => act({ type: 'choose', game: table.game, options }) : null,
  };
}

/** The game's own part of the lobby, if it has one. It speaks of the seats of one match. */
export function GameSetup({ isReadOnly }: { isReadOnly?: boolean }) {
  const { table, room, names } = useTable();
  const { options, onChange } = useOptions();
  const isOneMatch = names.length > 0 && table.nextMatches.length === 1;
  return (
    room.Setup &&
    isOneMatch && (
      <room.Setup
        names={names}
        bots={botSeats(table)}
        isRematch={!table.isNextGameNew}
        options={options}
        onChange={isReadOnly ? null : onChange}
      />
    )
  );
}

/** The options in a few words, with the form one tap away. */
export function OptionsSummary() {
  const { table, room } = useTable();
  const { options, onChange } = useOptions();
  const [isOpen, setOpen] = useState(false);
  const shown = {
    game: room.game,
    options,
    hasClocks: hasClocks(table),
    hasPack: table.pack?.game === table.game,
  };
  return (
    <div className={styles.summary}>
      <OptionChips {...shown} />
      <Button icon="sliders" onClick={() => setOpen(true)}>
        {say('lobby.options')}
      </Button>
      {isOpen && (
        <Sheet title={say('lobby.options')} onClose={() => setOpen(false)}>
          <OptionsForm {...shown} onChange={onChange} />
          <TableSettings />
        </Sheet>
      )}
    </div>
  );
}

export function GamePicker() {
  const { table, act } = useTable();
  const boxes = useShell().boxes.filter((box) => suitsPace(table, box));
  const planning = !hasEvening(table) && <PlaylistButton kind="quiet" />;
  if (boxes.length < 2) return planning;
  const people = Math.min(table.seats.length + waiting(table).length, MOST_SEATS);
  return (
    <Panel title={say('lobby.game')}>
      <div className={styles.games}>
        {boxes.map((box) => (
          <button
            key={box.id}
            type="button"
            className={styles.game}
            aria-pressed={box.id === table.game}
            disabled={!table.isHost}
            onClick={() => act({ type: 'choose', game: box.id })}
          >
            <BoxArt box={box} className={styles.art} />
            <strong>{box.title}</strong>
            <small>{suitability(box, people, table.settings.split)}</small>
          </button>
        ))}
      </div>
      {planning}
    </Panel>
  );
}

function suitability(box: Box, people: number, isSplit: boolean): string {
  const { min, max } = box.players;
  if (people < min) return playerRange(box);
  if (people <= max) return say('lobby.suits', { players: people });
  return isSplit ? say('lobby.inMatches', { count: matchSizes(people, max).length }) : say('lobby.tooMany', { max });
}
