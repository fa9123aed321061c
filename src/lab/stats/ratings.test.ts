import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { seeded } from '../../base/random.ts';
import { ratings } from './ratings.ts';

test('odds of ten to one are 400 points', () => {
  // With the drawn game that each pair is given, that is 1,000 to 100.
  const rated = ratings([
    [0, 999.5],
    [99.5, 0],
  ]);
  expect(rated.map(({ value }) => Math.round(value))).toEqual([1700, 1300]);
});

test('a ladder with no upset in a million games is rated in order', () => {
  const values = ratings(range(12).map((one) => range(12).map((other) => (one > other ? 1e6 : 0)))).map(
    ({ value }) => value,
  );
  expect(values.every((value, index) => index === 0 || value > values[index - 1] + 1000)).toBe(true);
});

test('the intervals hold the true ratings about 95 times in 100', () => {
  const [truth, random] = [[1350, 1450, 1500, 1700], seeded('ratings')];
  const held = range(200).flatMap(() => {
    const wins = truth.map(() => truth.map(() => 0));
    for (const [one, other] of range(4).flatMap((row) => range(row).map((column) => [row, column]))) {
      const chance = 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400));
      wins[one][other] = range(100).filter(() => random.fraction() < chance).length;
      wins[other][one] = 100 - wins[one][other];
    }
    return ratings(wins).filter(({ low, high }, index) => low <= truth[index] && truth[index] <= high);
  });
  expect(Math.abs(held.length / 800 - 0.95)).toBeLessThan(0.025);
});
