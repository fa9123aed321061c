/** The screens' own art, in tints that spare ink. Each picture is as large as fits in the middle of its rectangle. */

import { at, pipsOf } from '#base';
import type { Seat } from '#engine';
import {
  around,
  cellsOf,
  centreOf,
  circle,
  outline,
  type Picture,
  type Rect,
  type Sheet,
  square,
  tint,
  WHITE,
} from '#print';
import { armsOf } from '../art/beasts.ts';
import { CHEST_BODY, SHUT_LID } from '../art/chest.ts';
import { EMBLEMS } from '../art/emblems.ts';
import { INK, type Layer } from '../art/layers.ts';
import { MEEPLE } from '../art/meeple.ts';
import type { Resource, Tribe } from '../rules/pieces.ts';

export const CENTRED = { align: 'centre', middle: true } as const;

export const SEAT_COLOURS = ['#b93a24', '#1f66ad', '#2b7a45', '#84479f'];

/** Lets `draw` work in the coordinates of a picture's own frame. */
function fitted(sheet: Sheet, within: Rect, frame: Rect, draw: () => void): void {
  const scale = Math.min(within.width / frame.width, within.height / frame.height);
  const [to, from] = [centreOf(within), centreOf(frame)];
  sheet.placed({ x: to.x - from.x * scale, y: to.y - from.y * scale, scale }, draw);
}

/** Layers that can be seen through are only light and shade, and are left out. */
function drawLayers(sheet: Sheet, layers: readonly Layer[]): void {
  for (const { path, fill, line } of layers.filter((layer) => layer.fill?.length !== '#rrggbbaa'.length)) {
    sheet.path(path, {
      fill: fill && (fill === INK ? INK : tint(fill, 0.36)),
      stroke: line ? INK : undefined,
      width: line,
    });
  }
}

export function drawArms(sheet: Sheet, tribe: Tribe, within: Rect): void {
  fitted(sheet, within, { x: -50, y: 0, width: 100, height: 118 }, () => drawLayers(sheet, armsOf(tribe)));
}

export function allArms(tribes: readonly Tribe[]): Picture {
  return (sheet, within) =>
    cellsOf(within, tribes.length, 1, 3).forEach((place, index) => {
      drawArms(sheet, at(tribes, index), place);
    });
}

export function drawChest(sheet: Sheet, within: Rect): void {
  fitted(sheet, within, { x: -48, y: 11, width: 96, height: 73 }, () =>
    drawLayers(sheet, [...CHEST_BODY, ...SHUT_LID]),
  );
}

export function drawEmblem(sheet: Sheet, resource: Resource, within: Rect): void {
  const { path, shaded, mark } = EMBLEMS[resource];
  fitted(sheet, within, { x: -12, y: 0, ...square(24) }, () => sheet.path(path, { fill: mark === INK ? INK : shaded }));
}

export function tintOf(resource: Resource, strength: number): string {
  return tint(EMBLEMS[resource].colour, strength);
}

export function drawMeeple(sheet: Sheet, seat: Seat, within: Rect): void {
  const colour = at(SEAT_COLOURS, seat);
  fitted(sheet, within, { x: 0, y: 0, ...square(24) }, () =>
    sheet.path(MEEPLE, { fill: tint(colour, 0.25), stroke: colour, width: 0.9 }),
  );
}

export function drawDie(sheet: Sheet, value: number, within: Rect): void {
  const face = around({ x: 5, y: 5 }, square(10));
  fitted(sheet, within, face, () => {
    sheet.path(outline(face, 2), { fill: WHITE, stroke: INK, width: 0.45 });
    const pips = pipsOf(value).map(([x, y]) => circle({ x: x * 10, y: y * 10 }, 0.95));
    sheet.path(pips.join(''), { fill: INK });
  });
}
