/** What stands on a team's table: a grid, pieces, job cards and a screen. */

import { at, range } from '#base';
import {
  around,
  type Book,
  cellsOf,
  centreOf,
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
import { type Piece, SIZES } from '../cards/grid.ts';
import { type Design, hasNames, longerSide } from './design.ts';
import { drawGrid, drawPiece, drawWords, gridIn, labelGrid, scatterPieces, teamTitle } from './drawing.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

const JOBS = ['director', 'builder'] as const;

const GRID_SIDE = 168;
/** For grids from the smallest to the largest, whose squares are 56 to 28 mm. */
const PIECE_SIDES = { usual: [35, 28, 28, 25], large: [44, 33, 30, 25] };
/** The job cards take the rest of a page's width. */
const PIECES_WIDTH = 105;

const GRID_MARGIN = 9;
const SCREEN_SIZE = { width: 254, height: 145, wing: 62, slope: 22 };

export function drawTeamGrid(book: Book, design: Design, team: number): void {
  book.page({ title: teamTitle(team) }, (sheet) => {
    const { area } = sheet;
    const room = { x: area.x + GRID_MARGIN, y: area.y + 52, ...square(GRID_SIDE) };
    const grid = { ...gridIn(room, design), y: room.y };
    const top = { ...room, y: area.y + 10, height: 28 };
    const betweenArrows = { ...top, x: top.x + 35, width: top.width - 70 };
    sheet.text(message('top'), betweenArrows, { size: 104, face: 'display', align: 'centre', middle: true });
    for (const x of [top.x + 21, top.x + top.width - 21]) {
      sheet.path(`M${x} ${top.y + 26}v-24m-9 9l9 -9l9 9`, { stroke: COLOUR, width: 2.2 });
    }
    labelGrid(sheet, design, grid, GRID_MARGIN, 'heading');
    drawGrid(sheet, design, grid, {}, book.large ? 1.2 : 0.6);
  });
}

export function drawPieces(book: Book, design: Design, teams: number): void {
  const { pieces } = design.size;
  const side = at(book.large ? PIECE_SIDES.large : PIECE_SIDES.usual, longerSide(design) - SIZES.side.min);
  const rows = Math.ceil(pieces.length / Math.floor(PIECES_WIDTH / side));
  const columns = Math.ceil(pieces.length / rows);
  const jobsHeight = JOBS.length * side;
  const height = Math.max(rows * side, jobsHeight) + 2;
  const heading = { title: message('pieces.title'), note: message('pieces.note') };
  book.tiles(heading, { width: 185, height }, range(teams), (sheet, tile, team) => {
    const [left, jobs] = splitLeft({ ...tile, height: jobsHeight }, columns * side, 5);
    const block = { ...left, height: rows * side };
    sheet.cut(lattice(block, columns, rows) + lattice(jobs, 1, JOBS.length));
    const places = cellsOf(block, columns, rows);
    for (const [index, piece] of pieces.entries()) drawCutout(sheet, design, piece, inset(at(places, index), 1.5));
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

/** A piece over its name, in a kit that has names. */
function drawCutout(sheet: Sheet, design: Design, piece: Piece, within: Rect): void {
  const [above, label] = splitTop(within, within.height * (hasNames(design) ? 0.73 : 1), 0.6);
  drawPiece(sheet, design, piece, around(centreOf(above), square(above.height)));
  const name = design.names[piece];
  if (name !== undefined) drawWords(sheet, name, label, { size: 'heading', face: 'bold', align: 'centre' });
}

export function drawScreen(book: Book, design: Design, team: number): void {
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
    scatterPieces(sheet, design, pieces);
    sheet.text(message('screen.steps'), steps, { size: 'heading', face: 'bold', align: 'centre' });
    sheet.text(message('screen.slip'), slip, { size: 'heading', align: 'centre' });
  });
}

function drawReminder(sheet: Sheet, within: Rect, side: 'say' | 'never'): void {
  const [heading, words] = splitTop(within, 8, 5);
  sheet.text(message(`screen.${side}.title`), heading, { size: 26, face: 'display', colour: COLOUR });
  sheet.text(message(`screen.${side}.text`), words, { size: 'heading' });
}
