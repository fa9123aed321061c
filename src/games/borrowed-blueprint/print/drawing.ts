/** Pieces and grids, at any size. */

import { at, type Message } from '#base';
import {
  around,
  cellsOf,
  centreOf,
  INK,
  inset,
  lattice,
  outline,
  POINTS_A_MILLIMETRE,
  type Rect,
  type Sheet,
  SOFT_INK,
  square,
  type TextStyle,
  tint,
} from '#print';
import { CELLS, type Grid, PIECES, type Piece, SIDE } from '../cards/grid.ts';
import { teamName } from '../rules/teams.ts';
import { CUTS } from '../ui/pieces/cuts.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

const PIECE_COLOURS: Readonly<Record<Piece, string>> = {
  A: '#d63f28',
  B: '#2769c4',
  C: '#e0a010',
  D: '#8447ad',
  E: '#e06c98',
  F: '#48a85a',
  G: '#ea7a1e',
  H: '#7d5232',
};

/** A piece's cut-paper shape and its letter, filling a square. */
export function drawPiece(sheet: Sheet, piece: Piece, within: Rect): void {
  const colour = PIECE_COLOURS[piece];
  sheet.placed({ ...within, scale: within.width / 100 }, () =>
    sheet.path(CUTS[piece].paper, { fill: tint(colour, 0.24), stroke: colour, width: 2.5 }),
  );
  const size = within.width * 0.7 * POINTS_A_MILLIMETRE;
  sheet.text(piece, within, { size, face: 'bold', align: 'centre', middle: true });
}

/** The squares, with any pieces that are on them. */
export function drawGrid(sheet: Sheet, within: Rect, grid: Partial<Grid>, line: number): void {
  sheet.path(lattice(within, SIDE, SIDE), { stroke: line < 0.5 ? tint(COLOUR, 0.7) : COLOUR, width: line });
  sheet.path(outline(within), { stroke: line < 0.5 ? COLOUR : INK, width: line * 1.8 });
  const squares = cellsOf(within, SIDE, SIDE);
  for (const piece of PIECES) {
    const cell = grid[piece];
    if (cell) drawPiece(sheet, piece, inset(at(squares, CELLS.indexOf(cell)), within.width / 100));
  }
}

/** Column letters above a grid and row numbers to its left, in a margin of this depth. */
export function labelGrid(sheet: Sheet, grid: Rect, margin: number, size: TextStyle['size']): void {
  const style = { size, colour: SOFT_INK, align: 'centre', middle: true } as const;
  cellsOf({ ...grid, y: grid.y - margin, height: margin }, SIDE, 1).forEach((place, column) => {
    sheet.text(at(CELLS, column).charAt(0), place, style);
  });
  cellsOf({ ...grid, x: grid.x - margin, width: margin }, 1, SIDE).forEach((place, row) => {
    sheet.text(String(row + 1), place, style);
  });
}

/** The pieces side by side and a little askew, as large as fits. */
export function scatterPieces(sheet: Sheet, within: Rect): void {
  cellsOf(within, PIECES.length, 1).forEach((place, index) => {
    const side = Math.min(place.width, place.height) * 0.94;
    sheet.placed({ ...centreOf(place), turn: at([-7, 5, -3, 8, -6, 4], index) }, () =>
      drawPiece(sheet, at(PIECES, index), around({ x: 0, y: 0 }, square(side))),
    );
  });
}

export function teamTitle(team: number): Message {
  return message('team', { number: team + 1, name: teamName(team) });
}
