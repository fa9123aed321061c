import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { borderlords } from '../game.ts';
import { anyOptions, anyPlayers } from '../testing/arbitraries.ts';
import {
  counts,
  favour,
  following,
  fresh,
  gifts,
  place,
  playedBy,
  rollOff,
  setUp,
  supplies,
  supply,
  tribute,
} from '../testing/notation.ts';
import { gather } from './gathering.ts';
import { optionsSchema } from './options.ts';
import { NONE, plus, RESOURCES } from './pieces.ts';
import { rollerOf } from './roll-off.ts';
import { stepOf } from './rules.ts';

const placing = following(setUp(), ...supplies('8 wheat, 5 gold, 3 cloth'));
/** Seat 0 holds 4 wheat, 5 gold and 3 cloth; seat 1 holds 2 wheat. */
const giving = following(placing, place(0, '2 wheat, 1 gold, 1 cloth'), place(1, '1 wheat'));
const wholeHand = tribute(0, 'elk: 4 wheat, 5 gold, 3 cloth');

test.each([
  ['two against one', '8 wheat', ['2 wheat', '1 wheat'], ['4 wheat', '2 wheat'], '2 wheat'],
  ['a lone meeple', '7 gold', ['1 gold', ''], ['7 gold', ''], ''],
  ['two meeples of one player', '7 gold', ['2 gold', ''], ['6 gold', ''], '1 gold'],
  ['as many meeples as cubes', '3 oil', ['1 oil', '1 oil', '1 oil'], ['1 oil', '1 oil', '1 oil'], ''],
  ['more meeples than cubes', '3 oil', ['2 oil', '2 oil'], ['', ''], '3 oil'],
  ['meeples on a bare space', '4 wine', ['1 oil', '1 cloth'], ['', ''], '4 wine'],
])('division: %s', (_, mat, meeples, gathered, left) => {
  expect(gather(counts(mat), meeples.map(counts))).toMatchObject({
    gathered: gathered.map(counts),
    left: counts(left),
  });
});

describe('the roll-off', () => {
  const tied = following(fresh(3), rollOff(0, 5, 4), rollOff(1, 1, 2), rollOff(2, 3, 6));

  test('is rolled again by those tied for highest', () => {
    expect(tied.rollOff).toMatchObject({ due: [0, 2], winner: null });
    expect(following(tied, rollOff(0, 1, 1), rollOff(2, 1, 1)).rollOff.due).toEqual([0, 2]);
  });

  test('ignores a tie for a lower place', () => {
    expect(following(fresh(3), rollOff(0, 1, 1), rollOff(1, 6, 6), rollOff(2, 1, 1)).rollOff.winner).toBe(1);
  });

  test('passes the dice clockwise from its winner', () => {
    const won = following(tied, rollOff(0, 1, 1), rollOff(2, 1, 2)).rollOff;
    expect([0, 1, 2, 3].map((count) => rollerOf(won, count, 3))).toEqual([2, 0, 1, 2]);
  });
});

describe('the supply', () => {
  test('gives up a cube to mark each tribe', () => {
    expect(setUp().supply).toEqual(counts('28 wheat, 29 gold, 29 weapons, 30 cloth, 29 wine, 30 oil'));
  });

  test('gives what it has when it is short', () => {
    const state = following(setUp(2, { supply: 5 }), supply('wheat', 6, 6));
    expect([state.mat.wheat, state.supply.wheat, state.deliveries[0].cubes]).toEqual([3, 0, 3]);
  });

  test('adds to what stayed on the mat', () => {
    expect(following(giving, wholeHand, tribute(1, 'fox: 2 wheat'), supply('wheat', 1, 2)).mat.wheat).toBe(5);
  });
});

test.each([
  ['a favour in the roll-off', fresh(), favour('elk', 'oil'), 'not-now', 'roll-off is not finished'],
  ['a roll out of seat order', fresh(), rollOff(1, 1, 1), 'out-of-turn', 'seat 0, not seat 1'],
  [
    'a favour out of tribe order',
    following(fresh(), rollOff(0, 2, 1), rollOff(1, 1, 1)),
    favour('fox', 'oil'),
    'out-of-turn',
    'elk, not fox',
  ],
  ['a supply out of order', setUp(), supply('oil', 1, 1), 'out-of-turn', 'wheat, not oil'],
  ['placing before the supply', setUp(), place(0, ''), 'not-now', 'supply must be rolled'],
  ['tribute before placing', placing, tribute(0, ''), 'not-now', 'must be placed'],
  ['a seat that is not there', placing, place(2, ''), 'no-such-seat', 'no seat 2'],
  ['a sixth meeple', placing, place(0, '3 wheat, 3 oil'), 'too-many-meeples', '5 meeples, not 6'],
  ['placing twice', following(placing, place(1, '')), place(1, ''), 'repeated', 'already placed'],
  ['placing after the reveal', giving, place(0, ''), 'not-now', 'Tribute must be paid'],
  ['a cube too many', giving, tribute(1, 'elk: 2 wheat; fox: 1 wheat'), 'too-many-cubes', '2 wheat, not 3'],
  ['a cube of another kind', giving, tribute(1, 'elk: 1 wheat, 1 oil'), 'too-many-cubes', '0 oil, not 1'],
  ['a cube kept', giving, tribute(1, 'elk: 1 wheat'), 'cubes-in-hand', '1 wheat would stay'],
  ['paying twice', following(giving, wholeHand), tribute(0, ''), 'repeated', 'already paid'],
  ['a move after the end', playedBy(['random', 'random'], 1).end, place(0, ''), 'not-now', 'game is over'],
])('refuses %s', (_, state, event, code, words) => {
  const refusal = expect.objectContaining({ code, message: expect.stringContaining(words) });
  expect(() => following(state, event)).toThrow(refusal);
});

