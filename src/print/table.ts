import { at } from '#base';
import { cellsOf, columnsOf, inset } from './geometry.ts';
import { tint } from './ink.ts';
import type { Rect, Sheet, TableRow } from './kit.ts';
import { leftEdge, outline, topEdge } from './paths.ts';

const ROOMY_ROW = 11;

export function drawTable(
  sheet: Sheet,
  colour: string,
  rows: readonly TableRow[],
  within: Rect,
  widths: readonly number[],
): void {
  const bands = cellsOf(within, 1, rows.length);
  rows.forEach(({ cells, strong }, row) => {
    const band = at(bands, row);
    const isStrong = strong || row === 0;
    if (isStrong) sheet.path(outline(band), { fill: tint(colour, 0.09) });
    const columns = columnsOf(band, widths);
    cells.forEach((cell, column) => {
      sheet.text(cell, inset(at(columns, column), 2, 1), {
        size: band.height < ROOMY_ROW ? 'small' : 'body',
        face: isStrong ? 'bold' : 'text',
        align: column === 0 ? 'left' : 'centre',
        middle: true,
      });
    });
  });
  const rules = [...bands.slice(1).map(topEdge), ...columnsOf(within, widths).slice(1).map(leftEdge)];
  sheet.path(rules.join(''), { stroke: tint(colour, 0.6), width: 0.2 });
  sheet.path(outline(within), { stroke: colour, width: 0.45 });
}
