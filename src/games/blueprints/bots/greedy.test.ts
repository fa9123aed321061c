import { expect, test } from 'vitest';
import { build, choices, discard, position } from '../testing/positions.ts';
import { greedy } from './greedy.ts';

test.each([
  ['adds most points', '330/000 G1G1 G6 . / . . .', 'S2 G4 R6', [build('S2', 0)]],
  ['keeps to its card', '330/000 G1G1G1 . . / . . .', 'S2 G3', [build('G3', 1)]],
  ['leaves the card when it must', '330/000 G1G1G1 G6 . / . . .', 'S2 G3', [build('S2', 0)]],
  ['prefers the lowest die', '330/000 G1G1G1 . . / . . .', 'S5 R2 S3', [build('R2', 1)]],
  ['then takes any', '330/000', 'S1 W1', [build('S1', 0), build('S1', 1)]],
  ['sets any die aside', '330/000 G6 G6 . / . . .', 'S1 W1', [build('S1', null), build('W1', null)]],
])('greedy %s', (_, mine, pool, moves) => {
  expect(choices(position({ sites: [mine, '222/000'], pool, turn: 0 }), greedy)).toEqual(new Set(moves));
});

test('greedy discards at random', () => {
  const state = position({ sites: ['222/000', '222/000'], pool: 'G6 W1', owesDiscard: true });
  expect(choices(state, greedy)).toEqual(new Set([discard('G6'), discard('W1')]));
});