test('a seat that gathered nothing still pays its empty tribute', () => {
  const state = following(placing, place(0, ''), place(1, ''), tribute(1, ''));
  expect(borderlords.next(state)).toMatchObject({ key: '1.tribute', awaits: [0] });
  expect(stepOf(following(state, tribute(0, '')))).toBe('supply');
});

describe('at the bell', () => {
  test('a draft placement stands, and no draft places nothing', () => {
    const events = borderlords.close(placing, [undefined, { type: 'place', meeples: { oil: 2 } }]);
    expect(events).toEqual([place(0, ''), place(1, '2 oil')]);
  });

  test.each([
    ['no draft', '', 'elk: 4 wheat; wolf: 5 gold, 3 cloth'],
    ['a whole draft', 'fox: 4 wheat, 5 gold, 3 cloth', 'fox: 4 wheat, 5 gold, 3 cloth'],
    [
      'the first of two tribes that favour a cube',
      'bear: 1 wheat',
      'bear: 1 wheat; elk: 3 wheat; wolf: 5 gold, 3 cloth',
    ],
    ['the earliest of two richest tribes', 'fox: 1 gold', 'fox: 1 gold; elk: 4 wheat, 3 cloth; wolf: 4 gold'],
    ['a draft that makes a tribe richest', 'fox: 4 wheat, 3 gold', 'fox: 4 wheat, 3 gold, 3 cloth; wolf: 2 gold'],
  ])('tribute is completed: %s', (_, draft, paid) => {
    expect(borderlords.close(giving, [{ type: 'tribute', gifts: gifts(draft) }])[0]).toEqual(tribute(0, paid));
  });

  test('earlier rounds count towards the richest tribe', () => {
    const second = following(giving, wholeHand, tribute(1, 'fox: 2 wheat'), ...supplies('4 oil'));
    expect(borderlords.close(following(second, place(0, ''), place(1, '1 oil')), [])[1]).toEqual(
      tribute(1, 'fox: 6 oil'),
    );
  });

  test('a draft that gives too much is not mended', () => {
    const events = borderlords.close(giving, [{ type: 'tribute', gifts: gifts('elk: 5 wheat') }]);
    expect(() => following(giving, ...events)).toThrow('4 wheat, not 5');
  });
});

describe('options', () => {
  test('have the defaults of the record format', () => {
    const usual = { favouredValue: 2, rewards: [1], seconds: 60, rounds: 3, meeples: 5, supply: 30 };
    const structure = { tribes: 5, supplyDice: 2, leftoversStay: true, openTribute: false };
    expect(optionsSchema.parse({})).toEqual({ ...usual, ...structure });
  });

  test.each([{ favouredValue: 0 }, { rewards: [] }, { rounds: 0 }, { meeples: 1.5 }, { supply: 4 }, { tribes: 6 }])(
    'cannot be %j',
    (options) => expect(optionsSchema.safeParse(options).success).toBe(false),
  );

  test.each([
    [2, [3]],
    [3, [3, 2]],
    [4, [3, 2, 1]],
  ])('settle "ranked" for %i players as %j', (players, rewards) => {
    expect(borderlords.settle(optionsSchema.parse({ rewards: 'ranked' }), { players }).rewards).toEqual(rewards);
  });

  test('set the rounds, the meeples and the clock', () => {
    expect(playedBy(['random', 'random'], 1, { rounds: 5 }).end.gatherings).toHaveLength(5);
    const state = following(setUp(2, { meeples: 2, seconds: null }), ...supplies(''));
    expect(borderlords.next(state).seconds).toBeNull();
    expect(() => following(state, place(0, '3 oil'))).toThrow('2 meeples, not 3');
  });
});

test('no cube is made or lost', () => {
  const conserved = fc.property(anyPlayers, anyOptions, fc.nat(), (players, options, seed) => {
    for (const state of playedBy(Array(players).fill('random'), seed, options).states) {
      const markers = state.favours.map((resource) => ({ [resource]: 1 }));
      const piles = [state.supply, state.mat, ...markers, ...state.hands, ...state.boxes.flatMap(Object.values)];
      const held = piles.filter((pile) => pile !== null);
      expect(Object.values(held.reduce(plus, NONE))).toEqual(RESOURCES.map(() => options.supply));
      expect(Math.min(...held.flatMap(Object.values))).toBeGreaterThanOrEqual(0);
    }
  });
  fc.assert(conserved, { seed: 1, numRuns: 60 });
});
