import type { CSSProperties } from 'react';
import { inWords } from '#base';
import { classes, Icon, PlayerName } from '#ui';
import { QrAndCode } from '../lobby/index.ts';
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
} from '../parts/index.ts';
import { isHeldUp } from './hold-ups.ts';
import { MatchNumber } from './MatchNumber.tsx';
import styles from './Wall.module.css';

/** Every match at a glance, and the way in where there is room. `uncounted` ones keep their result for their finale. */
export function Wall({ uncounted }: { uncounted: readonly number[] }) {
  const context = useTable();
  const wall = useWall();
  if (!wall) return null;
  const columns = Math.ceil(Math.sqrt(wall.length));
  const rows = Math.ceil(wall.length / columns);
  const spare = columns * rows - wall.length;
  return (
    <div className={styles.wall} style={{ '--columns': columns, '--rows': rows } as CSSProperties}>
      {wall.map((match) => (
        <TableContext key={match.gameNumber} value={turnedTo(context, match)}>
          <MatchTile isUncounted={uncounted.includes(match.gameNumber)} />
        </TableContext>
      ))}
      {spare > 0 && (
        <div className={styles.spare} style={{ gridColumn: `span ${spare}` }}>
          <QrAndCode className={styles.invitation} />
        </div>
      )}
    </div>
  );
}

function MatchTile({ isUncounted }: { isUncounted: boolean }) {
  const context = useTable();
  const { table, room, names } = context;
  const { view, waitingFor, ready, paused } = table;
  const number = numberInHeat(table, table.match);
  const verdict = isUncounted ? null : verdictOf(context);
  return (
    <section className={styles.tile} aria-label={say('match.title', { number })}>
      <div className={classes(styles.strip, verdict?.isWon && styles.won)}>
        <MatchNumber />
        {verdict?.isWon && <Icon name="crown" />}
        <h2>{isUncounted ? say('match.counting') : (verdict?.words ?? inWords(room.heading(view)))}</h2>
        {verdict && botsLine(table) && (
          <span role="img" aria-label={botsLine(table)}>
            <Icon name="bot" />
          </span>
        )}
        {paused && <strong className={styles.flag}>{say('table.paused')}</strong>}
        {isHeldUp(table) && <strong className={classes(styles.flag, styles.heldUp)}>{say('match.heldUp')}</strong>}
        <MatchClock key={table.phase} isSilent />
      </div>
      <div className={styles.picture}>
        {room.Tile && !isUncounted ? (
          <room.Tile view={view} names={names} waitingFor={waitingFor} ready={ready} />
        ) : (
          <ul className={styles.players}>
            {table.seats.map(({ id }, seat) => (
              <li key={id}>
                <PlayerName seat={seat} names={names} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
