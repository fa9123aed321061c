/** Where things lie on a board, in units of which a cell has 100. */
import { at, firstHighest, highest, range } from '#base';
import { type Cell, columnOf, type Piece, rowOf, type Size } from '../../cards/grid.ts';

export const CELL = 100;
export const MARGIN = 12;
/** The band that says TOP. */
export const HEADER = 58;

/** A piece's place off the grid. Those that would be too small for a finger in one line take two. */
const SLOT = { least: 64, most: 84, gap: 6 };
/** Width over height, of the room that a phone has for a bench. */
const PHONE_SHAPE = 1.1;

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A grid with its margins and its TOP. */
export function sheetOf({ columns, rows }: Size): Extent {
  return { width: 2 * MARGIN + columns * CELL, height: HEADER + rows * CELL + MARGIN };
}

/** A sheet, and a place for each piece beside it or under it: whichever leaves the cells larger on a phone. */
export function benchOf(size: Size): Extent & { readonly slots: readonly Square[] } {
  const { width, height } = sheetOf(size);
  const [beside, under] = [trayAlong(height, size.pieces.length), trayAlong(width, size.pieces.length)];
  const benches = [
    {
      width: width + beside.depth,
      height,
      slots: beside.slots.map(({ x, y, size }) => ({ x: width + y, y: x, size })),
    },
    { width, height: height + under.depth, slots: under.slots.map((slot) => ({ ...slot, y: height + slot.y })) },
  ];
  return firstHighest(benches, (bench) => Math.min(PHONE_SHAPE / bench.width, 1 / bench.height));
}

/** Places in the middle of an edge: `x` runs along it, and `y` away from it. */
function trayAlong(length: number, count: number) {
  const lines = length / count < SLOT.least ? 2 : 1;
  const inLine = Math.ceil(count / lines);
  const size = Math.min(SLOT.most, length / inLine);
  const slots = range(count).map((index) => ({
    x: (length - inLine * size) / 2 + (index % inLine) * size,
    y: SLOT.gap + Math.floor(index / inLine) * size,
    size,
  }));
  return { depth: SLOT.gap + lines * size, slots };
}

export function shapeOf({ width, height }: Extent): number {
  return width / height;
}

export function cellSquare(cell: Cell): Square {
  return { x: MARGIN + columnOf(cell) * CELL, y: HEADER + rowOf(cell) * CELL, size: CELL };
}

export function slotSquare(piece: Piece, size: Size): Square {
  return at(benchOf(size).slots, size.pieces.indexOf(piece));
}

/** For one piece in a cell, two, and so on: their size, and where each goes along the room that is left, across and down. */
const HUDDLES = [
  { size: 90, places: ['11'] },
  { size: 62, places: ['00', '22'] },
  { size: 52, places: ['10', '02', '22'] },
  { size: 50, places: ['00', '20', '02', '22'] },
  { size: 40, places: ['00', '20', '11', '02', '22'] },
  { size: 36, places: ['00', '10', '20', '02', '12', '22'] },
  { size: 36, places: ['00', '10', '20', '11', '02', '12', '22'] },
  { size: 36, places: ['00', '10', '20', '01', '21', '02', '12', '22'] },
];

export interface Lying {
  readonly piece: Piece;
  readonly cell: Cell | null;
}

/** Gives each thing its square. Those that share a cell shrink, so that every letter shows. */
export function layOut<Thing extends Lying>(things: readonly Thing[], size: Size): (Thing & { square: Square })[] {
  return things.map((thing) => {
    if (thing.cell === null) return { ...thing, square: slotSquare(thing.piece, size) };
    const sharing = things.filter(({ cell }) => cell === thing.cell);
    const huddle = at(HUDDLES, sharing.length - 1);
    const place = at(huddle.places, sharing.indexOf(thing));
    const offset = (axis: number) => (Number(place[axis]) * (CELL - huddle.size)) / 2;
    const { x, y } = cellSquare(thing.cell);
    return { ...thing, square: { x: x + offset(0), y: y + offset(1), size: huddle.size } };
  });
}

/** A square as CSS, on a sheet or a bench. */
export function placement({ x, y, size }: Square, { width, height }: Extent) {
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
  return {
    left: percent(x, width),
    top: percent(y, height),
    width: percent(size, width),
    height: percent(size, height),
  };
}

/** The number of columns that makes tiles largest. Both shapes are width over height. */
export function bestColumns(tiles: number, spaceShape: number, tileShape: number): number {
  const tileWidth = (columns: number) => Math.min(spaceShape / columns, tileShape / Math.ceil(tiles / columns));
  const counts = range(tiles).map((index) => index + 1);
  return at(highest(counts, tileWidth), 0);
}
