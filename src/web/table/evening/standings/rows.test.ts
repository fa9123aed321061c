import { expect, test } from 'vitest';
import { climbersOf, rowsOf, sheetOf, whyNoPoints } from './rows.ts';

const standings = [
  { person: 3, name: 'Cy', place: 1, formerPlace: 3, points: 133.333, gained: 100, wins: 1, played: 2 },
  { person: 1, name: 'Ada', place: 1, formerPlace: 1, points: 133.333, gained: 33.333, wins: 1, played: 2 },
  { person: 5, name: 'Eve', place: 3, formerPlace: null, points: 100, gained: 100, wins: 1, played: 1 },
  { person: 2, name: 'Ben', place: 4, formerPlace: 2, points: 66.666, gained: 33.333, wins: 0, played: 2 },
];
const rows = rowsOf({ standings });
const each = (field) => rows.map((row) => row[field]);

test('rows start from their former order, with a latecomer last', () => {
  expect(each('formerIndex')).toEqual([2, 0, 3, 1]);
  expect(each('climbed')).toEqual([2, 0, 0, -2]);
  expect(climbersOf(rows).map(({ name }) => name)).toEqual(['Cy']);
});

test('before the first heat, the order gives nothing away and nobody has climbed', () => {
  const first = rowsOf({ standings: standings.map((row) => ({ ...row, formerPlace: null })) });
  expect(first.map(({ formerIndex }) => formerIndex)).toEqual([2, 0, 3, 1]);
  expect(climbersOf(first)).toEqual([]);
});

test('equals share a place, and somebody who missed a heat is marked', () => {
  expect(each('isShared')).toEqual([true, true, false, false]);
  expect(each('hasMissed')).toEqual([false, false, true, false]);
});

test('each figure is rounded from the exact sum', () => {
  expect(rows.at(-1)).toMatchObject({ formerPoints: 33, gained: 33, points: 67 });
});

test('the spreadsheet has the places and points that the screen has', () => {
  expect(sheetOf(rows).slice(0, 3)).toEqual([
    ['Place', 'Player', 'Points', 'Wins', 'Played'],
    [1, 'Cy', 133, 1, 2],
    [1, 'Ada', 133, 1, 2],
  ]);
});

test.each([
  ['played out', [true, true], 2, null],
  ['co-operative', [true], 1, 'That game was co-operative, so it gave no points.'],
  ['ended early', [false, false], 2, 'That game was ended early, so it gave no points.'],
  ['ended early in part', [true, false, true], 2, '1 match was ended early, and gave no points.'],
])('a heat that was %s', (_, overs, sides, words) => {
  const matches = overs.map((over) => ({ result: { over } }));
  expect(whyNoPoints({ matches, credits: { sides: Array(sides) } })).toBe(words);
});
