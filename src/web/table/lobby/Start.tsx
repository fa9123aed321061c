import { Button } from '#ui';
import { say } from '../messages/index.ts';
import { useTable } from '../parts/index.ts';
import { useStart } from './useStart.ts';

/** The host's button, or whom everybody else is waiting for. */
export function Start({ onRefused }: { onRefused?(): void }) {
  const { table, room } = useTable();
  const start = useStart();
  const { min, max } = room.game.players;
  const sizes = table.nextMatches.map(({ length }) => length);
  if (table.wish === 'removed') return null;
  if (!table.isHost) {
    const name = table.seats.find(({ isHost }) => isHost)?.name;
    return <p role="status">{name ? say('lobby.waitingForName', { name }) : say('lobby.waitingForHost')}</p>;
  }
  const more = min * sizes.length - table.seats.length;
  const obstacle =
    (more > 0 && say('lobby.startNeeds', { more })) ||
    (sizes.some((size) => size > max) && say('lobby.startOver', { max }));
  return (
    <Button
      kind="main"
      icon={obstacle ? undefined : 'play'}
      disabled={Boolean(obstacle)}
      onClick={async () => (await start()) || onRefused?.()}
    >
      {obstacle || say('lobby.start')}
    </Button>
  );
}
