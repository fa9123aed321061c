import { expect, test } from 'vitest';
import { gistOf } from './gist.ts';

const figure = (label, games, spread) => {
  const estimate = { value: 2, low: 2 - spread, high: 2 + spread };
  return { label, variant: 1, games, ...estimate, difference: { ...estimate, withinNoise: false } };
};

test('a figure from two of many games is no headline, however alike the two were', () => {
  const measures = [
    { id: 'cards', title: 'Cards', unit: 'points', figures: [figure('rare', 2, 0), figure('common', 18, 1)] },
  ];
  const variants = [null, 0].map((baseline) => ({ baseline, bots: ['easy'], games: 20 }));
  expect(gistOf({ measures, variants }, 1).lines).toMatchObject([{ label: 'common' }]);
});
