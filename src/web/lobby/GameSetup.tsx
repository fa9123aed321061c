import type { Box } from '../../ui/room.ts';
import { Panel } from '../parts/Page.tsx';
import { useShell } from '../shell.ts';
import { botSeats, usePlace } from '../table/place.ts';
import { say } from '../wording.ts';
import styles from './Lobby.module.css';
import { OptionsForm } from './OptionsForm.tsx';
import { TableSettings } from './TableSettings.tsx';

/** What to play, and how. Everyone sees it, and the host changes it. */
export function GameSetup() {
  const { table, room, local, names, pending, act } = usePlace();
  // Two quick changes must build on each other, not both on what the table last said.
  const unanswered = pending
    .flatMap((request) => (request.type === 'action' && request.action.type === 'choose' ? [request.action] : []))
    .at(-1);
  const options = (unanswered?.game === table.game && unanswered.options) || table.options;
  const onChange = table.isHost
    ? (changed: unknown) => act({ type: 'choose', game: table.game, options: changed })
    : null;
  return (
    <>
      {!local && <GamePicker />}
      {room.Setup && <room.Setup options={options} names={names} bots={botSeats(table)} onChange={onChange} />}
      <Panel title={say.lobby.options}>
        <OptionsForm game={room.game} options={options} hasClocks={table.settings.clocks} onChange={onChange} />
        <TableSettings />
      </Panel>
    </>
  );
}

function GamePicker() {
  const { table, act } = usePlace();
  const { boxes } = useShell();
  if (boxes.length < 2) return null;
  return (
    <Panel title={say.lobby.game}>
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
            <span aria-hidden="true">
              <box.Cover />
            </span>
            <strong>{box.title}</strong>
            <small>{suitability(box, table.seats.length)}</small>
          </button>
        ))}
      </div>
    </Panel>
  );
}

function suitability({ players: { min, max } }: Box, seated: number): string {
  if (seated < min) return say.players(min, max);
  return seated > max ? say.lobby.tooMany(max) : say.lobby.suits(seated);
}
