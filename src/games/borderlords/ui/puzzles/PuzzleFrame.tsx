import { at } from '#base';
import type { Move } from '../../rules/events.ts';
import { NONE } from '../../rules/pieces.ts';
import type { State } from '../../rules/rules.ts';
import { view } from '../../rules/view.ts';
import { Board } from '../board/Board.tsx';
import type { Choosing, FrameProps } from '../play/SeatFrame.tsx';
import styles from './puzzles.module.css';

/** Seat 0's turn, for the screens of a real game. */
export function choosingIn(state: State, draft: Move | null, onDraft: Choosing['onDraft']): Choosing {
  const mine = { placement: null, hand: state.hands[0] ?? NONE, boxes: at(state.boxes, 0) };
  return { view: view(state, 0), seat: 0, mine, draft, isLocked: false, onDraft };
}

/** A player's screen with nobody to wait for and nothing to lock in. A game's prompts speak of both, so it has its own. */
export function PuzzleFrame({ play, tools, aside, children }: FrameProps<Choosing & { readonly prompt: string }>) {
  return (
    <Board className={styles.frame}>
      <div className={styles.pieces}>{children}</div>
      <div className={styles.controls}>
        <p role="status" className={styles.prompt}>
          {play.prompt}
        </p>
        {tools ?? aside}
      </div>
    </Board>
  );
}
