/** What to play, and how. Everyone sees it, and the host changes it. */

import { useState } from 'react';
import { type Box, Button, Sheet } from '#ui';
import { BoxArt, Panel, playerRange } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { botSeats, usePending, useTable, watchers } from '../parts/index.ts';
import styles from './GameSetup.module.css';
import { OptionsForm } from './OptionsForm.tsx';
import { summaryOf } from './option-fields.ts';
import { TableSettings } from './TableSettings.tsx';

function useOptions() {
  const { table, act } = useTable();
  const pending = usePending();
  // Two quick changes must build on each other, not both on what the table last said.
  const unanswered = pending
    .flatMap((request) => (request.type === 'action' && request.action.type === 'choose' ? [request.action] : []))
    .at(-1);
  return {
    options: (unanswered?.game === table.game && unanswered.options) || table.options,
    onChange: table.isHost ? (options: unknown) => act({ type: 'choose', game: table.game, options }) : null,
  };
}

/** The game's own part of the lobby, if it has one. */
export function GameSetup() {
  const { table, room, names } = useTable();
  const options = useOptions();
  return room.Setup && names.length > 0 && <room.Setup names={names} bots={botSeats(table)} {...options} />;
}

/** The options in a few words, with the form one tap away. */
export function OptionsSummary() {
  const { table, room } = useTable();
  const { options, onChange } = useOptions();
  const [isOpen, setOpen] = useState(false);
  const hasClocks = table.settings.clocks;
  return (
    <div className={styles.summary}>
      <ul aria-label={say('lobby.options')}>
        {summaryOf(room.game, options, hasClocks).map((words) => (
          <li key={words}>{words}</li>
        ))}
      </ul>
      <Button icon="sliders" onClick={() => setOpen(true)}>
        {say('lobby.options')}
      </Button>
      {isOpen && (
        <Sheet title={say('lobby.options')} onClose={() => setOpen(false)}>
          <OptionsForm game={room.game} options={options} hasClocks={hasClocks} onChange={onChange} />
          <TableSettings />
        </Sheet>
      )}
    </div>
  );
}

export function GamePicker() {
  const { table, act } = useTable();
  const { boxes } = useShell();
  if (boxes.length < 2) return null;
  const people = table.seats.length + watchers(table).filter(({ wish }) => wish === 'play').length;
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
            <small>{suitability(box, people)}</small>
          </button>
        ))}
      </div>
    </Panel>
  );
}

function suitability(box: Box, people: number): string {
  const { min, max } = box.players;
  if (people < min) return playerRange(box);
  return people > max ? say('lobby.tooMany', { max }) : say('lobby.suits', { players: people });
}
