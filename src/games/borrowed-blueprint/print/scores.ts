import { at, range } from '../../../base/lists.ts';
import { cellsOf, columnsOf, inset, splitTop } from '../../../print/geometry.ts';
import { SOFT_INK } from '../../../print/ink.ts';
import type { Book } from '../../../print/kit.ts';
import { PIECES } from '../cards/grid.ts';
import { ROUNDS } from '../rules/options.ts';
import { COLOUR } from './kit.ts';
import { SCORES, team as teamName } from './wording.ts';

const WIDTHS = [20, 20, 52, 68, 25];
const LETTERS_COLUMN = 3;
const ROUND_NUMBERS = range(ROUNDS).map((round) => String(round + 1));

export function drawScoreSheets(book: Book, teams: number): void {
  const rows = [
    { cells: SCORES.head },
    ...ROUND_NUMBERS.map((round) => ({ cells: [round] })),
    { cells: [SCORES.total], strong: true },
  ];
  book.tiles(SCORES, { width: 185, height: 108 }, range(teams), (sheet, tile, team) => {
    const [name, table] = splitTop(inset(tile, 0, 2), 8);
    sheet.text(teamName(team), name, { size: 'heading', face: 'display', colour: COLOUR });
    sheet.table(rows, table, WIDTHS);
    for (const cell of cellsOf(at(columnsOf(table, WIDTHS), LETTERS_COLUMN), 1, rows.length).slice(1, -1)) {
      cellsOf(inset(cell, 2), PIECES.length, 1).forEach((place, index) => {
        sheet.text(at(PIECES, index), place, { size: 'heading', colour: SOFT_INK, align: 'centre', middle: true });
      });
    }
  });
}

export function drawClassScores(book: Book, teams: number): void {
  const rows = [[SCORES.team, ...ROUND_NUMBERS, SCORES.total], ...range(teams).map((team) => [teamName(team)])];
  book.page({ title: SCORES.classTitle, note: SCORES.classNote }, (sheet) => {
    const table = inset({ ...sheet.area, height: rows.length * 18 }, 0.5);
    sheet.table(
      rows.map((cells) => ({ cells })),
      table,
      [50, ...ROUND_NUMBERS.map(() => 18), 26],
    );
  });
}
