/** A board in words. */

import { allOf, capitalised, inWords, type Message, sentences, type Text } from '#base';
import { gradeOf } from '../../cards/fresh.ts';
import { type Card, type Cell, type Grid, type Names, type Piece, sizeOf } from '../../cards/grid.ts';
import { cardName } from '../../cards/names.ts';
import type { Setting } from '../../language/setting.ts';
import type { Options } from '../../rules/options.ts';
import type { Mark } from '../../rules/scoring.ts';
import { message, say } from '../messages/index.ts';
import { placeName } from './places.ts';

/** Its letter, with any name that it has. */
export function pieceName(piece: Piece, names: Names): Text {
  const name = names[piece];
  return name ? message('board.namedPiece', { piece, name }) : piece;
}

/** Only a fresh card is known by its grade. */
export function cardTitle(card: Card, options: Options): string {
  if (options.deck !== 'fresh') return inWords(cardName(card));
  return say('board.graded', { name: cardName(card), grade: gradeOf(card, sizeOf(options)) });
}

export function boardLabel(
  title: Message,
  grid: Grid,
  { size, names }: Setting,
  markOf?: (piece: Piece) => Mark | undefined,
): string {
  const pieces = size.pieces.map((letter) => {
    const [piece, place, mark] = [pieceName(letter, names), placeName(grid[letter], size), markOf?.(letter)];
    if (!mark) return message('board.piece', { piece, place });
    return message('board.markedPiece', { piece, place, mark: message(`mark.${mark}`) });
  });
  return inWords(sentences([title, ...pieces]));
}

export function slotLabel(letter: Piece, cell: Cell | null, isIneligible: boolean, { size, names }: Setting): string {
  const [piece, place] = [pieceName(letter, names), placeName(cell, size)];
  return say(isIneligible ? 'board.markedSlot' : 'board.slot', { piece, place, mark: message('mark.ineligible') });
}

export function cellLabel(cell: Cell, letters: readonly Piece[], { size, names }: Setting): string {
  const [place, pieces] = [placeName(cell, size), allOf(letters.map((piece) => pieceName(piece, names)))];
  return capitalised(say(letters.length > 0 ? 'board.cell' : 'board.emptyCell', { place, pieces }));
}
