import { at, range } from '#base';
import { type Book, cellsOf, inset, type Picture, splitTop } from '#print';
import { tribesIn } from '../rules/options.ts';
import { RESOURCES } from '../rules/pieces.ts';
import { drawCubes } from './counters.ts';
import { allArms, drawChest, drawDie, drawEmblem, drawMeeple } from './drawing.ts';
import { drawBoxes, drawScreen } from './folding.ts';
import type { KitOptions } from './kit.ts';
import { drawBoard, drawResourceMat, drawTribeMat } from './mats.ts';
import { message } from './messages/index.ts';
import { sectionsOf } from './rules.ts';

export function draw(book: Book, options: KitOptions): void {
  const pictures: Partial<Record<string, Picture>> = { setUp: resourceKey, gather: twoAgainstOne, tribute: drawChest };
  book.rules({
    lead: message('rules.lead', { tribes: options.tribes }),
    banner: allArms(tribesIn(options)),
    sections: sectionsOf(options).map((section) => ({ ...section, picture: pictures[section.id] })),
    credit: message('rules.credit'),
  });
  drawResourceMat(book, options);
  drawTribeMat(book, options);
  drawCubes(book, options);
  for (const seat of range(options.players)) drawBoard(book, seat, options);
  for (const seat of range(options.players)) drawScreen(book, seat, options);
  drawBoxes(book, options);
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
