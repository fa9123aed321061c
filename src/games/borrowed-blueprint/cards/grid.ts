import { at, tabulate } from '#base';

export const PIECES = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
export type Piece = (typeof PIECES)[number];

/** Columns run from the builder's left, and rows from the top. */
const COLUMNS = ['A', 'B', 'C', 'D'] as const;
const ROWS = [1, 2, 3, 4] as const;
export const SIDE = ROWS.length;

export type Cell = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;

/** In reading order. */
export const CELLS: readonly Cell[] = ROWS.flatMap((row) => COLUMNS.map((column): Cell => `${column}${row}`));

/** From 0, at the left. */
export function columnOf(cell: Cell): number {
  return cell.charCodeAt(0) - 'A'.charCodeAt(0);
}

/** From 0, at the top. */
export function rowOf(cell: Cell): number {
  return Number(cell.charAt(1)) - 1;
}

/** The cell at a column and a row, or `null` off the grid. */
export function cellAt(column: number, row: number): Cell | null {
  return column < 0 || column >= SIDE || row < 0 || row >= SIDE ? null : at(CELLS, row * SIDE + column);
}

/** Squares to the right, and squares down. */
export type Offset = readonly [across: number, down: number];

export function offsetBetween(from: Cell, to: Cell): Offset {
  return [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
}

/** Counted along rows and columns. */
export function stepsBetween(from: Cell, to: Cell): number {
  const [across, down] = offsetBetween(from, to);
  return Math.abs(across) + Math.abs(down);
}

export const CORNERS: readonly Cell[] = ['A1', 'D1', 'A4', 'D4'];

/** Where a team's pieces are: `null` is beside the grid. Pieces may share a cell, though then neither scores. */
export type Grid = Readonly<Record<Piece, Cell | null>>;

export const EMPTY_GRID: Grid = tabulate(PIECES, () => null);

export function placedOn(grid: Grid): Piece[] {
  return PIECES.filter((piece) => grid[piece] !== null);
}

/** The pieces that one grid has somewhere other than the other has them. */
export function differing(one: Grid, other: Grid): Piece[] {
  return PIECES.filter((piece) => one[piece] !== other[piece]);
}

/** Any piece but this one that is in the cell. */
export function occupantOf(cell: Cell, piece: Piece, grid: Grid): Piece | undefined {
  return PIECES.find((other) => other !== piece && grid[other] === cell);
}

export interface Card {
  readonly name: string;
  readonly cells: Readonly<Record<Piece, Cell>>;
}
