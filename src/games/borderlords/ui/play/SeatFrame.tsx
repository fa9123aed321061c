import { type ComponentType, type ReactNode, use, useState } from 'react';
import type { Seat } from '#engine';
import { Button, classes, HasAids, Later, type PlayProps, Question } from '#ui';
import type { Move } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import { Board, Ribbon } from '../board/Board.tsx';
import { Ledger } from '../board/Ledger.tsx';
import { Roster } from '../board/Roster.tsx';
import { gatheredSoFar } from '../board/selectors.ts';
import { say } from '../messages/index.ts';
import styles from './SeatFrame.module.css';

export type Props = PlayProps<View, Move>;

export interface SeatedProps extends Props {
  readonly seat: Seat;
  readonly mine: NonNullable<View['mine']>;
  /** Counts a lock or an unlock that is still on its way. */
  readonly isLocked: boolean;
}

/** All that making a move needs, at a table or in a puzzle. */
export type Choosing = Pick<SeatedProps, 'view' | 'seat' | 'mine' | 'draft' | 'isLocked' | 'onDraft'> &
  Partial<Pick<SeatedProps, 'names'>>;

/** A screen for making a move, and the frame that it is to stand in. */
export interface Framed<Play extends Choosing> {
  readonly play: Play;
  readonly Frame: ComponentType<FrameProps<Play>>;
}

export interface FrameProps<Play> {
  readonly play: Play;
  readonly title: string;
  /** What to do now. */
  readonly prompt: string;
  /** What "Lock in" would send. */
  readonly move: Move;
  /** Why the move can't be locked in yet. */
  readonly obstacle?: string;
  /** The move could be locked in, but there is more to do first. */
  readonly isEarly?: boolean;
  /** The move is legal and all but surely a slip, so it is asked about first. */
  readonly doubt?: { readonly title: string; readonly no: string; readonly yes: string };
  /** These sit above the button. */
  readonly tools?: ReactNode;
  /** This sits beside it. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** What both of a player's screens have: the pieces, the players, a prompt, and the way to lock in. */
export function SeatFrame({
  play,
  title,
  prompt,
  move,
  obstacle,
  isEarly,
  doubt,
  tools,
  aside,
  children,
}: FrameProps<SeatedProps>) {
  const { view, names, seat, waitingFor, pending, isLocked, onMove } = play;
  const hasAids = use(HasAids);
  const isSending = pending.length > 0;
  const isBarred = isSending || (!isLocked && obstacle !== undefined);
  const others = waitingFor.filter((other) => other !== seat).length;
  const [isAsking, setAsking] = useState(false);
  function press(): void {
    if (isLocked) onMove({ type: 'unlock' });
    else if (doubt) setAsking(true);
    else onMove(move);
  }
  return (
    <Board className={styles.seatFrame}>
      <Later>
        {hasAids ? (
          <Ledger
            title={say('board.soFar')}
            cubes={gatheredSoFar(view)}
            own={seat}
            {...{ names, waitingFor }}
            className={styles.players}
          />
        ) : (
          <Roster own={seat} {...{ names, waitingFor }} className={classes(styles.players, styles.roster)} />
        )}
      </Later>
      <div className={styles.pieces}>{children}</div>
      <div className={styles.controls}>
        <Ribbon>{title}</Ribbon>
        <p role="status" className={styles.prompt}>
          {isSending ? say('lock.sending') : isLocked ? say('lock.waiting', { others }) : prompt}
        </p>
        {tools}
        {/* One button that is never disabled keeps the focus. "Unlock" sits at the far end, clear of a double tap. */}
        <div className={classes(styles.foot, isLocked && styles.locked)}>
          {aside}
          <Button
            kind={isLocked || obstacle || isEarly ? 'plain' : 'main'}
            icon={isLocked || obstacle ? undefined : 'lock'}
            className={styles.lock}
            aria-disabled={isBarred || undefined}
            onClick={() => isBarred || press()}
          >
            {isLocked ? say('lock.unlock') : (obstacle ?? say('lock.lockIn'))}
          </Button>
        </div>
      </div>
      {isAsking && doubt && <Question {...doubt} onYes={() => onMove(move)} onClose={() => setAsking(false)} />}
    </Board>
  );
}
