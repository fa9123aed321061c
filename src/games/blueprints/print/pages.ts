import { at, range } from '../../../base/lists.ts';
import { cellsOf, inset } from '../../../print/geometry.ts';
import type { Book, Picture } from '../../../print/kit.ts';
import { leftEdge } from '../../../print/paths.ts';
import { PRIZE_MARKS } from '../art/marks.ts';
import { listing } from '../listing.ts';
import { MATERIALS, type Material } from '../rules/dice.ts';
import { USUAL_OPTIONS } from '../rules/options.ts';
import { PRIZES } from '../rules/scoring.ts';
import { NAMES } from '../ui/wording.ts';
import { elevation } from './elevation.ts';
import { COLOUR } from './kit.ts';
import { AID, PAD } from './wording.ts';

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
  const { title, lead, bonus, awards, prizes, ties, credit } = AID;
  const materials = MATERIALS.map((material) => ({
    title: NAMES[material],
    text: AID[material],
    picture: elevation(EXAMPLES[material], material),
  }));
  const sections = [
    ...materials,
    { title: NAMES.bonus, text: bonus },
    awards,
    { ...prizes, picture: prizeMarks },
    ties,
  ];
  book.rules({ title, lead, sections, credit });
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
    { cells: [PAD.round(round)], strong: true },
    ...[...MATERIALS, 'bonus' as const].map((line) => ({ cells: [NAMES[line]] })),
    { cells: [PAD.building] },
    { cells: [PAD.honours] },
  ]);
  const rows = [{ cells: [PAD.players] }, ...rounds, { cells: [PAD.total], strong: true }];
  const widths = [1.75, ...range(listing.players.max).map(() => 1)];
  book.page(PAD, (sheet) => {
    const pads = cellsOf(inset(sheet.area, 0.5), book.large ? 1 : 2, 1, 8);
    for (const pad of pads) sheet.table(rows, pad, widths);
    for (const pad of pads.slice(1)) sheet.cut(leftEdge({ ...pad, x: pad.x - 4 }));
  });
}
