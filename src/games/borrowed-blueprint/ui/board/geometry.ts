/** Where things lie on a board, in units of which a cell has 100. */
import { at, highest, range } from '#base';
import { type Cell, columnOf, PIECES, type Piece, rowOf, SIDE } from '../../cards/grid.ts';

export const CELL = 100;
export const MARGIN = 12;
/** The band that says TOP. */
export const HEADER = 58;
export const SHEET_WIDTH = 2 * MARGIN + SIDE * CELL;
export const HEIGHT = HEADER + SIDE * CELL + MARGIN;

const SLOT = HEIGHT / PIECES.length;
/** A sheet with the pieces' places beside it. */
export const BENCH_WIDTH = SHEET_WIDTH + 6 + SLOT;

export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export function cellSquare(cell: Cell): Square {
  return { x: MARGIN + columnOf(cell) * CELL, y: HEADER + rowOf(cell) * CELL, size: CELL };
}

export function slotSquare(piece: Piece): Square {
  return { x: BENCH_WIDTH - SLOT, y: PIECES.indexOf(piece) * SLOT, size: SLOT };
}

/** For one piece in a cell, two, and so on: their size, and where each goes along the room that is left, across and down. */
const HUDDLES = [
  { size: 90, places: ['11'] },
  { size: 62, places: ['00', '22'] },
  { size: 52, places: ['10', '02', '22'] },
  { size: 50, places: ['00', '20', '02', '22'] },
  { size: 40, places: ['00', '20', '11', '02', '22'] },
  { size: 36, places: ['00', '10', '20', '02', '12', '22'] },
];

export interface Lying {
  readonly piece: Piece;
  readonly cell: Cell | null;
}

/** Gives each thing its square. Those that share a cell shrink, so that every letter shows. */
export function layOut<Thing extends Lying>(things: readonly Thing[]): (Thing & { square: Square })[] {
  return things.map((thing) => {
    if (thing.cell === null) return { ...thing, square: slotSquare(thing.piece) };
    const sharing = things.filter(({ cell }) => cell === thing.cell);
    const { size, places } = at(HUDDLES, sharing.length - 1);
    const place = at(places, sharing.indexOf(thing));
    const offset = (axis: number) => (Number(place[axis]) * (CELL - size)) / 2;
    const { x, y } = cellSquare(thing.cell);
    return { ...thing, square: { x: x + offset(0), y: y + offset(1), size } };
  });
}

/** A square as CSS, on a board of this width. */
export function placement({ x, y, size }: Square, width: number) {
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return {
    left: percent(x, width),
    top: percent(y, HEIGHT),
    width: percent(size, width),
    height: percent(size, HEIGHT),
  };
}

/** The number of columns that makes tiles largest. Both shapes are width over height. */
export function bestColumns(tiles: number, spaceShape: number, tileShape: number): number {
  const tileWidth = (columns: number) => Math.min(spaceShape / columns, tileShape / Math.ceil(tiles / columns));
  const counts = range(tiles).map((index) => index + 1);
  return at(highest(counts, tileWidth), 0);
}
