/** What stands on a team's table: a grid, pieces, job cards and a screen. */

import { at, range } from '#base';
import {
  type Book,
  cellsOf,
  inset,
  lattice,
  leftEdge,
  outline,
  type Rect,
  type Sheet,
  SOFT_INK,
  splitLeft,
  splitTop,
  square,
} from '#print';
import { PIECES, SIDE } from '../cards/grid.ts';
import { drawGrid, drawPiece, labelGrid, scatterPieces, teamTitle } from './drawing.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

const JOBS = ['director', 'builder'] as const;

const SQUARE_SIDE = 42;
const PIECE_SIDE = { usual: 28, large: 33 };

const GRID_MARGIN = 9;
const SCREEN_SIZE = { width: 254, height: 145, wing: 62, slope: 22 };

export function drawTeamGrid(book: Book, team: number): void {
  book.page({ title: teamTitle(team) }, (sheet) => {
    const { area } = sheet;
    const grid = { x: area.x + GRID_MARGIN, y: area.y + 52, ...square(SIDE * SQUARE_SIDE) };
    const top = { ...grid, y: area.y + 10, height: 28 };
    sheet.text(message('top'), top, { size: 104, face: 'display', align: 'centre', middle: true });
    for (const x of [top.x + 21, top.x + top.width - 21]) {
      sheet.path(`M${x} ${top.y + 26}v-24m-9 9l9 -9l9 9`, { stroke: COLOUR, width: 2.2 });
    }
    labelGrid(sheet, grid, GRID_MARGIN, 'heading');
    drawGrid(sheet, grid, {}, book.large ? 1.2 : 0.6);
  });
}

export function drawPieces(book: Book, teams: number): void {
  const side = book.large ? PIECE_SIDE.large : PIECE_SIDE.usual;
  const heading = { title: message('pieces.title'), note: message('pieces.note') };
  book.tiles(heading, { width: 185, height: 2 * side + 2 }, range(teams), (sheet, tile, team) => {
    const [pieces, jobs] = splitLeft({ ...tile, height: 2 * side }, 3 * side, 5);
    sheet.cut(lattice(pieces, 3, 2) + lattice(jobs, 1, JOBS.length));
    cellsOf(pieces, 3, 2).forEach((place, index) => {
      drawPiece(sheet, at(PIECES, index), inset(place, 1.5));
    });
    cellsOf(jobs, 1, JOBS.length).forEach((place, index) => {
      const job = at(JOBS, index);
      const [title, text] = [message(`job.${job}.title`), message(`job.${job}.text`)];
      const lines = cellsOf(inset(place, 4, 3), 1, 3);
      sheet.text(teamTitle(team), at(lines, 0), { size: 'small', colour: SOFT_INK, middle: true });
      sheet.text(title, at(lines, 1), { size: 'title', face: 'display', colour: COLOUR, middle: true });
      sheet.text(text, at(lines, 2), { size: book.large ? 'small' : 'body', middle: true });
    });
  });
}

export function drawScreen(book: Book, team: number): void {
  const title = message('screen.title', { team: teamTitle(team) });
  book.page({ title, note: message('screen.note'), landscape: true }, (sheet) => {
    const { width, height, wing, slope } = SCREEN_SIZE;
    const { x, y } = sheet.area;
    const [left, rest] = splitLeft({ x, y, width, height }, wing);
    const [middle, right] = splitLeft(rest, width - 2 * wing);
    sheet.cut(`M${x} ${y + slope}L${middle.x} ${y}H${right.x}l${wing} ${slope}V${y + height}H${x}Z`);
    sheet.fold(leftEdge(middle) + leftEdge(right));

    drawReminder(sheet, inset(left, 6, slope + 12), 'say');
    drawReminder(sheet, inset(right, 6, slope + 12), 'never');
    sheet.path(outline(inset(middle, 5), 3), { stroke: COLOUR, width: 0.4 });
    const [name, underName] = splitTop(inset(middle, 10, 22), 14, 12);
    const [pieces, underPieces] = splitTop(underName, 22, 14);
    const [steps, slip] = splitTop(underPieces, 8, 6);
    sheet.text(teamTitle(team), name, { size: 32, face: 'display', colour: COLOUR, align: 'centre', middle: true });
    scatterPieces(sheet, pieces);
    sheet.text(message('screen.steps'), steps, { size: 'heading', face: 'bold', align: 'centre' });
    sheet.text(message('screen.slip'), slip, { size: 'heading', align: 'centre' });
  });
}

function drawReminder(sheet: Sheet, within: Rect, side: 'say' | 'never'): void {
  const [heading, words] = splitTop(within, 8, 5);
  sheet.text(message(`screen.${side}.title`), heading, { size: 26, face: 'display', colour: COLOUR });
  sheet.text(message(`screen.${side}.text`), words, { size: 'heading' });
}
