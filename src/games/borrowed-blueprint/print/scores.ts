import { at, range } from '#base';
import { type Book, cellsOf, columnsOf, inset, SOFT_INK, splitTop } from '#print';
import type { Design } from './design.ts';
import { teamTitle } from './drawing.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

const HEAD = ['round', 'card', 'director', 'ineligible', 'points'] as const;
const WIDTHS = [20, 20, 52, 68, 25];
const LETTERS_COLUMN = HEAD.indexOf('ineligible');
const ROW_HEIGHT = { team: 12, class: 18 };

const numbersTo = (rounds: number) => range(rounds).map((round) => String(round + 1));

export function drawScoreSheets(book: Book, { size: { pieces }, rounds }: Design, teams: number): void {
  const rows = [
    { cells: HEAD.map((column) => message(`scores.head.${column}`)) },
    ...numbersTo(rounds).map((round) => ({ cells: [round] })),
    { cells: [message('scores.total')], strong: true },
  ];
  const heading = { title: message('scores.title'), note: message('scores.note') };
  book.tiles(heading, { width: 185, height: rows.length * ROW_HEIGHT.team + 12 }, range(teams), (sheet, tile, team) => {
    const [name, table] = splitTop(inset(tile, 0, 2), 8);
    sheet.text(teamTitle(team), name, { size: 'heading', face: 'display', colour: COLOUR });
    sheet.table(rows, table, WIDTHS);
    for (const cell of cellsOf(at(columnsOf(table, WIDTHS), LETTERS_COLUMN), 1, rows.length).slice(1, -1)) {
      cellsOf(inset(cell, 2), pieces.length, 1).forEach((place, index) => {
        sheet.text(at(pieces, index), place, { size: 'heading', colour: SOFT_INK, align: 'centre', middle: true });
      });
    }
  });
}

export function drawClassScores(book: Book, { rounds }: Design, teams: number): void {
  const rows = [
    { cells: [message('scores.team'), ...numbersTo(rounds), message('scores.total')] },
    ...range(teams).map((team) => ({ cells: [teamTitle(team)] })),
  ];
  book.page({ title: message('scores.classTitle'), note: message('scores.classNote') }, (sheet) => {
    const height = Math.min(sheet.area.height, rows.length * ROW_HEIGHT.class);
    const table = inset({ ...sheet.area, height }, 0.5);
    sheet.table(rows, table, [50, ...range(rounds).map(() => 108 / rounds), 26]);
  });
}
