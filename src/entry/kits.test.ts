import { beforeAll, describe, expect, test } from 'vitest';
import { inset } from '../print/geometry.ts';
import { cutsOn, EDITIONS, holds, overlap, printed } from '../print/testing/read.ts';
import { games } from './games.ts';
import { kits } from './kits.ts';

const SIZES = { a4: [210, 297], letter: [215.9, 279.4] };
const CREDITS = {
  blueprints: 'Yves Tourigny',
  borderlords: 'dailyboardgame.blogspot.com',
  'borrowed-blueprint': 'Round & Revel',
};
/** The options that make the longest notes and the fullest pages. */
const FULLEST = {
  blueprints: { buildingSize: '8', rounds: '6', poolSize: '12', bag: '9,9,9,15', glassPoints: '10,20,30,40,50,60' },
  borderlords: { rewards: '40,30,20,10', meeples: '9', supply: '99', leftoversStay: 'false', openTribute: 'true' },
  'borrowed-blueprint': { teams: '10', fresh: '6', grade: 'medium', seed: 'W'.repeat(20) },
};
/** Letter has the same room as A4, so each translation is tried in one of them. */
const TRANSLATED = ['fr', 'es'].flatMap((language) =>
  [false, true].map((large) => ({ paper: 'letter', large, language })),
);

test('every game has a kit', () => {
  expect(kits.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
});

describe.each(
  kits.flatMap((kit) => [...EDITIONS, ...TRANSLATED].map((edition) => ({ kit, language: 'en', ...edition }))),
)('$kit.id on $paper, large: $large, in $language', ({ kit, paper, large, language }) => {
  let pages = [];
  beforeAll(async () => {
    pages = await printed(kit, { paper, large, language, ...(paper === 'letter' && FULLEST[kit.id]) });
  });
  const faults = (find) => pages.flatMap((page) => find(page).map((fault) => ({ page: page.title, fault })));
  const clashes = (marks) => marks.filter((a) => marks.some((b) => a !== b && overlap(a, b)));

  test('every page is the size of the paper', () => {
    const sizeOf = ({ width, height }) => [width, height].map((side) => Math.round(side * 10) / 10).sort();
    expect(pages.map(sizeOf)).toEqual(pages.map(() => SIZES[paper]));
  });

  test('nothing is within 12 mm of an edge, and nothing is a bitmap', () => {
    const isOutside = (page, mark) => !holds(inset({ ...page, x: 0, y: 0 }, 12), mark);
    expect(faults((page) => [...page.texts, ...page.paths].filter((mark) => isOutside(page, mark)))).toEqual([]);
    expect(pages.filter(({ images }) => images > 0)).toEqual([]);
  });

  test(`all text has its glyphs, and is at least ${large ? 14 : 8.5} points`, () => {
    expect(faults(({ texts }) => texts.filter(({ lacksGlyph }) => lacksGlyph))).toEqual([]);
    const isInSmallPicture = (page, text) => !large && page === pages[0] && text.length === 1;
    const isSmall = (page, { text, points }) => points < (large ? 14 : 8.5) && !isInSmallPicture(page, text);
    expect(faults((page) => page.texts.filter((line) => isSmall(page, line)))).toEqual([]);
  });

  test('no text runs into other text, and no part to cut out into another', () => {
    expect(faults((page) => [...clashes(page.texts), ...clashes(cutsOn(page))])).toEqual([]);
  });

  test("the first page credits the game's source", () => {
    expect(pages[0].text).toContain(CREDITS[kit.id]);
  });
});

test.each([
  ['borderlords', { tribes: '3', supplyDice: '1', favouredValue: '3' }, /three tribes.*roll one die and.*worth 3,/],
  [
    'borderlords',
    { players: '3', rewards: 'ranked', leftoversStay: 'false' },
    /back to the supply.*pays 3 and 2 points/,
  ],
  [
    'blueprints',
    { woodPoints: '3', skyscraperValue: '5', bag: '8,8,4,8' },
    /scores 3 for every.*Skyscraper \(5\).*4 stone/,
  ],
])('the kit of %s follows %j', async (id, options, rules) => {
  const pages = await printed(
    kits.find((kit) => kit.id === id),
    options,
  );
  expect(pages.map(({ text }) => text).join(' ')).toMatch(rules);
});
