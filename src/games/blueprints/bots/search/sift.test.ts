import { expect, test } from 'vitest';
import { range } from '../../../../base/lists.ts';
import { seeded } from '../../../../base/random.ts';
import { sift } from './sift.ts';

/** Each candidate is its own chance of winning, and every playout a toss of that coin. */
function sifted(chances, playouts, seed, worths = chances.map(() => 0)) {
  const random = seeded(seed);
  let played = 0;
  function play(chance) {
    played++;
    return Number(random.fraction() < chance);
  }
  const impressions = chances.map((candidate, index) => ({ candidate, worth: worths[index] }));
  return { best: sift(impressions, playouts, { guess() {}, play }, 2), played };
}

test('a plain choice takes few of the playouts', () => {
  const { best, played } = sifted([0.1, 0.2, 0.9, 0.15], 5000, 1);
  expect(best).toBe(0.9);
  expect(played).toBeLessThan(500);
});

test('a close one is nearly always right, against a wrong first impression, and keeps to its playouts', () => {
  const runs = range(40).map((seed) => sifted([0.45, 0.45, 0.55, 0.4], 3000, seed, [0.5, 0, 0, 0]));
  expect(runs.filter(({ best }) => best === 0.55).length).toBeGreaterThanOrEqual(35);
  expect(Math.max(...runs.map(({ played }) => played))).toBeLessThan(3000 + 4);
});

test.each([0, 500])('in a lost game, with %i playouts, the first impression stands', (playouts) => {
  expect(sifted([-2, -1, -3], playouts, 1, [0, 1, 0]).best).toBe(-1);
});

test('a gamble that can win beats a sure loss that looks far better', () => {
  const chosen = range(20).map((seed) => sifted([0, 0.1], 3000, seed, [4, 0]).best);
  expect(new Set(chosen)).toEqual(new Set([0.1]));
});
