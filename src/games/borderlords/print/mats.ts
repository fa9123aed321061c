/** What lies flat: the two mats, and each player's board. */

import { at, type Text } from '#base';
import type { Seat } from '#engine';
import {
  around,
  type Book,
  cellsOf,
  centreOf,
  inset,
  outline,
  type Rect,
  type Sheet,
  SOFT_INK,
  splitLeft,
  splitTop,
  square,
  tint,
} from '#print';
import { nameOf } from '../rules/names.ts';
import { tribesIn } from '../rules/options.ts';
import { RESOURCES, type Resource, TRIBES } from '../rules/pieces.ts';
import { drawMeeples } from './counters.ts';
import { CENTRED, drawArms, drawDie, drawEmblem, SEAT_COLOURS, tintOf } from './drawing.ts';
import { COLOUR, type KitOptions } from './kit.ts';
import { message } from './messages/index.ts';
import { BOARD_SIZE, sizesOf } from './sizes.ts';

const LABEL_HEIGHT = 12;

/** From the board's top left corner. */
const BOX_SPACES = cellsOf({ x: 2, y: 14, width: 181, height: 44 }, TRIBES.length, 1, 1.5);
const MEEPLE_SPACES = cellsOf({ x: 2, y: 60, width: 181, height: 106 }, 3, 2, 2);

export function drawResourceMat(book: Book, { supplyDice, leftoversStay }: KitOptions): void {
  book.page(
    { title: message('resourceMat.title'), note: message('resourceMat.note', { supplyDice, leftoversStay }) },
    (sheet) => {
      cellsOf(inset(sheet.area, 0.5), 2, 3, 4).forEach((space, index) => {
        const label = drawResourceSpace(sheet, at(RESOURCES, index), space, 16, COLOUR);
        drawDie(sheet, index + 1, { ...label, x: label.x + label.width - label.height, width: label.height });
      });
    },
  );
}

export function drawTribeMat(book: Book, options: KitOptions): void {
  const { cube, meeple } = sizesOf(book);
  book.page({ title: message('tribeMat.title'), note: message('tribeMat.note'), landscape: true }, (sheet) => {
    const columns = cellsOf(inset(sheet.area, 0.5), TRIBES.length, 1, 3);
    tribesIn(options).forEach((tribe, index) => {
      const column = at(columns, index);
      const [arms, underArms] = splitTop(inset(column, 4, 6), 48, 4);
      const [name, slots] = splitTop(underArms, 8, 6);
      const [favoured, ally] = splitTop(slots, slots.height / 2);
      sheet.path(outline(column, 3), { stroke: COLOUR, width: 0.5 });
      drawArms(sheet, tribe, arms);
      sheet.text(nameOf(tribe), name, { ...CENTRED, size: 24, face: 'display', colour: COLOUR });
      drawSlot(sheet, message('tribeMat.favoured'), favoured, cube);
      drawSlot(sheet, message('tribeMat.ally'), ally, meeple);
    });
  });
}

export function drawBoard(book: Book, seat: Seat, options: KitOptions): void {
  const colour = at(SEAT_COLOURS, seat);
  const number = seat + 1;
  book.page({ title: message('board.title', { number }), note: message('board.note') }, (sheet) =>
    sheet.placed({ x: sheet.area.x + 0.5, y: sheet.area.y }, () => {
      const board = { x: 0, y: 0, ...BOARD_SIZE };
      sheet.cut(outline(board));
      const [title] = splitTop(board, 14);
      sheet.text(message('player', { number }), title, { ...CENTRED, size: 'title', face: 'display', colour });
      tribesIn(options).forEach((tribe, index) => {
        const space = at(BOX_SPACES, index);
        const [arms, name] = splitTop(space, space.width);
        sheet.path(outline(space, 2), { stroke: colour, width: 0.5 });
        drawArms(sheet, tribe, { ...inset(arms, 3), y: arms.y + 4.5 });
        sheet.text(nameOf(tribe), name, { ...CENTRED, size: 'heading', face: 'display' });
      });
      drawMeeples(sheet, seat, { x: 0, y: board.height + 8 }, sizesOf(book).meeple, options.meeples);
      MEEPLE_SPACES.forEach((space, index) => {
        drawResourceSpace(sheet, at(RESOURCES, index), space, LABEL_HEIGHT, colour);
      });
    }),
  );
}

/** Gives the strip that holds its name. */
function drawResourceSpace(sheet: Sheet, resource: Resource, space: Rect, labelHeight: number, stroke: string): Rect {
  const [band] = splitTop(space, labelHeight);
  const label = inset(band, 3, labelHeight / 6);
  const [emblem, name] = splitLeft(label, label.height, 2.5);
  sheet.path(outline(inset(band, 1), 1.5), { fill: tintOf(resource, resource === 'cloth' ? 1 : 0.18) });
  sheet.path(outline(space, 2.5), { stroke, width: 0.5 });
  drawEmblem(sheet, resource, emblem);
  sheet.text(nameOf(resource), name, { size: labelHeight * 1.45, face: 'display', middle: true });
  return label;
}

function drawSlot(sheet: Sheet, name: Text, within: Rect, counter: number): void {
  const [label, room] = splitTop(within, 6);
  sheet.text(name, label, { colour: SOFT_INK, align: 'centre' });
  sheet.path(outline(around(centreOf({ ...room, height: counter + 4 }), square(counter + 4)), 2), {
    stroke: tint(COLOUR, 0.7),
  });
}
