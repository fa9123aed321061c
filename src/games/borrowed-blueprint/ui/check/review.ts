/** What a team can learn from a round, once it is open. */

import { at } from '../../../../base/lists.ts';
import type { Seat } from '../../../../engine/game.ts';
import { type Cell, EMPTY_GRID, PIECES, type Piece } from '../../cards/grid.ts';
import { parsed } from '../../language/english/parser.ts';
import { clueFor } from '../../language/english/phrasing.ts';
import { type Context, ordersOf } from '../../language/meaning/orders.ts';
import { isOrder, landmarksIn, says } from '../../language/meaning/phrases.ts';
import type { Check } from '../../rules/view.ts';

export interface RoundReview {
  /** Each move in order, with the director's message that led to it. */
  readonly moves: { piece: Piece; cell: Cell | null; clue: string | null }[];
  /** For each piece that ended in the wrong place, a legal clue that builds on those that were right. */
  readonly missed: { piece: Piece; clue: string }[];
}

export function reviewRound({ card, benches }: Check, team: number, director: Seat): RoundReview {
  const { grid, acts } = at(benches, team);
  const clues = new Map<Piece, string>();
  let context: Context = { grid: EMPTY_GRID, recent: [], asked: null };
  const moves: RoundReview['moves'] = [];
  for (const act of acts) {
    if (act.type === 'say' && act.by === director) {
      const about = piecesAddressed(act.text, context);
      for (const piece of about) clues.set(piece, act.text);
      context = { ...context, recent: [...new Set([...about.toReversed(), ...context.recent])] };
    }
    if (act.type === 'move') {
      moves.push({ piece: act.piece, cell: act.cell, clue: clues.get(act.piece) ?? null });
      context = { ...context, grid: { ...context.grid, [act.piece]: act.cell } };
    }
  }
  const missed = PIECES.filter((piece) => grid[piece] !== card.cells[piece]).map((piece) => ({
    piece,
    clue: `${clueFor(piece, card.cells, grid)}.`,
  }));
  return { moves, missed };
}

/** A landmark is not addressed, unless the clue can only be about placing it. "One more left" is about the last piece. */
function piecesAddressed(text: string, context: Context): Piece[] {
  return ordersOf(parsed(text).phrases, context).flatMap(({ piece, phrases, isNamed }) => {
    const isApproval = says(phrases, 'yes', 'stay') || !isNamed;
    if (!piece || (isApproval && !isOrder(phrases) && !says(phrases, 'off', 'swap'))) return [];
    const isTurned = (landmark: Piece) => context.grid[piece] && !context.grid[landmark];
    return [...landmarksIn(phrases).filter((landmark) => says(phrases, 'swap') || isTurned(landmark)), piece];
  });
}
