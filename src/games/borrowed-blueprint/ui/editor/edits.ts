/** Changes to a draft, which is a pack whose cards may still lack some pieces. */

import { at, firstHighest, isSame, pick, type Random, replaced, type Text } from '#base';
import { freshCard, type Grade } from '../../cards/fresh.ts';
import {
  type Card,
  type Cell,
  cellAt,
  columnOf,
  LARGEST,
  LETTERS,
  type Piece,
  rowOf,
  type Size,
  stepsBetween,
} from '../../cards/grid.ts';
import { type BlueprintPack, MOST_CARDS, type PackPiece, sizeOfPack } from '../../cards/pack.ts';
import { message } from './messages/index.ts';

/** A change that reaches further than the control that made it, and so says what it did. */
export interface Change {
  readonly pack: BlueprintPack;
  readonly note: Text | null;
}

type Placing = readonly [Piece, Cell];

/** For each card that is wanted. The smallest grid has over a hundred layouts of a grade. */
const TRIES = 20;

const placingsOf = ({ cells }: Card): Placing[] =>
  LETTERS.flatMap((piece) => (cells[piece] ? [[piece, cells[piece]]] : []));
const laidOut = (name: string, placings: readonly Placing[]): Card => ({
  name,
  cells: Object.fromEntries(placings) as Card['cells'],
});

export function unplacedOn(card: Card, { pieces }: Size): Piece[] {
  return pieces.filter((piece) => !card.cells[piece]);
}

export function isBlank(card: Card): boolean {
  return placingsOf(card).length === 0;
}

function freeCellNear(cell: Cell, taken: readonly Placing[], { cells }: Size): Cell {
  const free = cells.filter((each) => !taken.some(([, other]) => other === each));
  return firstHighest(free, (each) => -stepsBetween(cell, each));
}

/** A layout slides back onto a smaller grid, as far as it has room. What still hangs over takes the nearest free cell. */
function fitted(card: Card, size: Size): Card {
  const placings = placingsOf(card);
  const slide = (lineOf: (cell: Cell) => number, count: number) => {
    const lines = placings.map(([, cell]) => lineOf(cell));
    return Math.max(0, Math.min(...lines, Math.max(...lines) - count + 1));
  };
  const [left, up] = [slide(columnOf, size.columns), slide(rowOf, size.rows)];
  const slid = placings.map(
    ([piece, cell]): Placing => [piece, cellAt(columnOf(cell) - left, rowOf(cell) - up, LARGEST) ?? cell],
  );
  const kept = slid.filter(([, cell]) => size.cells.includes(cell));
  for (const [piece, cell] of slid.filter((placing) => !kept.includes(placing)))
    kept.push([piece, freeCellNear(cell, kept, size)]);
  return laidOut(card.name, kept);
}

export function resized(before: BlueprintPack, sides: Partial<Pick<BlueprintPack, 'columns' | 'rows'>>): Change {
  const size = sizeOfPack({ ...before, ...sides });
  const fits = (card: Card) => placingsOf(card).every(([, cell]) => size.cells.includes(cell));
  const count = before.cards.filter((card) => !fits(card)).length;
  return {
    pack: { ...before, ...sides, cards: before.cards.map((card) => (fits(card) ? card : fitted(card, size))) },
    note: count > 0 ? message('changed.resized', { count }) : null,
  };
}

/** Each finished card stays playable, with the new piece somewhere on it. */
export function withNewPiece(before: BlueprintPack, random: Random): Change {
  const [size, piece] = [sizeOfPack(before), at(LETTERS, before.pieces.length)];
  const finished = before.cards.filter((card) => unplacedOn(card, size).length === 0);
  const cards = before.cards.map((card) => {
    if (!finished.includes(card)) return card;
    const placings = placingsOf(card);
    return laidOut(card.name, [...placings, [piece, freeCellNear(pick(size.cells, random), placings, size)]]);
  });
  return {
    pack: { ...before, pieces: [...before.pieces, {}], cards },
    note: finished.length > 0 ? message('changed.pieceAdded', { piece, count: finished.length }) : null,
  };
}

/** The pieces after it take the letter before their own, and keep their cells. */
export function withoutPiece(before: BlueprintPack, index: number): Change {
  const letters = LETTERS.toSpliced(index, 1);
  const cards = before.cards.map((card) =>
    laidOut(
      card.name,
      placingsOf(card).flatMap(([piece, cell]) =>
        letters.includes(piece) ? [[at(LETTERS, letters.indexOf(piece)), cell]] : [],
      ),
    ),
  );
  const [piece, isLast] = [at(LETTERS, index), index === before.pieces.length - 1];
  return {
    pack: { ...before, pieces: before.pieces.toSpliced(index, 1), cards: cards.filter((card) => !isBlank(card)) },
    note: message(isLast ? 'changed.lastPieceRemoved' : 'changed.pieceRemoved', { piece, count: cards.length }),
  };
}

export function withPiece(pack: BlueprintPack, index: number, change: PackPiece): BlueprintPack {
  return { ...pack, pieces: replaced(pack.pieces, index, { ...pack.pieces[index], ...change }) };
}

/** A piece that is put on another changes places with it. */
export function withPut(card: Card, piece: Piece, cell: Cell | null): Card {
  const others = placingsOf(card).flatMap(([other, own]): Placing[] => {
    const next = own === cell ? card.cells[piece] : own;
    return other !== piece && next ? [[other, next]] : [];
  });
  return laidOut(card.name, cell ? [...others, [piece, cell]] : others);
}

export const BLANK_CARD = laidOut('', []);

/** A card with nothing placed would only stop the pack from being played, so it is in the pack only while it has a piece. */
export function withCard(pack: BlueprintPack, index: number, card: Card, isNew: boolean): BlueprintPack {
  return { ...pack, cards: pack.cards.toSpliced(index, isNew ? 0 : 1, ...(isBlank(card) ? [] : [card])) };
}

/** None repeats a layout that the pack has. */
export function withFreshCards(pack: BlueprintPack, grade: Grade, count: number, random: Random): BlueprintPack {
  const cards = [...pack.cards];
  const wanted = Math.min(MOST_CARDS, cards.length + count);
  for (let tries = 0; tries < count * TRIES && cards.length < wanted; tries++) {
    const { cells } = freshCard(random, grade, sizeOfPack(pack));
    if (!cards.some((card) => isSame(card.cells, cells))) cards.push({ name: '', cells });
  }
  return { ...pack, cards };
}

export function withoutCard(before: BlueprintPack, index: number): Change {
  return {
    pack: { ...before, cards: before.cards.toSpliced(index, 1) },
    note: message('changed.cardRemoved', { number: index + 1 }),
  };
}

export function withoutPicture(pack: BlueprintPack, index: number): Change {
  return { pack: withPiece(pack, index, { picture: undefined }), note: message('changed.pictureRemoved') };
}

export function withoutScene({ scene: _, ...pack }: BlueprintPack): Change {
  return { pack, note: message('changed.pictureRemoved') };
}
