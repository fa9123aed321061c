/** What a team can learn from a round, once it is open. */
import type { Seat } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { type Cell, PIECES, type Piece } from './grid.ts';
import { landmarksOf, placesFor } from './language/phrasing.ts';
import { pieceOf, wordsOf } from './language/words.ts';
import type { Check } from './view.ts';

export interface RoundReview {
  /** Each move in order, with the director's message that led to it. */
  readonly moves: { piece: Piece; cell: Cell | null; clue: string | null }[];
  /** For each piece that ended in the wrong place, a legal clue that builds on those that were right. */
  readonly missed: { piece: Piece; clue: string }[];
}

export function reviewRound({ card, benches }: Check, team: number, director: Seat): RoundReview {
  const { grid, acts } = at(benches, team);
  const said: string[] = [];
  const moves: RoundReview['moves'] = [];
  for (const act of acts) {
    if (act.type === 'say' && act.by === director) said.push(act.text);
    if (act.type === 'move') moves.push({ piece: act.piece, cell: act.cell, clue: clueFor(act.piece, said) });
  }
  const landmarks = landmarksOf(card.cells, grid);
  const missed = PIECES.filter((piece) => grid[piece] !== card.cells[piece]).map((piece) => ({
    piece,
    clue: `${piece} goes ${at(placesFor(card.cells[piece], landmarks, 'plain'), 0)}.`,
  }));
  return { moves, missed };
}

function clueFor(piece: Piece, said: readonly string[]): string | null {
  return said.findLast((text) => wordsOf(text).some((word) => pieceOf(word) === piece)) ?? null;
}
