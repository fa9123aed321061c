/** A board in words. */

import { allOf, capitalised, inWords, type Message, sentences } from '#base';
import { gradeOf } from '../../cards/fresh.ts';
import { type Card, type Cell, type Grid, PIECES, type Piece } from '../../cards/grid.ts';
import type { Options } from '../../rules/options.ts';
import type { Mark } from '../../rules/scoring.ts';
import { message, say } from '../messages/index.ts';

/** Each is a legal clue, so a director can repeat whatever a screen reader says. */
export function placeName(cell: Cell | null): Message {
  // TODO: places on a grid of any size.
  return message(`place.${(cell ?? 'off') as 'off'}`);
}

/** Only a fresh card is known by its grade. */
export function cardTitle(card: Card, { deck }: Options): string {
  return deck === 'fresh' ? say('board.graded', { name: card.name, grade: gradeOf(card) }) : card.name;
}

export function boardLabel(title: Message, grid: Grid, markOf?: (piece: Piece) => Mark | undefined): string {
  const pieces = PIECES.map((piece) => {
    const [place, mark] = [placeName(grid[piece]), markOf?.(piece)];
    if (!mark) return message('board.piece', { piece, place });
    return message('board.markedPiece', { piece, place, mark: message(`mark.${mark}`) });
  });
  return inWords(sentences([title, ...pieces]));
}

export function slotLabel(piece: Piece, cell: Cell | null, isIneligible: boolean): string {
  const place = placeName(cell);
  return say(isIneligible ? 'board.markedSlot' : 'board.slot', { piece, place, mark: message('mark.ineligible') });
}

export function cellLabel(cell: Cell, pieces: readonly Piece[]): string {
  return capitalised(
    say(pieces.length > 0 ? 'board.cell' : 'board.emptyCell', { place: placeName(cell), pieces: allOf(pieces) }),
  );
}
