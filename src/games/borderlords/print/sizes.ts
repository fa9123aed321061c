/** The parts that must fit one another, in millimetres. */
import type { Book } from '#print';

export interface Sizes {
  /** The side of a counter. */
  readonly cube: number;
  readonly meeple: number;
  /** A tribute box is square. */
  readonly box: { readonly side: number; readonly height: number };
}

const USUAL: Sizes = { cube: 14, meeple: 18, box: { side: 30, height: 15 } };
const LARGE: Sizes = { cube: 18, meeple: 19, box: { side: 33, height: 20 } };

export function sizesOf({ large }: Pick<Book, 'large'>): Sizes {
  return large ? LARGE : USUAL;
}

export const BOARD_SIZE = { width: 185, height: 168 };
/** Its wings stand square to its front, on either side of the board. */
export const SCREEN_SIZE = { front: 200, wing: 125, height: 140, tab: 18 };
