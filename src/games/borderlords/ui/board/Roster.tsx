import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '#engine';
import { classes, Icon, PlayerName, seatColour } from '#ui';
import { say } from '../messages/index.ts';
import styles from './Roster.module.css';

interface Props {
  readonly names: readonly string[];
  readonly own?: Seat | null;
  /** With this, each player is marked as locked in or not. */
  readonly waitingFor?: readonly Seat[];
  readonly className?: string;
  /** What follows a player's name. */
  children?(seat: Seat): ReactNode;
}

/** The players, a card each. */
export function Roster({ names, own, waitingFor, className, children }: Props) {
  return (
    <ul aria-label={say('board.players')} className={classes(styles.roster, className)}>
      {[...names.keys()].map((seat) => (
        <li key={seat} style={{ '--seat': seatColour(seat) } as CSSProperties}>
          <Player {...{ seat, names, own, waitingFor }} />
          {children?.(seat)}
        </li>
      ))}
    </ul>
  );
}

export function Player({ seat, names, own, waitingFor }: Pick<Props, 'names' | 'own' | 'waitingFor'> & { seat: Seat }) {
  return (
    <span className={styles.player}>
      <PlayerName seat={seat} names={names} />
      {seat === own && <small>{say('board.you')}</small>}
      {waitingFor && <LockMark isLocked={!waitingFor.includes(seat)} />}
    </span>
  );
}

function LockMark({ isLocked }: { isLocked: boolean }) {
  return (
    <span
      role="img"
      aria-label={say(isLocked ? 'lock.lockedIn' : 'lock.deciding')}
      className={isLocked ? styles.locked : styles.deciding}
    >
      <Icon name={isLocked ? 'lock' : 'more'} />
    </span>
  );
}
