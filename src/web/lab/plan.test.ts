import { expect, test } from 'vitest';
import { games } from '../../entry/games.ts';
import { unplayedOptions } from '../../lab/run/experiment.ts';
import { comparisonOf, experimentOf, firstPlan, freeOptions, mistakesIn } from './plan.ts';

const [blueprints] = games;
const comparing = (values) => ({
  ...firstPlan(blueprints),
  comparisons: Object.entries(values).map(([key, typed]) => ({ key, values: typed })),
});

test.each(games)('all that the form offers for $title can be run, and at first as it is asked', (game) => {
  expect(unplayedOptions(game, experimentOf(game, firstPlan(game)))).toEqual([]);
  for (const option of freeOptions(game, [])) {
    expect(mistakesIn(game, { ...firstPlan(game), comparisons: [comparisonOf(game, option)] })).toBeNull();
  }
});

test.each(games.slice(0, 2))("each of $title's rules is offered with a second value, but for a deck", (game) => {
  const single = freeOptions(game, []).filter((option) => !comparisonOf(game, option).values.includes(', '));
  expect(single.map(({ key }) => key).filter((key) => key !== 'deck')).toEqual([]);
});

test('each mistake is laid at its own field', () => {
  expect(mistakesIn(blueprints, { ...comparing({ bonus: '3, 6', rounds: '9', deck: '[210/120]' }), bots: [] })).toEqual(
    {
      bots: 'Pick at least one bot.',
      values: [
        undefined,
        `"9" won't do. Give a whole number from 1 to 6.`,
        '4 players need a deck of 12 cards, not 1.',
      ],
    },
  );
});

test('a mistake of the fields together is laid at none', () => {
  expect(mistakesIn(blueprints, comparing({ bonus: '1..6', rounds: '1..6' }))).toEqual({
    values: [undefined, undefined],
    whole: expect.stringContaining('36 variants'),
  });
});
