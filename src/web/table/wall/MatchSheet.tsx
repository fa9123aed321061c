import { Button, Sheet } from '#ui';
import { People } from '../lobby/index.ts';
import { say } from '../messages/index.ts';
import { HostControls, numberInHeat, TableContext, turnedTo, useTable, useWall } from '../parts/index.ts';
import styles from './Matches.module.css';
import { Progress } from './MatchList.tsx';

interface Props {
  readonly number: number;
  /** Where the viewer may turn to this match. */
  onWatch?(): void;
  onClose(): void;
}

/** One match of many: its people, and what the host can do about it. */
export function MatchSheet({ number, onWatch, onClose }: Props) {
  const context = useTable();
  const { table } = context;
  const match = useWall()?.find(({ gameNumber }) => gameNumber === number);
  if (!match) return null;
  // A player's own match stays as their seat sees it, so that leaving it warns them as it should.
  const isOwn = table.seat !== null && table.match === number;
  const shown = isOwn ? context : turnedTo(context, match);
  return (
    <Sheet title={say('match.title', { number: numberInHeat(table, number) })} onClose={onClose}>
      <TableContext value={shown}>
        <p className={styles.facts}>
          <Progress />
        </p>
        {onWatch && (
          <Button kind="main" onClick={onWatch}>
            {isOwn ? say('watch.myResult') : say('watch.this')}
          </Button>
        )}
        {table.isHost && !match.result && <HostControls onDone={onClose} />}
        <People only={shown.table.seats} />
      </TableContext>
    </Sheet>
  );
}
