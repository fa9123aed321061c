import { at, range, series } from '#base';
import { type Book, cellsOf, inset, leftEdge, type Picture } from '#print';
import { PRIZE_MARKS } from '../art/marks.ts';
import { listing } from '../listing.ts';
import { AWARD_VALUES } from '../rules/awards.ts';
import type { Material } from '../rules/dice.ts';
import { nameOf } from '../rules/names.ts';
import { USUAL_OPTIONS } from '../rules/options.ts';
import { LINES, PRIZE_THRESHOLDS, PRIZES } from '../rules/scoring.ts';
import { elevation } from './elevation.ts';
import { COLOUR } from './kit.ts';
import { message } from './messages/index.ts';

const EXAMPLES: Readonly<Record<Material, string>> = {
  glass: 'G3 W1G6 .',
  wood: 'G1 W3S4 .',
  stone: 'S1S2S4 . .',
  recycled: 'R1 R3R5 .',
};

export function draw(book: Book): void {
  drawAid(book);
  drawPad(book);
}

function drawAid(book: Book): void {
  const { woodPoints, stonePoints, recycledPoints, bonus, prizeValue: value } = USUAL_OPTIONS;
  const { gold, silver, bronze } = AWARD_VALUES;
  const { skyscraper, integrity, geometer, materials } = PRIZE_THRESHOLDS;
  const figures = {
    glass: '',
    wood: woodPoints,
    stone: series(stonePoints.map((points, floor) => message('aid.floor', { points, floor }))),
    recycled: series(recycledPoints.map((points, index) => message('aid.set', { points, dice: index + 1 }))),
    bonus,
  };
  const sections = [
    ...LINES.map((line) => ({
      title: nameOf(line),
      text: message(`line.${line}`, { points: figures[line] }),
      picture: line === 'bonus' ? undefined : elevation(EXAMPLES[line], line),
    })),
    { title: message('aid.awardsTitle'), text: message('aid.awards', { gold, silver, bronze }) },
    {
      title: message('aid.prizesTitle'),
      text: message('aid.prizes', { value, skyscraper, integrity, geometer, materials }),
      picture: prizeMarks,
    },
    { title: message('aid.tiesTitle'), text: message('aid.ties') },
  ];
  book.rules({ title: message('aid.title'), lead: message('aid.lead'), sections, credit: message('aid.credit') });
}

const prizeMarks: Picture = (sheet, within) => {
  cellsOf(within, PRIZES.length, 1).forEach(({ x, y, width }, index) => {
    sheet.placed({ x, y: y + 4, scale: width / 24 }, () =>
      sheet.path(PRIZE_MARKS[at(PRIZES, index)], { stroke: COLOUR, width: 0.9 }),
    );
  });
};

/** Two games to a page, or one in large print. */
function drawPad(book: Book): void {
  const rounds = range(USUAL_OPTIONS.rounds).flatMap((round) => [
    { cells: [message('pad.round', { round: round + 1 })], strong: true },
    ...LINES.map((line) => ({ cells: [nameOf(line)] })),
    { cells: [message('pad.building')] },
    { cells: [message('pad.honours')] },
  ]);
  const rows = [{ cells: [message('pad.players')] }, ...rounds, { cells: [message('pad.total')], strong: true }];
  const widths = [1.75, ...range(listing.players.max).map(() => 1)];
  book.page({ title: message('pad.title'), note: message('pad.note') }, (sheet) => {
    const pads = cellsOf(inset(sheet.area, 0.5), book.large ? 1 : 2, 1, 8);
    for (const pad of pads) sheet.table(rows, pad, widths);
    for (const pad of pads.slice(1)) sheet.cut(leftEdge({ ...pad, x: pad.x - 4 }));
  });
}
