import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { findBot } from '../../../engine/bot.ts';
import { playOut } from '../../../engine/playout.ts';
import { borderlords } from '../game.ts';
import { total } from '../rules/pieces.ts';
import { anyOptions, anyPlayers } from '../testing/arbitraries.ts';
import { following, fresh, place, playedBy, setUp, supplies, tribute } from '../testing/notation.ts';
import { levels } from './levels.ts';

const moveOf = (level, state, seed, effort = 0.2) =>
  findBot(borderlords, level).play(borderlords.view(state, 0), { effort }, seeded(seed));

describe.each(levels.map(({ level }) => level))('%s', (level) => {
  test('uses every meeple and cube legally, whatever the options', () => {
    const playsLegally = fc.property(anyPlayers, anyOptions, fc.nat(), (players, options, seed) => {
      const { end } = playedBy([level, ...Array(players - 1).fill('random')], seed, options, 0.01);
      expect(end.gatherings.map(({ placements }) => total(placements[0]))).toEqual(
        range(options.rounds).map(() => options.meeples),
      );
    });
    fc.assert(playsLegally, { seed: 1, numRuns: 12 });
  });

  test('makes the same moves whatever an opponent has done in secret', () => {
    const gathered = following(setUp(), ...supplies('8 gold, 6 oil'), place(0, '1 gold'), place(1, '1 oil'));
    const [some, others] = [
      ['elk: 6 oil', '5 wine'],
      ['wolf: 3 oil; fox: 3 oil', '1 gold, 1 oil'],
    ].map(([gifts, meeples]) => {
      const paid = following(gathered, tribute(1, gifts));
      const placed = following(paid, tribute(0, 'wolf: 8 gold'), ...supplies('9 wine, 7 wheat'), place(1, meeples));
      return [moveOf(level, paid, 7), moveOf(level, placed, 7)];
    });
    expect(some).toEqual(others);
  });
});

test('a bot that is trusted still breaks no rule', () => {
  const cheat = () => ({ type: 'place', meeples: { gold: 6 } });
  const game = { options: fresh().options, bots: [cheat, cheat], trusted: [true, true], seed: 1 };
  expect(() => playOut(borderlords, game)).toThrow('You have 5 meeples, not 6.');
});

test.each([
  ['easy', 'novice'],
  ['casual', 'easy'],
  ['medium', 'casual'],
  ['keen', 'medium'],
])('%s mostly beats %s', (upper, lower) => {
  const winners = range(80).map((seed) => borderlords.result(playedBy([upper, lower], seed).end).winners);
  expect(winners.filter((seats) => !seats.includes(1)).length).toBeGreaterThan(40);
});
