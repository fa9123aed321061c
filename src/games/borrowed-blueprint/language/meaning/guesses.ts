/** What a team-mate supposes in a question such as "is it under A?". */
import type { Cell, Grid, Piece, Size } from '../../cards/grid.ts';
import { ordersOf } from './orders.ts';
import { has, landmarksIn, locates, type Parse } from './phrases.ts';
import { solve } from './readings.ts';

export interface Guess {
  /** The piece asked about, if it was named. A landmark is not it. */
  readonly piece: Piece | undefined;
  /** The squares for which the answer is yes, or `null` if it is no plain question of yes or no. */
  readonly guess: readonly Cell[] | null;
}

/** `focus` is the piece being placed. */
export function guessIn({ phrases, strays }: Parse, grid: Grid, focus: Piece | undefined, size: Size): Guess {
  const [order] = ordersOf(phrases, { size, grid, recent: focus ? [focus] : [], asked: null });
  const piece = order?.isNamed ? (order.piece ?? undefined) : undefined;
  if (!order?.piece || !locates(order.phrases) || strays.length > 0) return { piece, guess: null };
  const position = { size, grid: { ...grid, [order.piece]: null }, before: grid, lastMoves: {} };
  const cells = landmarksIn(order.phrases).every((landmark) => grid[landmark])
    ? solve({ ...order, piece: order.piece }, position)
    : [];
  const isPlain = has(order.phrases, 'anchor', 'figure', 'region') && cells.length > 0;
  return { piece, guess: isPlain ? cells : null };
}
