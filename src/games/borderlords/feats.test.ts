import { expect, test } from 'vitest';
import { highest, inWords, range } from '#base';
import { borderlords } from './game.ts';
import { following, place, playedBy, setUp, supplies, tribute } from './testing/notation.ts';

const [closest, haul, chest] = borderlords.feats;

const told = (feat, state) => feat.read(state).map(({ seats, value }) => `${seats}: ${inWords(feat.figure(value))}`);

/** Each of two players gathers 6 wheat and 6 oil. The Elk and the Bear favour wheat. */
const afterPaying = (first, second, options = {}) =>
  following(
    setUp(2, { rounds: 1, ...options }),
    ...supplies('12 wheat, 12 oil'),
    ...[0, 1].map((seat) => place(seat, '1 wheat, 1 oil')),
    tribute(0, first),
    tribute(1, second),
  );

test.each([
  [
    'each contested tribe counts',
    'elk: 6 wheat, 1 oil; fox: 5 oil',
    'elk: 6 wheat; fox: 6 oil',
    ['0: Won 13 to 12', '1: Won 6 to 5'],
  ],
  [
    'a broken tie counts, and a tribe with one giver does not',
    'elk: 2 wheat, 2 oil; wolf: 4 wheat, 4 oil',
    'elk: 3 wheat; fox: 3 wheat, 6 oil',
    ['1: Won on the tie-break, at 6 each'],
  ],
  ['a dead heat is nobody’s', 'elk: 6 wheat, 6 oil', 'elk: 6 wheat, 6 oil', []],
])('the closest tribe: %s', (_, first, second, showings) => {
  expect(told(closest, afterPaying(first, second))).toEqual(showings);
  expect(told(closest, afterPaying(first, second, { rewards: [2, 1] }))).toEqual(showings);
});

test('the smaller lead is closer, and then the higher value', () => {
  const state = afterPaying(
    'elk: 6 wheat; wolf: 3 oil; bear: 1 oil; fox: 2 oil',
    'elk: 5 wheat; wolf: 4 oil; bear: 1 wheat; fox: 2 oil',
  );
  const ranked = closest.read(state).toSorted((a, b) => a.value - b.value);
  expect(closest.best).toBe('least');
  expect(ranked.map(({ value }) => inWords(closest.figure(value)))).toEqual([
    'Won 4 to 3',
    'Won 2 to 1',
    'Won 12 to 10',
  ]);
});

test('a haul is one round’s, a chest is the whole game’s, and nothing is no feat', () => {
  const state = following(
    setUp(3, { rounds: 2, favouredValue: 3 }),
    ...supplies('9 wheat, 4 oil'),
    ...[place(0, '1 wheat'), place(1, '1 oil'), place(2, '')],
    ...[tribute(0, 'elk: 9 wheat'), tribute(1, 'fox: 4 oil'), tribute(2, '')],
    ...supplies('3 wheat, 7 oil'),
    ...[place(0, '1 wheat'), place(1, '1 oil'), place(2, '')],
    ...[tribute(0, 'elk: 3 wheat'), tribute(1, 'wolf: 6 oil; fox: 1 oil'), tribute(2, '')],
  );
  expect(told(haul, state)).toEqual(['0: 9 cubes in one round', '1: 7 cubes in one round']);
  expect(told(chest, state)).toEqual(['0: Worth 36 to one tribe', '1: Worth 6 to one tribe']);
});

test.each([3, 10])('over %i matches of four, each feat mostly has one holder', (matches) => {
  const heats = range(20).map((heat) =>
    range(matches).map((match) => playedBy(Array(4).fill('easy'), `${heat} ${match}`).end),
  );
  for (const feat of borderlords.feats) {
    const merit = ({ value }) => (feat.best === 'most' ? value : -value);
    const holders = heats.map((states) => highest(states.flatMap(feat.read), merit).length);
    expect(holders.filter((count) => count === 1).length, feat.id).toBeGreaterThan(heats.length / 2);
  }
});
