import { expect, test } from 'vitest';
import { range, sum } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { findBot, USUAL_BUDGET } from '../../../engine/bot.ts';
import { borderlords } from '../game.ts';
import { TRIBES, total } from '../rules/pieces.ts';
import { following, gifts, place, playedBy, setUp, supplies, tribute } from '../testing/notation.ts';
import { allPlacements } from './model/placements.ts';

const moveOf = (level, state, seed) =>
  findBot(borderlords, level).play(borderlords.view(state, 0), USUAL_BUDGET, seeded(seed));

test.each([
  ['rush-two', 2],
  ['rush-three', 3],
  ['sharp-rush-four', 4],
  ['spread', 5],
])('%s keeps to %i tribes, and any of the five may be among them', (level, count) => {
  const courted = range(30).map((seed) => {
    const [boxes] = playedBy([level, 'random'], seed).end.boxes;
    return TRIBES.filter((tribe) => total(boxes[tribe]) > 0);
  });
  expect(Math.max(...courted.map((tribes) => tribes.length))).toBe(count);
  expect(new Set(courted.flat()).size).toBe(5);
});

test('the same public game leads to any pair of tribes', () => {
  const state = following(setUp(), ...supplies('6 oil'), place(0, '1 oil'), place(1, ''));
  const pairs = range(100).map((seed) => Object.keys(moveOf('rush-two', state, seed).gifts).join());
  expect(new Set(pairs).size).toBe(10);
});

test('favoured cubes go first, and the rest level the boxes', () => {
  const first = following(setUp(), ...supplies(''), place(0, '1 oil'), place(1, ''));
  const paid = following(first, tribute(0, 'wolf: 1 oil; fox: 1 oil'), tribute(1, ''), ...supplies('4 cloth'));
  const state = following(paid, place(0, '1 gold, 1 cloth, 1 wheat'), place(1, ''));
  expect(moveOf('rush-two', state, 1).gifts).toEqual(gifts('wolf: 4 gold, 1 cloth; fox: 4 wheat, 5 cloth'));
});

test('a meeple goes to a pile in proportion to its cubes, favoured ones counting double', () => {
  const state = following(setUp(), ...supplies('12 wheat, 12 oil'));
  const placed = range(1000).map((seed) => moveOf('spread', state, seed).meeples);
  const shareOf = (resource) => sum(placed.map((meeples) => meeples[resource] ?? 0)) / 5000;
  expect(shareOf('wheat')).toBeCloseTo(24 / 50, 1.7);
  expect(shareOf('oil')).toBeCloseTo(12 / 50, 1.7);
});

test('a sharp player weighs all 252 placements, and beats its plain twin', () => {
  expect(new Set(allPlacements(5).map(String)).size).toBe(252);
  const winners = range(100).map((seed) => borderlords.result(playedBy(['sharp-spread', 'spread'], seed).end).winners);
  expect(winners.filter((seats) => !seats.includes(1)).length).toBeGreaterThan(70);
});
