import { at, range } from '#base';
import { type Book, cellsOf, inset, type Picture, splitTop } from '#print';
import { RESOURCES } from '../rules/pieces.ts';
import { drawCubes } from './counters.ts';
import { drawAllArms, drawChest, drawDie, drawEmblem, drawMeeple } from './drawing.ts';
import { drawBoxes, drawScreen } from './folding.ts';
import type { KitOptions } from './kit.ts';
import { drawBoard, drawResourceMat, drawTribeMat } from './mats.ts';
import { message } from './messages/index.ts';

const SECTIONS = ['setUp', 'supply', 'place', 'gather', 'tribute', 'end', 'ranked'] as const;

export function draw(book: Book, { players }: KitOptions): void {
  const pictures: Partial<Record<string, Picture>> = { setUp: resourceKey, gather: twoAgainstOne, tribute: drawChest };
  const sections = SECTIONS.map((section) => ({
    title: message(`rules.${section}.title`),
    text: message(`rules.${section}.text`),
    picture: pictures[section],
  }));
  book.rules({ lead: message('rules.lead'), banner: drawAllArms, sections, credit: message('rules.credit') });
  drawResourceMat(book);
  drawTribeMat(book);
  drawCubes(book);
  for (const seat of range(players)) drawBoard(book, seat);
  for (const seat of range(players)) drawScreen(book, seat);
  drawBoxes(book, players);
}

/** Each resource over its die face. */
const resourceKey: Picture = (sheet, within) => {
  const places = cellsOf({ ...within, height: 15 }, RESOURCES.length, 2, 1.2);
  RESOURCES.forEach((resource, index) => {
    drawEmblem(sheet, resource, at(places, index));
    drawDie(sheet, index + 1, at(places, RESOURCES.length + index));
  });
};

/** Three meeples, each under two wheat, and the two that stay. */
const twoAgainstOne: Picture = (sheet, within) => {
  cellsOf({ ...within, height: 18 }, 4, 1, 2).forEach((column, index) => {
    const [cubes, meeple] = splitTop(column, column.height / 2);
    const seat = [0, 0, 1][index];
    for (const place of cellsOf(cubes, 2, 1)) drawEmblem(sheet, 'wheat', inset(place, -0.8));
    if (seat !== undefined) drawMeeple(sheet, seat, meeple);
  });
};
