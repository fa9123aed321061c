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
  topEdge,
  WHITE,
} from '#print';
import type { Grid, Piece } from '../cards/grid.ts';
import { teamName } from '../rules/teams.ts';
import { CUTS } from '../ui/pieces/cuts.ts';
import { type Design, longerSide } from './design.ts';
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

/** Faded, so that lines and pieces stand out on it, and to spare ink. */
const SCENE_OPACITY = 0.5;
/** Its letter can just be read. */
const SMALLEST_SHAPE = 2.8;

/** A piece that fills a square: its picture, with its own shape pinned to the corner, or else that shape alone. */
export function drawPiece(sheet: Sheet, { art }: Design, piece: Piece, within: Rect): void {
  const picture = art[piece];
  if (picture) drawMounted(sheet, picture, PIECE_COLOURS[piece], within);
  const side = picture ? Math.max(within.width * 0.33, SMALLEST_SHAPE) : within.width;
  drawShape(sheet, piece, { ...within, ...square(side) });
}

function drawMounted(sheet: Sheet, picture: string, stroke: string, within: Rect): void {
  const mount = inset(within, within.width * 0.03);
  const width = Math.min(0.6, within.width * 0.025);
  sheet.path(outline(mount, within.width * 0.07), { fill: WHITE, stroke, width });
  sheet.image(picture, inset(within, within.width * 0.08));
}

/** Cut paper, with its letter. */
function drawShape(sheet: Sheet, piece: Piece, within: Rect): void {
  const colour = PIECE_COLOURS[piece];
  sheet.placed({ ...within, scale: within.width / 100 }, () =>
    sheet.path(CUTS[piece].paper, { fill: tint(colour, 0.24), stroke: colour, width: 2.5 }),
  );
  const size = within.width * 0.7 * POINTS_A_MILLIMETRE;
  sheet.text(piece, within, { size, face: 'bold', align: 'centre', middle: true });
}

/** A name or a phrase from a pack, or a line to write it on. */
export function drawWords(sheet: Sheet, words: string, within: Rect, style: TextStyle): void {
  if (words) sheet.text(words, within, { ...style, middle: true });
  else sheet.path(topEdge({ ...within, y: within.y + within.height - 0.5 }), { stroke: SOFT_INK, width: 0.2 });
}

/** The largest grid that fits in a square, in the middle of it. */
export function gridIn(room: Rect, design: Design): Rect {
  const side = room.width / longerSide(design);
  return around(centreOf(room), { width: side * design.size.columns, height: side * design.size.rows });
}

/** The squares over their scene, with any pieces that are on them. */
export function drawGrid(sheet: Sheet, design: Design, within: Rect, grid: Partial<Grid>, line: number): void {
  const { columns, rows, pieces, cells } = design.size;
  if (design.art.scene) sheet.image(design.art.scene, within, { cover: true, opacity: SCENE_OPACITY });
  sheet.path(lattice(within, columns, rows), { stroke: line < 0.5 ? tint(COLOUR, 0.7) : COLOUR, width: line });
  sheet.path(outline(within), { stroke: line < 0.5 ? COLOUR : INK, width: line * 1.8 });
  const squares = cellsOf(within, columns, rows);
  const margin = within.width / columns / 25;
  for (const piece of pieces) {
    const cell = grid[piece];
    if (cell) drawPiece(sheet, design, piece, inset(at(squares, cells.indexOf(cell)), margin));
  }
}

/** Column letters above a grid and row numbers to its left, in a margin of this depth. */
export function labelGrid(sheet: Sheet, design: Design, grid: Rect, margin: number, size: TextStyle['size']): void {
  const { columns, rows, cells } = design.size;
  const style = { size, colour: SOFT_INK, align: 'centre', middle: true } as const;
  cellsOf({ ...grid, y: grid.y - margin, height: margin }, columns, 1).forEach((place, column) => {
    sheet.text(at(cells, column).charAt(0), place, style);
  });
  cellsOf({ ...grid, x: grid.x - margin, width: margin }, 1, rows).forEach((place, row) => {
    sheet.text(String(row + 1), place, style);
  });
}

/** The pieces side by side and a little askew, as large as fits. */
export function scatterPieces(sheet: Sheet, design: Design, within: Rect): void {
  const { pieces } = design.size;
  cellsOf(within, pieces.length, 1).forEach((place, index) => {
    const side = Math.min(place.width, place.height) * 0.94;
    sheet.placed({ ...centreOf(place), turn: at([-7, 5, -3, 8, -6, 4, -5, 6], index) }, () =>
      drawPiece(sheet, design, at(pieces, index), around({ x: 0, y: 0 }, square(side))),
    );
  });
}

export function teamTitle(team: number): Message {
  return message('team', { number: team + 1, name: teamName(team) });
}
