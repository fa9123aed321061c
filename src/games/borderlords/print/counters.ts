import type { Seat } from '#engine';
import { type Book, cellsOf, inset, lattice, outline, type Point, type Sheet } from '#print';
import { RESOURCES } from '../rules/pieces.ts';
import { CENTRED, drawEmblem, drawMeeple, tintOf } from './drawing.ts';
import type { KitOptions } from './kit.ts';
import { message } from './messages/index.ts';
import { sizesOf } from './sizes.ts';

/** More would run off the page. */
const MOST_IN_SIX_COLUMNS = 84;

export function drawCubes(book: Book, { supply }: KitOptions): void {
  const { cube } = sizesOf(book);
  const columns = book.large || supply > MOST_IN_SIX_COLUMNS ? 10 : 6;
  const rows = Math.ceil(supply / columns);
  const block = { width: columns * cube, height: rows * cube };
  const heading = { title: message('cubes.title'), note: message('cubes.note', { supply }) };
  book.tiles(heading, block, RESOURCES, (sheet, tile, resource) => {
    sheet.cut(lattice(tile, columns, rows));
    for (const counter of cellsOf(tile, columns, rows).slice(0, supply)) {
      if (resource !== 'cloth') sheet.path(outline(inset(counter, 1), 1.5), { fill: tintOf(resource, 0.18) });
      drawEmblem(sheet, resource, inset(counter, cube * 0.2));
    }
  });
}

/** In a row from a corner. Each carries its player's number, since a colour is lost in black and white. */
export function drawMeeples(sheet: Sheet, seat: Seat, { x, y }: Point, side: number, meeples: number): void {
  const strip = { x, y, width: meeples * side, height: side };
  sheet.cut(lattice(strip, meeples, 1));
  for (const counter of cellsOf(strip, meeples, 1)) {
    drawMeeple(sheet, seat, inset(counter, 1));
    sheet.text(String(seat + 1), counter, { ...CENTRED, size: 16, face: 'bold' });
  }
}
