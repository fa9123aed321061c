import { MOST_SEATS, matchSizes } from '#table';
import { Button, classes } from '#ui';
import { useTable, waiting } from '../../parts/index.ts';
import styles from './Matches.module.css';
import { say } from './messages/index.ts';

/** While people wait for a seat: the owner's way to seat them all, and word of it for everybody else. */
export function SplitOffer({ className }: { className?: string }) {
  const { table, room, local, act } = useTable();
  const { title, players } = room.game;
  const people = table.seats.length + waiting(table).length;
  const count = matchSizes(Math.min(people, MOST_SEATS), players.max).length;
  if (local || table.settings.split || count < 2) return null;
  return (
    <div className={classes(styles.offer, className)}>
      <p role="status">
        {table.isOwner
          ? say('tooMany', { people, title, seats: players.max })
          : say('hostMaySplit', { people, title, seats: players.max, count })}
      </p>
      {table.isOwner && (
        <Button kind="main" onClick={() => act({ type: 'configure', split: true })}>
          {say('split', { count })}
        </Button>
      )}
    </div>
  );
}
