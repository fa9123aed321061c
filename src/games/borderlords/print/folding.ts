/** What stands up: tribute boxes and screens. */

import { at, range, type Text } from '#base';
import type { Seat } from '#engine';
import {
  around,
  type Book,
  centreOf,
  inset,
  leftEdge,
  outline,
  type Rect,
  type Sheet,
  SOFT_INK,
  splitLeft,
  splitTop,
  tint,
} from '#print';
import { nameOf } from '../rules/names.ts';
import { tribesIn } from '../rules/options.ts';
import { allArms, CENTRED, drawArms, drawMeeple, SEAT_COLOURS } from './drawing.ts';
import { COLOUR, type KitOptions } from './kit.ts';
import { message } from './messages/index.ts';
import { netOf } from './net.ts';
import { remindersOf } from './rules.ts';
import { SCREEN_SIZE, sizesOf } from './sizes.ts';

const GLUE_STYLE = { ...CENTRED, size: 'small', colour: SOFT_INK } as const;
/** How much lower a wing is at its far end. */
const WING_DROP = 30;

export function drawBoxes(book: Book, options: KitOptions): void {
  const net = netOf(sizesOf(book).box);
  const { front, back, left, right, lid } = net.faces;
  const boxes = range(options.players).flatMap((seat) => tribesIn(options).map((tribe) => ({ seat, tribe })));
  const heading = { title: message('boxes.title'), note: message('boxes.note'), landscape: book.large };
  book.tiles(heading, net, boxes, (sheet, tile, { seat, tribe }) =>
    sheet.placed(tile, () => {
      const colour = at(SEAT_COLOURS, seat);
      for (const wall of [front, back, left, right]) {
        sheet.path(outline(inset(wall, 1.5), 1), { stroke: colour, width: 0.4 });
      }
      sheet.cut(net.cut);
      sheet.fold(net.fold);
      for (const tab of net.tabs) sheet.text(message('glue'), tab, GLUE_STYLE);
      sheet.text(nameOf(tribe), inset(front, 2), { ...CENTRED, size: 'heading', face: 'display' });
      turned(sheet, back, 180, (wall) =>
        sheet.text(message('player', { number: seat + 1 }), wall, { ...CENTRED, face: 'bold', colour }),
      );
      turned(sheet, left, -90, (wall) => drawMeeple(sheet, seat, wall));
      turned(sheet, right, 90, (wall) => drawMeeple(sheet, seat, wall));
      drawArms(sheet, tribe, inset(lid, 2.5));
    }),
  );
}

export function drawScreen(book: Book, seat: Seat, options: KitOptions): void {
  const { front, wing, height, tab } = SCREEN_SIZE;
  const number = seat + 1;
  const colour = at(SEAT_COLOURS, seat);

  book.page({ title: message('screen.title', { number }), note: message('screen.note'), landscape: true }, (sheet) => {
    const panel = { ...around(centreOf(sheet.area), { width: front, height }), y: sheet.area.y };
    const { x, y } = panel;
    sheet.cut(`M${x} ${y}h${front}l${tab} ${tab}v${height - 2 * tab}l${-tab} ${tab}H${x}l${-tab} ${-tab}V${y + tab}Z`);
    sheet.fold(leftEdge(panel) + leftEdge({ ...panel, x: x + front }));
    for (const left of [x - tab, x + front])
      sheet.text(message('glue'), { x: left, y, width: tab, height }, GLUE_STYLE);
    sheet.path(outline(inset(panel, 6), 3), { stroke: colour, width: 0.8 });
    sheet.path(outline(inset(panel, 8), 2), { stroke: tint(colour, 0.6) });
    const [name, arms] = splitTop(inset(panel, 16, 24), 26, 6);
    sheet.text(message('player', { number }), name, { ...CENTRED, size: 48, face: 'display', colour });
    allArms(tribesIn(options))(sheet, arms);
  });

  book.page({ title: message('wings.title', { number }), note: message('wings.note'), landscape: true }, (sheet) => {
    const { x, y } = sheet.area;
    const [left, right] = splitLeft({ x: x + 0.5, y, width: 2 * wing + 4, height }, wing, 4);
    sheet.cut(`M${left.x} ${y + WING_DROP}l${wing} ${-WING_DROP}v${height}h${-wing}Z`);
    sheet.cut(`M${right.x} ${y}l${wing} ${WING_DROP}V${y + height}h${-wing}Z`);
    const { round, end } = remindersOf(options);
    drawReminder(sheet, left, round);
    drawReminder(sheet, right, end);
  });
}

function drawReminder(sheet: Sheet, wing: Rect, { title, text }: { title: Text; text: Text }): void {
  const [heading, words] = splitTop(splitTop(inset(wing, 10), WING_DROP + 4)[1], 8, 6);
  sheet.text(title, heading, { size: 26, face: 'display', colour: COLOUR });
  sheet.text(text, words, { size: 17 });
}

/** Draws on a wall so that it is upright once the box is folded. */
function turned(sheet: Sheet, wall: Rect, turn: number, draw: (within: Rect) => void): void {
  const upright = { width: Math.max(wall.width, wall.height), height: Math.min(wall.width, wall.height) };
  sheet.placed({ ...centreOf(wall), turn }, () => draw(inset(around({ x: 0, y: 0 }, upright), 3)));
}
