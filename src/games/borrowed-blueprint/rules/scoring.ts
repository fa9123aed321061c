/**
 * One point for each piece in its exact cell, unless a slip made it ineligible or it shares the cell. Each slip that
 * named no piece and that the director never settled costs a point, down to 0.
 */

import { tabulate } from '#base';
import type { Seat } from '#engine';
import { type Card, type Grid, LETTERS, occupantOf, type Piece, piecesOf } from '../cards/grid.ts';

export interface Slip {
  readonly by: Seat | 'referee' | 'host';
  readonly team: number;
  /** The piece named, or else the one that the director chose; `null` while that choice is owed. */
  readonly piece: Piece | null;
  readonly isChosen: boolean;
  readonly reason: string | null;
  readonly isOverruled: boolean;
  /** For one that the host charged at the check: which of the director's messages it was. */
  readonly clue?: number;
}

export function standingSlips(slips: readonly Slip[], team: number): Slip[] {
  return slips.filter((slip) => slip.team === team && !slip.isOverruled);
}

export function ineligiblePieces(slips: readonly Slip[], team: number): Piece[] {
  const against = standingSlips(slips, team);
  return LETTERS.filter((piece) => against.some((slip) => slip.piece === piece));
}

export function choicesOwed(slips: readonly Slip[], team: number): number {
  return standingSlips(slips, team).filter((slip) => slip.piece === null).length;
}

/** How a piece fared. `shared` and `ineligible` pieces are in the right cell, and still score nothing. */
export type Mark = 'hit' | 'miss' | 'off' | 'shared' | 'ineligible';

export interface Marking {
  readonly marks: Readonly<Record<Piece, Mark>>;
  readonly penalty: number;
  readonly points: number;
}

export function markGrid(card: Card, grid: Grid, slips: readonly Slip[], team: number): Marking {
  const ineligible = ineligiblePieces(slips, team);
  const pieces = piecesOf(grid);
  const marks = tabulate(pieces, (piece): Mark => {
    if (grid[piece] === null) return 'off';
    if (grid[piece] !== card.cells[piece]) return 'miss';
    if (ineligible.includes(piece)) return 'ineligible';
    return occupantOf(card.cells[piece], piece, grid) ? 'shared' : 'hit';
  });
  const penalty = choicesOwed(slips, team);
  return { marks, penalty, points: Math.max(0, pieces.filter((piece) => marks[piece] === 'hit').length - penalty) };
}
