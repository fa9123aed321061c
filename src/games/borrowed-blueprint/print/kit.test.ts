import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { centreOf, splitTop } from '../../../print/geometry.ts';
import { cutsOn, EDITIONS, holds, printed, titled } from '../../../print/testing/read.ts';
import { CLASSIC_DECK } from '../cards/deck.ts';
import { gradeOf } from '../cards/fresh.ts';
import { PIECES } from '../cards/grid.ts';
import { freshDeck } from './cards.ts';
import { kit } from './kit.ts';

const isSquare = ({ width, height }) => Math.abs(width - height) < 0.01;
const gridIn = (paths) => paths.filter(isSquare).sort((a, b) => b.width - a.width)[0];

function cellUnder(grid, letter) {
  const { x, y } = centreOf(letter);
  return 'ABCD'[Math.floor((4 * (x - grid.x)) / grid.width)] + (1 + Math.floor((4 * (y - grid.y)) / grid.height));
}

/** Each card as a director would read it. */
function cardsOn(pages) {
  return titled(pages, 'Cards').flatMap((page) =>
    cutsOn(page).map((tile) => {
      const [back, face] = splitTop(tile, tile.height / 2);
      const texts = page.texts.filter((text) => holds(face, text));
      const grid = gridIn(page.paths.filter((path) => holds(face, path)));
      const letters = texts.filter((text) => holds(grid, text));
      const listed = texts.flatMap(({ text }, index) =>
        /^[A-F]:$/.test(text) ? [[text[0], texts[index + 1].text]] : [],
      );
      return {
        name: texts[0].text,
        cells: Object.fromEntries(letters.map((letter) => [letter.text, cellUnder(grid, letter)])),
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
  expect(cards.map(gradeOf)).toEqual(range(14).map(() => 'hard'));
  expect(cards.slice(7)).toEqual(cards.slice(0, 7));
  const [, seed] = pages.at(-1).text.match(/seed (\d+)/);
  expect(cardsOn(await printed(kit, { fresh: '7', grade: 'hard', seed }))).toEqual(cards);
});

test('too few fresh cards for a game are refused', async () => {
  await expect(printed(kit, { fresh: '5' })).rejects.toThrow('from 6 to 999');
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

test('the longest fresh deck repeats no name and no layout', () => {
  const deck = freshDeck(999, '1', 'easy');
  expect(new Set(deck.flatMap(({ name, cells }) => [name, JSON.stringify(cells)])).size).toBe(2 * 999);
  expect(freshDeck(3, '2', 'easy')).not.toEqual(deck.slice(0, 3));
});

test.each([{ grade: 'easy' }, { seed: '1' }])('%o without fresh cards is refused', async (options) => {
  await expect(printed(kit, options)).rejects.toThrow('Say how many fresh cards');
});
