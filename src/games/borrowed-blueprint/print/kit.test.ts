import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { centreOf, inset, splitTop } from '../../../print/geometry.ts';
import { cutsOn, EDITIONS, holds, overlap, pdfOf, printed, readPdf, titled } from '../../../print/testing/read.ts';
import { CLASSIC_DECK } from '../cards/deck.ts';
import { gradeOf } from '../cards/fresh.ts';
import { CLASSIC, sizeOf } from '../cards/grid.ts';
import { sizeOfPack } from '../cards/pack.ts';
import { printedDeck } from '../cards/printed.ts';
import { readBlueprintPack } from '../cards/read-pack.ts';
import { PETS } from '../testing/packs.ts';
import { kit } from './kit.ts';

const PIECES = CLASSIC.pieces;

const isSquare = ({ width, height }) => Math.abs(width - height) < 0.01;
const gridIn = (paths) => paths.toSorted((a, b) => b.width * b.height - a.width * a.height)[0];

function cellUnder(grid, letter, { columns, rows } = CLASSIC) {
  const { x, y } = centreOf(letter);
  return (
    'ABCDEF'[Math.floor((columns * (x - grid.x)) / grid.width)] + (1 + Math.floor((rows * (y - grid.y)) / grid.height))
  );
}

/** Each card as a director would read it. */
function cardsOn(pages, size) {
  return titled(pages, 'Cards').flatMap((page) =>
    cutsOn(page).map((tile) => {
      const [back, face] = splitTop(tile, tile.height / 2);
      const texts = page.texts.filter((text) => holds(face, text));
      const grid = gridIn(page.paths.filter((path) => holds(face, path)));
      const letters = texts.filter((text) => holds(grid, text));
      const listed = texts.flatMap(({ text }, index) =>
        /^[A-H]:$/.test(text) ? [[text[0], texts[index + 1].text]] : [],
      );
      return {
        name: texts[0].text,
        cells: Object.fromEntries(letters.map((letter) => [letter.text, cellUnder(grid, letter, size)])),
        list: Object.fromEntries(listed),
        isTopAbove: texts.find(({ text }) => text === 'TOP').y < grid.y,
        back: page.texts.filter((text) => holds(back, text)).map(({ text, isUpright }) => ({ text, isUpright })),
      };
    }),
  );
}

describe.each(EDITIONS)('on $paper, large: $large', async (edition) => {
  const pages = await printed(kit, edition);

  test('each team has the twelve cards, as a picture and a list, with only a number on the back', () => {
    const deck = CLASSIC_DECK.map((card, index) => ({
      ...card,
      list: card.cells,
      isTopAbove: true,
      back: [{ text: `Card ${index + 1}`, isUpright: false }],
    }));
    expect(cardsOn(pages)).toEqual([...deck, ...deck]);
  });

  test('no other page names a card', () => {
    const open = pages.filter(({ title }) => !title.startsWith('Cards'));
    expect(CLASSIC_DECK.filter(({ name }) => open.some(({ text }) => text.includes(name)))).toEqual([]);
  });

  test('each grid has a large TOP, and a piece leaves 4 mm all round it in a square', () => {
    const grids = titled(pages, 'Team');
    expect(grids.map(({ texts }) => texts.find(({ text }) => text === 'TOP').points > 72)).toEqual([true, true]);
    const [pieces] = titled(pages, 'Pieces');
    const letters = pieces.texts.filter(({ text }) => text.length === 1);
    expect(letters.map(({ text }) => text)).toEqual([...PIECES, ...PIECES]);
    const piece = cutsOn(pieces)[0].height / 2;
    expect(centreOf(letters[1]).x - centreOf(letters[0]).x).toBeCloseTo(piece);
    expect(piece + 8).toBeLessThanOrEqual(gridIn(grids[0].paths).width / 4);
  });

  test('the score sheet has the six letters to ring, for each team in each round', () => {
    const [sheet, ...more] = titled(pages, 'Score sheet');
    expect([sheet.text.match(/A B C D E F/g).length, more.length]).toEqual([12, 0]);
  });
});

test.each([1, 7])('%i teams get a whole set each', async (teams) => {
  const pages = await printed(kit, { teams: String(teams), fresh: '6' });
  const tables = titled(pages, 'Score sheet').flatMap(({ texts }) => texts.filter(({ text }) => text === 'Total'));
  const sets = [titled(pages, 'Team'), titled(pages, 'Screen'), titled(pages, 'Pieces').flatMap(cutsOn), tables];
  expect([...sets, cardsOn(pages)].map(({ length }) => length)).toEqual([teams, teams, teams, teams, 6 * teams]);
  expect(titled(pages, 'Class scores').length).toBe(teams > 2 ? 1 : 0);
});

test('fresh cards are of their grade, the same for each team, and made again by the seed on their page', async () => {
  const pages = await printed(kit, { fresh: '7', grade: 'hard' });
  const cards = cardsOn(pages);
  expect(cards.map((card) => gradeOf(card, CLASSIC))).toEqual(range(14).map(() => 'hard'));
  expect(cards.slice(7)).toEqual(cards.slice(0, 7));
  const [, seed] = pages.at(-1).text.match(/seed (\d+)/);
  expect(cardsOn(await printed(kit, { fresh: '7', grade: 'hard', seed }))).toEqual(cards);
});

test('too few fresh cards for a game are refused', async () => {
  await expect(printed(kit, { fresh: '5' })).rejects.toThrow('from 6 to 999');
  await expect(printed(kit, { fresh: '6', rounds: '7' })).rejects.toThrow('needs at least 7 fresh cards');
});

