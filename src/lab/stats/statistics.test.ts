import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { mean, winRate } from './statistics.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [280, 400, 0.6534, 0.7428],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])('%d wins in %d games', (wins, games, low, high) => {
  expect(winRate(wins, games)).toEqual({
    value: wins / games,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
});

test.each([
  [2, 12.706],
  [6, 2.571],
  [11, 2.228],
  [101, 1.984],
])('the mean of %d values lies within %d standard errors', (count, errors) => {
  const { value, high } = mean(range(count));
  expect(value).toBe((count - 1) / 2);
  expect((high - value) / Math.sqrt((count + 1) / 12)).toBeCloseTo(errors, 2);
});

test('one value says nothing of its spread', () => {
  expect(mean([3])).toEqual({ value: 3, low: -Infinity, high: Infinity });
});
