import { expect, test } from 'vitest';
import { seeded } from '#base';
import { moved, reshuffled, swapped } from './regroup.ts';

const SEATS = { min: 2, max: 4 };
const heatOf = (text) => text?.split(' ').map((match) => [...match].map(Number)) ?? null;

test.each([
  ['between matches', 1, 5, '523 41'],
  ['within a match, which changes their colours', 1, 3, '321 45'],
])('two people swap seats %s', (_, one, other, after) => {
  expect(swapped(heatOf('123 45'), one, other)).toEqual(heatOf(after));
});

test.each([
  ['takes the last seat of a match that has room', '123 45', 1, 1, '23 451'],
  ['can’t leave somebody alone', '123 45', 4, 0, null],
  ['can’t join a full match', '1234 567', 5, 0, null],
  ['can’t move to their own match', '123 45', 1, 0, null],
])('a person %s', (_, before, person, to, after) => {
  expect(moved(heatOf(before), person, to, SEATS)).toEqual(heatOf(after));
});

test('a shuffle keeps everybody, and the size of each match', () => {
  const heat = heatOf('1234 567 89');
  const after = reshuffled(heat, seeded('shuffle'));
  expect(after).not.toEqual(heat);
  expect(after.map(({ length }) => length)).toEqual([4, 3, 2]);
  expect(after.flat().sort()).toEqual(heat.flat());
});
