import { expect, test } from 'vitest';
import { range } from './lists.ts';
import { pickWeighted, seeded, shuffled } from './random.ts';
import { secure } from './secure.ts';

const rolls = (random, count = 20) => range(count).map(() => random.int(6));

test('the same labels give the same stream, and others another', () => {
  expect(rolls(seeded(7, 'chance'))).toEqual(rolls(seeded('7', 'chance')));
  expect(rolls(seeded(7, 'chance'))).not.toEqual(rolls(seeded(7, 'seat')));
});

test('the first rolls of neighbouring seeds are even', () => {
  const firsts = range(6000).map((seed) => seeded(seed, 'chance').int(6));
  for (const face of range(6)) expect(Math.abs(firsts.filter((roll) => roll === face).length - 1000)).toBeLessThan(100);
});

test('the secure source rolls every face and no other', () => {
  expect(new Set(rolls(secure, 600))).toEqual(new Set(range(6)));
});

test('an item with no weight is never picked', () => {
  const random = seeded('weights');
  expect(new Set(range(200).map(() => pickWeighted(['a', 'b', 'c'], [1, 0, 3], random)))).toEqual(new Set(['a', 'c']));
});

test('a shuffle can give every order', () => {
  const random = seeded('orders');
  expect(new Set(range(100).map(() => shuffled([1, 2, 3], random).join())).size).toBe(6);
});