test('the pictures in the rules show no piece where a card has it', async () => {
  const [{ paths, texts }] = await printed(kit, { teams: '1', fresh: '6' });
  const grids = paths.filter((path) => isSquare(path) && path.width > 15);
  // The large letters are the banner.
  const shown = texts
    .filter(({ text, points }) => PIECES.includes(text) && points < 20)
    .flatMap((letter) => {
      const grid = gridIn(grids.filter((one) => holds(one, letter)));
      return grid ? [[letter.text, cellUnder(grid, letter)]] : [];
    });
  expect(shown.map(([piece]) => piece).join('')).toBe('ACABCDEF');
  expect(shown.filter(([piece, cell]) => CLASSIC_DECK.some(({ cells }) => cells[piece] === cell))).toEqual([]);
});

test.each([{ grade: 'easy' }, { seed: '1' }])('%o without fresh cards is refused', async (options) => {
  await expect(printed(kit, options)).rejects.toThrow('Say how many fresh cards');
});

test('a kit of another size has its own cards, and its rules and score sheet have its numbers', async () => {
  const size = sizeOf({ columns: 6, rows: 3, pieces: 8 });
  const pages = await printed(kit, { teams: '1', columns: '6', rows: '3', pieces: '8', rounds: '11' });
  expect(cardsOn(pages, size).map(({ cells, list }) => [cells, list])).toEqual(
    printedDeck(size, [], 11).map(({ cells }) => [cells, cells]),
  );
  expect(pages[0].text).toMatch(/eight pieces.*after 11 rounds.*aims for 88/);
  expect(titled(pages, 'Score sheet')[0].text.match(/A B C D E F G H/g)).toHaveLength(11);
});

describe.each([EDITIONS[0], EDITIONS[3]])('with a pack, on $paper, large: $large', async (edition) => {
  const pack = readBlueprintPack(PETS);
  const { bytes, notice } = await pdfOf(kit, { ...edition, pack, rounds: '4' });
  const pages = await readPdf(bytes);

  test('each team has its cards and then fresh ones, and no other page names one', () => {
    const deck = printedDeck(sizeOfPack(pack), pack.cards, 4);
    const expected = deck.map(({ cells }, index) => ({ cells, list: cells, back: [{ text: `Card ${index + 1}` }] }));
    expect(cardsOn(pages, sizeOfPack(pack))).toMatchObject([...expected, ...expected]);
    expect(pages.filter(({ title, text }) => !title.startsWith('Cards') && /Nap time|Supper/.test(text))).toEqual([]);
  });

  test('the grid has the scene, pieces their pictures and names, and the word bank the phrases', () => {
    const [grid, pieces, bank] = ['Team', 'Pieces', 'Word bank'].map((title) => titled(pages, title)[0]);
    expect([grid.images, pieces.images, notice]).toEqual([1, 6, undefined]);
    expect(pieces.text).toMatch(/A cat B dog C ż ?ó ?ł ?w/);
    expect(bank.text.match(/next to à côté de/g)).toHaveLength(2);
  });

  test('the file holds each picture once', () => {
    expect(
      Buffer.from(bytes)
        .toString('latin1')
        .match(/\/Subtype \/Image/g),
    ).toHaveLength(4);
  });
});

test.each([
  { side: 3, large: true },
  { side: 6, large: true },
  { side: 6, large: false },
])('the longest words, and those of other scripts, keep to their places: %o', async ({ side, large }) => {
  const names = [
    'γάτα',
    'قطة',
    '猫',
    'W'.repeat(40),
    ...range(4).map((index) => `${'a long name '.repeat(3)}${index}`),
  ];
  const pack = readBlueprintPack({
    ...PETS,
    name: 'WWWWWWW '.repeat(10),
    columns: side,
    rows: side,
    pieces: names,
    cards: [
      {
        name: 'Ύπνος',
        cells: Object.fromEntries(
          [...'ABCDEFGH'].map((piece, index) => [piece, sizeOf({ columns: 3, rows: 3, pieces: 8 }).cells[index]]),
        ),
      },
    ],
    phrases: ['بجانب', ...range(29).map((index) => `${'Wide words '.repeat(5)}${index}`)],
  });
  const pages = await printed(kit, { pack, large, teams: '1', rounds: '2' });
  const faults = pages.flatMap(({ texts, ...page }) =>
    texts.filter(
      (line) =>
        line.lacksGlyph ||
        !holds(inset({ ...page, x: 0, y: 0 }, 12), line) ||
        texts.some((other) => other !== line && overlap(line, other)),
    ),
  );
  expect(faults).toEqual([]);
  expect(titled(pages, 'Cards')[0].text.match(/Card 1/g)).toHaveLength(2);
});

describe('a word bank', () => {
  const pieces = ['cat', 'dog', 'fish'].map((name) => ({ name }));
  const readyMade = readBlueprintPack({ ...PETS, pieces, phrases: ['next to'] });

  test.each([
    ['of a ready-made pack follows the kit’s language', { language: 'fr', pack: readyMade }, /chat.*à côté de/s],
    ['follows the clues’ language before the kit’s', { clues: 'fr', pack: readyMade }, /Word bank.*chat.*à côté de/s],
    ['can stay in English in a French kit', { language: 'fr', clues: 'en', pack: readyMade }, /cat.*next to/s],
    ['keeps a teacher’s own words', { clues: 'fr', pack: readBlueprintPack(PETS) }, /cat.*next to/s],
    ['needs no pack once a language is chosen', { clues: 'fr' }, /Word bank.*à côté de/s],
  ])('%s', async (_, choices, words) => {
    const pages = await printed(kit, { ...choices, teams: '1', rounds: '2' });
    expect(pages.filter(({ text }) => words.test(text))).toHaveLength(1);
  });
});
