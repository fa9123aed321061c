import { allOf, inWords } from '#base';
import { classes, Icon } from '#ui';
import { say } from '../messages/index.ts';
import {
  botsLine,
  MatchClock,
  numberInHeat,
  TableContext,
  turnedTo,
  useTable,
  useWall,
  verdictOf,
  waitingLine,
} from '../parts/index.ts';
import { isHeldUp } from './hold-ups.ts';
import styles from './Matches.module.css';

/** Every match of the heat: who plays it, how far it has got and whom it waits for. */
export function MatchList({ onPick }: { onPick(match: number): void }) {
  const context = useTable();
  return (
    <ul className={styles.list}>
      {useWall()?.map((match) => (
        <li key={match.gameNumber}>
          <button
            type="button"
            className={classes(styles.row, isHeldUp(match) && styles.heldUp)}
            onClick={() => onPick(match.gameNumber)}
          >
            <TableContext value={turnedTo(context, match)}>
              <MatchFacts />
            </TableContext>
            <Icon name="forward" />
          </button>
        </li>
      ))}
    </ul>
  );
}

function MatchFacts() {
  const { table, names } = useTable();
  const number = numberInHeat(table, table.match);
  const isOwn = table.seats.some(({ id }) => id === table.person);
  return (
    <span className={styles.facts}>
      <span className={styles.title}>
        <strong>{isOwn ? say('match.own', { number }) : say('match.title', { number })}</strong>{' '}
        {isHeldUp(table) && <strong className={styles.flag}>{say('match.heldUp')}</strong>}
      </span>{' '}
      <span className={styles.names}>{inWords(allOf(names))}</span> <Progress />
    </span>
  );
}

/** How far the match on show has got and whom it waits for, or else how it ended. */
export function Progress() {
  const context = useTable();
  const { table, room } = context;
  const verdict = verdictOf(context);
  if (verdict) {
    return (
      <>
        <span>
          {verdict.isWon && <Icon name="crown" />} {verdict.words}
        </span>{' '}
        {botsLine(table) && <span>{botsLine(table)}</span>}
      </>
    );
  }
  const { seats, waitingFor, paused } = table;
  const isAllAwaited = waitingFor.length === seats.length && !paused && !isHeldUp(table);
  return (
    <>
      <span className={styles.title}>
        {inWords(room.heading(table.view))} <MatchClock key={table.phase} isSilent />
      </span>{' '}
      <span>{isAllAwaited ? say('match.waitingForAll') : waitingLine(table, seats.length)}</span>
    </>
  );
}
