/** The puzzles that this device has finished. As with the other shelves, fields may be added and never changed. */
import { type Kept, Shelf } from '#ui';
import { message } from '../messages/index.ts';
import { SAVE_FORMAT } from './shelves.ts';

/** Its id is its game, kind, grade and number, with `_` between. The first result for a puzzle stands. */
export interface PuzzleResult extends Kept {
  /** Otherwise the player gave up. */
  readonly isSolved: boolean;
  /** Answers that fell short. */
  readonly misses: number;
}

export const puzzleResults = new Shelf<PuzzleResult>('puzzles', SAVE_FORMAT, message('saved.newerWork'));
