import { expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { eventSchema } from '../rules/events.ts';
import { board, deal } from '../testing/play.ts';
import { freshCard, GRADES, gradeOf, walkOf } from './fresh.ts';
import { CLASSIC, checkCard, sizeOf } from './grid.ts';

test.each([
  ['A:A1 B:D1 C:A4 D:D4 E:B1 F:C4', 2, 'easy'],
  ['A:A1 B:B1 C:C1 D:B2 E:B3 F:B4', 5, 'medium'],
  ['A:B1 B:D2 C:C4 D:A3 E:B2 F:C3', 6, 'hard'],
])('%s is a walk of %i squares, and %s', (layout, walk, grade) => {
  expect([walkOf({ cells: board(layout) }, CLASSIC), gradeOf({ cells: board(layout) }, CLASSIC)]).toEqual([
    walk,
    grade,
  ]);
});

test('the classic size is cut at walks of 4 and 5', () => {
  const random = seeded('cuts');
  const cards = range(300).map(() => freshCard(random, 'any', CLASSIC));
  const walksOf = (grade) =>
    cards.filter((card) => gradeOf(card, CLASSIC) === grade).map((card) => walkOf(card, CLASSIC));
  expect([Math.max(...walksOf('easy')), ...new Set(walksOf('medium')), Math.min(...walksOf('hard'))]).toEqual([
    4, 5, 6,
  ]);
});

test('every size gives a legal card for every grade', () => {
  const random = seeded('sizes');
  for (const [columns, rows] of [
    [3, 3],
    [3, 6],
    [5, 4],
    [6, 6],
  ]) {
    for (const size of [3, 6, 8].map((pieces) => sizeOf({ columns, rows, pieces }))) {
      const cards = GRADES.map((grade) => checkCard(freshCard(random, grade, size), size));
      if (columns > 3) expect(cards.map((card) => gradeOf(card, size))).toEqual(GRADES);
    }
  }
});

test.each(GRADES)('%s cards are well formed, of that grade, and seldom share a name or a layout', (grade) => {
  const random = seeded('fresh', grade);
  const cards = range(100).map(() => freshCard(random, grade, CLASSIC));
  for (const card of cards)
    expect([gradeOf(card, CLASSIC), eventSchema.safeParse(deal(card)).success]).toEqual([grade, true]);
  expect(new Set(cards.map(({ name }) => name)).size).toBeGreaterThan(90);
  expect(new Set(cards.map(({ cells }) => JSON.stringify(cells))).size).toBe(100);
});
