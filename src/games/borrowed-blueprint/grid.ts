import { at, tabulate } from '../../engine/lists.ts';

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
  return CELLS.indexOf(cell) % SIDE;
}

/** From 0, at the top. */
export function rowOf(cell: Cell): number {
  return Math.floor(CELLS.indexOf(cell) / SIDE);
}

/** The cell at a column and a row, or `null` off the grid. */
export function cellAt(column: number, row: number): Cell | null {
  return column < 0 || column >= SIDE || row < 0 || row >= SIDE ? null : at(CELLS, row * SIDE + column);
}

/** Where a team's pieces are: `null` is beside the grid. Pieces may share a cell, though then neither scores. */
export type Grid = Readonly<Record<Piece, Cell | null>>;

export const EMPTY_GRID: Grid = tabulate(PIECES, () => null);

export interface Card {
  readonly name: string;
  readonly cells: Readonly<Record<Piece, Cell>>;
}
