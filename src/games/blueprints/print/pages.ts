import { at, isSame, range, sentences, series, type Text } from '#base';
import { type Book, cellsOf, inset, leftEdge, type Picture } from '#print';
import { PRIZE_MARKS } from '../art/marks.ts';
import { listing } from '../listing.ts';
import { AWARD_VALUES } from '../rules/awards.ts';
import { deckFor } from '../rules/deck.ts';
import type { Material } from '../rules/dice.ts';
import { bagInWords, nameOf } from '../rules/names.ts';
import { materialsIn, type Options, USUAL_OPTIONS } from '../rules/options.ts';
import { type Line, PRIZE_THRESHOLDS, PRIZES, type Prize, prizesWithinReach, prizeValueOf } from '../rules/scoring.ts';
import { isGlassFaceValue, recycledTable } from '../rules/tables.ts';
import { elevation } from './elevation.ts';
import { COLOUR, type KitOptions } from './kit.ts';
import { message } from './messages/index.ts';

const EXAMPLES: Readonly<Record<Material, string>> = {
  glass: 'G3 W1G6 .',
  wood: 'G1 W3S4 .',
  stone: 'S1S2S4 . .',
  recycled: 'R1 R3R5 .',
};

const ROUNDS_ON_A_PAD = 3;

export function draw(book: Book, chosen: KitOptions): void {
  const options = { ...USUAL_OPTIONS, ...chosen };
  drawAid(book, options);
  for (let first = 0; first < options.rounds; first += ROUNDS_ON_A_PAD)
    drawPad(book, range(options.rounds).slice(first, first + ROUNDS_ON_A_PAD), linesIn(options));
}

function linesIn(options: Options): Line[] {
  return options.bonus > 0 ? [...materialsIn(options), 'bonus'] : materialsIn(options);
}

/** What players must be told who know the game from its box. */
function changesIn(options: Options): Text[] {
  const { buildingSize: dice, poolSize, bag } = options;
  const isResized = dice !== USUAL_OPTIONS.buildingSize;
  return [
    ...(isResized ? [message('change.size', { dice, cards: series(deckFor(options)) })] : []),
    ...(poolSize === null ? [] : [message('change.pool', { dice: poolSize })]),
    ...(isSame(bag, USUAL_OPTIONS.bag) ? [] : [message('change.bag', { dice: bagInWords(options) })]),
  ];
}

function drawAid(book: Book, options: Options): void {
  const { glassPoints, woodPoints, stonePoints, bonus } = options;
  const { gold, silver, bronze } = AWARD_VALUES;
  const isFaceValue = isGlassFaceValue(options);
  const figures = {
    glass: series(glassPoints.map(String)),
    wood: woodPoints,
    stone: series(stonePoints.map((points, floor) => message('aid.floor', { points, floor }))),
    recycled: series(recycledTable(options).map((points, index) => message('aid.set', { points, dice: index + 1 }))),
    bonus,
  };
  const offered = prizesWithinReach(options);
  const prizes = offered.map((prize) =>
    message(`prize.${prize}`, { count: PRIZE_THRESHOLDS[prize], value: prizeValueOf(prize, options) }),
  );
  const sections = [
    ...linesIn(options).map((line) => ({
      title: nameOf(line),
      text: message(`line.${line}`, { points: figures[line], isFaceValue }),
      picture: line === 'bonus' ? undefined : elevation(EXAMPLES[line], line),
    })),
    { title: message('aid.awardsTitle'), text: message('aid.awards', { gold, silver, bronze }) },
    ...(prizes.length === 0
      ? []
      : [
          {
            title: message('aid.prizesTitle'),
            text: prizes.reduce((lines, prize) => message('aid.lines', { lines, prize }), message('aid.prizes')),
            picture: marksOf(offered),
          },
        ]),
    { title: message('aid.tiesTitle'), text: message('aid.ties') },
  ];
  book.rules({ title: message('aid.title'), lead: message('aid.lead'), sections, credit: message('aid.credit') });
  const changes = changesIn(options);
  if (changes.length > 0)
    book.page(
      { title: message('change.title') },
      (sheet) => void sheet.text(sentences(changes), sheet.area, { size: 'heading' }),
    );
}

function marksOf(prizes: readonly Prize[]): Picture {
  return (sheet, within) => {
    const cells = cellsOf(within, PRIZES.length, 1);
    prizes.forEach((prize, index) => {
      const { x, y, width } = at(cells, index);
      sheet.placed({ x, y: y + 4, scale: width / 24 }, () =>
        sheet.path(PRIZE_MARKS[prize], { stroke: COLOUR, width: 0.9 }),
      );
    });
  };
}

/** Two games to a page, or one in large print. */
function drawPad(book: Book, numbers: readonly number[], lines: readonly Line[]): void {
  const rounds = numbers.flatMap((round) => [
    { cells: [message('pad.round', { round: round + 1 })], strong: true },
    ...lines.map((line) => ({ cells: [nameOf(line)] })),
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
