import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inWords, sentences } from '../../../base/catalogue/index.ts';
import { range, sum } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { hard } from '../bots/hard.ts';
import { borderlords } from '../game.ts';
import { anyOptions, anyPlayers } from '../testing/arbitraries.ts';
import { following, gifts, place, playedBy, setUp, some, supplies, tribute } from '../testing/notation.ts';
import { coach } from './coach.ts';

const placing = (text) => ({ type: 'place', meeples: some(text) });
const giving = (text) => ({ type: 'tribute', gifts: gifts(text) });
const viewOf = (state) => borderlords.view(state, 0);
const explained = (state, move) => inWords(coach.explain(viewOf(state), move));
const appraised = (state, move, seed = 1) => coach.appraise(viewOf(state), move, { effort: 0.3 }, seeded(seed));

const SPREAD = '1 wheat, 1 gold, 1 weapons, 1 wine, 1 oil';
const rich = following(setUp(2, { rounds: 1 }), ...supplies('12 wheat, 8 gold, 6 weapons, 6 wine, 8 oil'));
/** Each player holds 6 wheat, 4 gold, 3 weapons, 3 wine and 4 oil. */
const level = following(rich, place(0, SPREAD), place(1, SPREAD));

test.each([
  [placing(''), 'Place no meeples.'],
  [placing('1 oil, 0 gold'), 'Put 1 meeple on oil.'],
  [placing('1 wheat, 3 gold, 2 oil'), 'Put 3 meeples on gold, 2 on oil, and 1 on wheat.'],
  [placing('1 wheat, 3 gold, 1 oil'), 'Put 3 meeples on gold, and 1 each on wheat and oil.'],
  [giving('elk: 0 oil'), 'Give nothing.'],
  [giving('fox: 3 wine; elk: 1 oil, 2 wheat'), 'Give the Elk 2 wheat and 1 oil; the Fox 3 wine.'],
])('%j is put into words', (move, words) => expect(inWords(coach.describe(viewOf(level), move))).toBe(words));

describe('a reason', () => {
  test('for a placement names the best pile and who favours it', () => {
    expect(explained(rich, placing(SPREAD))).toMatch(
      /^Your best pile is the 12 wheat, worth 2 a cube to the Elk and the Bear\. .*Expect about \d+ cubes/,
    );
  });

  test('for tribute uses what the opponents have gathered', () => {
    const state = following(setUp(), ...supplies('8 gold, 9 wine'), place(0, '1 gold'), place(1, '1 wine'));
    expect(explained(state, giving('wolf: 8 gold'))).toBe(
      'It builds up your standing with the Wolf (value 16). You have gathered the most gold, and the Wolf ' +
        'favour it. 8 of the cubes go to a tribe that favours them, and are worth 2 each.',
    );
  });

  test('for the last tribute says which tribes it should win', () => {
    const move = giving('elk: 6 wheat, 4 oil, 3 weapons, 3 wine; wolf: 4 gold');
    expect(explained(level, move)).toMatch(/likely to come first with (each of )?the Elk \(value 22\)/);
  });
});

describe('an appraisal', () => {
  test.each([
    ['crowding one poor pile', rich, placing('5 cloth')],
    ['giving one tribe everything', level, giving('elk: 6 wheat, 4 gold, 3 weapons, 3 wine, 4 oil')],
  ])('finds that %s costs more than the noise', (_, state, move) => {
    const { chance, best, bestChance, noise } = appraised(state, move);
    expect(chance).toBeLessThan(0.05);
    expect(bestChance - chance).toBeGreaterThan(0.25 + noise);
    expect(borderlords.apply(state, { by: 0, ...best })).not.toBe(state);
  });

  test("gives hard's own move an even chance in a level duel", () => {
    for (const state of [rich, level]) {
      const chances = range(4).map(
        (seed) => appraised(state, hard(viewOf(state), { effort: 1 }, seeded(seed)), seed).chance,
      );
      expect(Math.abs(sum(chances) / chances.length - 0.5)).toBeLessThan(0.08);
    }
  });

  test('finds no fault with a sure win', () => {
    const state = following(rich, place(0, SPREAD), place(1, ''));
    const move = giving('elk: 12 wheat, 8 gold, 6 weapons, 6 wine, 8 oil');
    expect(appraised(state, move)).toEqual({ chance: 1, best: move, bestChance: 1, noise: 0 });
  });

  test('reports noise that covers how it varies from seed to seed', () => {
    const appraisals = range(12).map((seed) => appraised(rich, placing('2 wheat, 2 gold, 1 oil'), seed));
    const mean = sum(appraisals.map(({ chance, bestChance }) => bestChance - chance)) / appraisals.length;
    const covering = appraisals.filter(
      ({ chance, bestChance, noise }) => Math.abs(bestChance - chance - mean) <= noise,
    );
    expect(covering.length).toBeGreaterThanOrEqual(10);
    expect(Math.max(...appraisals.map(({ noise }) => noise))).toBeLessThan(mean);
  });

  test('is the same whatever an opponent has given in secret', () => {
    const move = giving('elk: 6 wheat; wolf: 4 gold, 4 oil; fox: 3 weapons, 3 wine');
    const [one, other] = ['elk', 'fox'].map((tribe) =>
      appraised(following(level, tribute(1, `${tribe}: 6 wheat, 4 gold, 3 weapons, 3 wine, 4 oil`)), move),
    );
    expect(one).toEqual(other);
  });
});

test('any move of any game gets chances, a legal alternative and whole sentences', () => {
  const isJudged = fc.property(anyPlayers, anyOptions, fc.nat(), (players, options, seed) => {
    const { states, events } = playedBy(Array(players).fill('random'), seed, options);
    const turns = range(events.length).filter((index) => events[index].by === 0);
    const turn = turns[seed % turns.length];
    const { by, ...move } = events[turn];
    const view = viewOf(states[turn]);
    const { chance, best, bestChance, noise } = coach.appraise(view, move, { effort: 0.02 }, seeded(seed));
    borderlords.apply(states[turn], { by, ...best });
    expect([0, chance, bestChance, 1].toSorted((a, b) => a - b)).toEqual([0, chance, bestChance, 1]);
    expect(noise).toBeGreaterThanOrEqual(0);
    expect(inWords(sentences([coach.describe(view, move), coach.explain(view, best)]))).toMatch(
      /^(?!.*(undefined|NaN))[A-Z].*\.$/,
    );
  });
  fc.assert(isJudged, { seed: 1, numRuns: 12 });
});
