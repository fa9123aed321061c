import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../base/lists.ts';
import { equilibrium } from './equilibrium.ts';

// biome-ignore format: a table a line
test.each([
  ['one strategy beats all', [[0.5, 0.4], [0.6, 0.5]], [0, 1]],
  ['each does best when it is rare', [[0.25, 0.4], [0.3, 0.25]], [0.75, 0.25]],
  ['an uneven circle', [[0.5, 0.4, 0.7], [0.6, 0.5, 0.4], [0.3, 0.6, 0.5]], [0.25, 0.5, 0.25]],
  ['a circle whose losses outweigh its wins', [[0.25, 0, 0.3], [0.3, 0.25, 0], [0, 0.3, 0.25]], [1 / 3, 1 / 3, 1 / 3]],
])('%s', (_, table, mix) => {
  expect(equilibrium(table)).toEqual(mix.map((share) => expect.closeTo(share, 4)));
});

test('no strategy beats the mix, even in a table full of ties', () => {
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const tables = fc
    .integer({ min: 1, max: 6 })
    .chain((size) => exactly(exactly(fc.constantFrom(0, 0.25, 0.5, 1), size), size));
  const isUnbeaten = (table) => {
    const mix = equilibrium(table);
    const against = (payoffs) => sum(payoffs.map((payoff, index) => payoff * mix[index]));
    const payoffs = table.map(against);
    return Math.abs(sum(mix) - 1) < 1e-6 && Math.max(...payoffs) < against(payoffs) + 1e-5;
  };
  fc.assert(fc.property(tables, isUnbeaten), { seed: 1, numRuns: 2000 });
});
