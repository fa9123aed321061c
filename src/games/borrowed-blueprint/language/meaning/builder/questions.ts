/** What the builder may ask, as facts that a language puts into words. */
import type { Cell, Grid, Piece } from '../../../cards/grid.ts';
import type { Axis, Order } from '../phrases.ts';
import type { Leg } from '../places.ts';

/** `piece` is the one that the answer will be about. */
export type Question = Answers &
  (
    | { readonly kind: 'which-piece' | 'what-next' | 'what-to-change' | 'too-much'; readonly piece: null }
    | { readonly kind: 'other-language'; readonly piece: null }
    | { readonly kind: 'where' | 'unplaced' | 'from-where' | 'nothing-fits'; readonly piece: Piece }
    | { readonly kind: 'which-corner' | 'which-middle' | 'which-square'; readonly piece: Piece }
    /** The squares that fit differ on `axis`. */
    | { readonly kind: 'which-of-two' | 'how-far-along'; readonly piece: Piece; readonly axis: Axis }
    | { readonly kind: 'which-way'; readonly piece: Piece; readonly landmark: Piece }
    /** The `legs` lead from the landmark, or else from the piece, to the square that is offered. */
    | {
        readonly kind: 'how-far';
        readonly piece: Piece;
        readonly landmark: Piece | undefined;
        readonly legs: readonly Leg[];
      }
    | { readonly kind: 'unplaced-landmark'; readonly piece: Piece; readonly waiting: Piece }
    | { readonly kind: 'taken'; readonly piece: Piece; readonly occupant: Piece }
    /** A message was not understood whole. The `offer` is the builder's best guess, and may move nothing. */
    | { readonly kind: 'blacked-out'; readonly piece: Piece | null }
    | { readonly kind: 'not-followed'; readonly piece: Piece | null; readonly word: string | undefined }
  );

/** What a short answer would mean. */
interface Answers {
  /** Where "yes" would put pieces. */
  readonly offer?: Partial<Grid>;
  /** What a bare number would be counted from. */
  readonly countFrom?: readonly Cell[];
  /** What was said without saying which piece, or without saying from where. */
  readonly unfinished?: Order;
}
