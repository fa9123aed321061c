import { expect, test } from 'vitest';
import { sum } from '../../../../base/lists.ts';
import { view } from '../../rules/view.ts';
import { position } from '../../testing/positions.ts';
import { finishWith, honoursFor } from './honours.ts';
import { Stakes } from './stakes.ts';

/** Each seat's chance of the game, after a first round that ends with these building points and claims. */
function chances(rounds, ...buildings) {
  const seen = view(position({ sites: buildings.map(() => '222/000'), pool: 'G1', options: { rounds } }), 0);
  const finishes = Int32Array.from(buildings, ([points, claims], seat) => finishWith(points, seat, claims));
  return [...new Stakes(seen, 300).after(honoursFor(finishes)).chances];
}

const [SILVER, SILVER_AND_PRIZE, PRIZE, NOTHING] = [
  [30, 0],
  [30, 1],
  [20, 1],
  [20, 0],
];

test('a prize beats silver, though each is worth two victory points', () => {
  expect(chances(1, PRIZE, SILVER)).toEqual([1, 0]);
  expect(chances(3, PRIZE, SILVER)[0]).toBeGreaterThan(0.52);
});

test('a lead counts for less the more rounds are to come', () => {
  const leads = [1, 2, 3].map((rounds) => chances(rounds, SILVER_AND_PRIZE, NOTHING)[0]);
  expect(leads[0]).toBe(1);
  expect(leads[1]).toBeGreaterThan(leads[2]);
  expect(leads[2]).toBeGreaterThan(0.7);
});

test('chances go with the player, whoever starts the next round, and add up to one', () => {
  const [first, second, third] = chances(2, SILVER_AND_PRIZE, [25, 0], NOTHING);
  expect(chances(2, NOTHING, SILVER_AND_PRIZE, [25, 0])).toEqual([third, first, second]);
  expect(sum([first, second, third])).toBeCloseTo(1);
  expect(first > second && second > third).toBe(true);
});
