import { expect, test } from 'vitest';
import { stepsOf, verdictOf } from './steps.ts';

/** "A1 B1 C3" is three people and their places. */
const rowsFrom = (places, points = 50) =>
  places.split(' ').map(([name, place]) => ({ name, place: Number(place), points }));

test.each([
  ['a clear order', 'A1 B2 C3 D4', 'A|B|C', 'A wins the evening!'],
  ['a duel', 'A1 B2', 'A|B', 'A wins the evening!'],
  ['two at the top', 'A1 B1 C3 D4', 'AB|C', 'A and B share the evening!'],
  ['a crowd in second place', 'A1 B2 C2 D2 E2', 'A|BCDE', 'A wins the evening!'],
  ['everybody level', 'A1 B1 C1 D1 E1', 'ABCDE', '5 people share the evening!'],
])('%s', (_, places, names, verdict) => {
  const steps = stepsOf(rowsFrom(places));
  expect(steps.map(({ rows }) => rows.map(({ name }) => name).join('')).join('|')).toBe(names);
  expect(verdictOf(steps)).toBe(verdict);
});

test('nobody wins an evening in which nobody has points', () => {
  const steps = stepsOf(rowsFrom('A1 B1', 0));
  expect(steps).toEqual([]);
  expect(verdictOf(steps)).toBe('Nobody wins the evening');
});

test('steps that are level on points say that wins parted them', () => {
  const steps = stepsOf([
    { place: 1, points: 250, wins: 3 },
    { place: 2, points: 250, wins: 1 },
    { place: 3, points: 233, wins: 2 },
  ]);
  expect(steps.map(({ score }) => score)).toEqual([
    '250\u00a0points, 3\u00a0wins',
    '250\u00a0points, 1\u00a0win',
    '233 points',
  ]);
});
