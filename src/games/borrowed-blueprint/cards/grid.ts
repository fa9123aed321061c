import { at, quote, Refusal, tabulate } from '#base';
import { message } from '../messages/index.ts';

/** A game has the first few of them. */
export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;
export type Piece = (typeof LETTERS)[number];

/** What pieces are called beside their letters. */
export type Names = Readonly<Partial<Record<Piece, string>>>;

/** Columns run from the builder's left, and rows from the top. */
const COLUMNS = ['A', 'B', 'C', 'D', 'E', 'F'] as const;
const ROWS = [1, 2, 3, 4, 5, 6] as const;

export type Cell = `${(typeof COLUMNS)[number]}${(typeof ROWS)[number]}`;

export const SIZES = { side: { min: 3, max: ROWS.length }, pieces: { min: 3, max: LETTERS.length } };

/** A game's grid, and its pieces. There is one object for each size. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
  readonly pieces: readonly Piece[];
  /** In reading order. */
  readonly cells: readonly Cell[];
  readonly corners: readonly Cell[];
  readonly empty: Grid;
}

const sizes = new Map<number, Size>();

export function sizeOf({ columns, rows, pieces: count }: Record<'columns' | 'rows' | 'pieces', number>): Size {
  const key = 100 * columns + 10 * rows + count;
  const known = sizes.get(key);
  if (known) return known;
  const pieces = LETTERS.slice(0, count);
  const cells = ROWS.slice(0, rows).flatMap((row) =>
    COLUMNS.slice(0, columns).map((column): Cell => `${column}${row}`),
  );
  const corners = [0, columns - 1, cells.length - columns, cells.length - 1].map((index) => at(cells, index));
  const size = { columns, rows, pieces, cells, corners, empty: tabulate(pieces, () => null) };
  sizes.set(key, size);
  return size;
}

export const CLASSIC = sizeOf({ columns: 4, rows: 4, pieces: 6 });
export const LARGEST = sizeOf({ columns: SIZES.side.max, rows: SIZES.side.max, pieces: SIZES.pieces.max });

/** From 0, at the left. */
export function columnOf(cell: Cell): number {
  return cell.charCodeAt(0) - 'A'.charCodeAt(0);
}

/** From 0, at the top. */
export function rowOf(cell: Cell): number {
  return Number(cell.charAt(1)) - 1;
}

/** The cell at a column and a row, or `null` off the grid. */
export function cellAt(column: number, row: number, { columns, rows, cells }: Size): Cell | null {
  return column < 0 || column >= columns || row < 0 || row >= rows ? null : at(cells, row * columns + column);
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

/**
 * Where a team's pieces are: `null` is beside the grid. Pieces may share a cell, though then neither scores. Like a card's
 * cells, it has a key for each piece of its game, and for no other.
 */
export type Grid = Readonly<Record<Piece, Cell | null>>;

export function piecesOf(grid: Grid): Piece[] {
  return LETTERS.filter((piece) => piece in grid);
}

export function placedOn(grid: Grid): Piece[] {
  return LETTERS.filter((piece) => grid[piece]);
}

/** The pieces that one grid has somewhere other than the other has them. */
export function differing(one: Grid, other: Grid): Piece[] {
  return LETTERS.filter((piece) => one[piece] !== other[piece]);
}

/** Any piece but this one that is in the cell. */
export function occupantOf(cell: Cell, piece: Piece, grid: Grid): Piece | undefined {
  return LETTERS.find((other) => other !== piece && grid[other] === cell);
}

export interface Card {
  readonly name: string;
  readonly cells: Readonly<Record<Piece, Cell>>;
}

export function checkPiece(piece: string, { pieces }: Size): void {
  if (pieces.includes(piece as Piece)) return;
  throw new Refusal('malformed', message('grid.noPiece', { piece: quote(piece), last: at(pieces, pieces.length - 1) }));
}

export function checkCell(cell: string, { cells }: Size): void {
  if (cells.includes(cell as Cell)) return;
  throw new Refusal('malformed', message('grid.noCell', { cell: quote(cell), last: at(cells, cells.length - 1) }));
}

/** A card has each piece of its game, in a cell of its own. */
export function checkCard(card: { name: string; cells: Partial<Record<string, string>> }, size: Size): Card {
  for (const piece of Object.keys(card.cells)) checkPiece(piece, size);
  const cells = tabulate(size.pieces, (piece) => {
    const cell = card.cells[piece];
    if (cell === undefined) throw new Refusal('malformed', message('grid.unplaced', { piece }));
    checkCell(cell, size);
    const other = size.pieces.find((each) => card.cells[each] === cell) ?? piece;
    if (other !== piece) throw new Refusal('malformed', message('grid.shared', { piece, other, cell }));
    return cell as Cell;
  });
  return { name: card.name, cells };
}
