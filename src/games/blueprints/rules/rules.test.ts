import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../base/random.ts';
import { blueprints } from '../game.ts';
import { anyLineup, build, die, discard, position, randomGame } from '../testing/positions.ts';
import { diceOf, formatBuilding } from './building.ts';
import { DECK } from './deck.ts';
import { countOf, diceIn, MATERIALS } from './dice.ts';
import { legalMoves } from './moves.ts';
import { optionsSchema, USUAL_OPTIONS } from './options.ts';
import { apply, moverOf, start, stepOf } from './rules.ts';
import { view } from './view.ts';

const by = (seat, move) => ({ by: seat, ...move });
const chance = (type, rest) => ({ by: 'chance', type, ...rest });
const after = (state, ...events) => events.reduce(apply, state);

const fresh = start(2, USUAL_OPTIONS);
const demanding = after(fresh, chance('first', { seat: 1 }), chance('demand', { material: 'wood' }));
const dealing = after(demanding, chance('demand', { material: 'glass' }));
const building = position({ sites: ['210/120 W4 . . / . . .', '222/000 S1 . . / . . .'], pool: 'G3 G4 R6' });
const discarding = after(building, by(0, build('G4', 0)));
const drawing = after(discarding, by(0, discard('R6')));
const noGlass = { ...drawing, round: { ...drawing.round, bag: { ...drawing.round.bag, glass: 0 } } };
const blocked = (pool) => position({ sites: ['222/000 W5 S6 R5 / . . .', '222/000 G1 G1 G1 / . . .'], pool });

test.each([
  ['no-such-seat', fresh, chance('first', { seat: 2 })],
  ['not-now', fresh, chance('demand', { material: 'wood' })],
  ['same-demand', demanding, chance('demand', { material: 'wood' })],
  ['out-of-turn', dealing, chance('deal', { seat: 1, card: '210/120' })],
  ['out-of-turn', building, by(1, build('G4', 0))],
  ['not-now', building, by(0, discard('G4'))],
  ['not-in-pool', building, by(0, build('G5', 0))],
  ['too-low', building, by(0, build('G3', 0))],
  ['hatched', building, by(0, build('G3', 2))],
  ['must-build', blocked('G1 G5'), by(0, build('G1', null))],
  ['not-now', discarding, by(0, build('R6', 0))],
  ['out-of-turn', discarding, by(1, discard('R6'))],
  ['not-in-pool', discarding, by(0, discard('G4'))],
  ['not-now', drawing, by(1, build('G3', 0))],
  ['not-in-bag', noGlass, chance('draw', die('G1'))],
  ['not-now', randomGame({ players: 2, options: USUAL_OPTIONS, seed: 1 }).at(-1), by(0, build('G1', 0))],
])('refusal %#: %s', (code, state, event) => {
  expect(() => apply(state, event)).toThrow(expect.objectContaining({ name: 'Refusal', code }));
});

test('a record may deal a card that our deck does not have', () => {
  const dealt = apply(dealing, chance('deal', { seat: 0, card: '101/103' }));
  expect(DECK).not.toContain('101/103');
  expect(view(dealt, 0).mine.card).toBe('101/103');
});

test('a die goes on an equal one, and above the height on the card', () => {
  const state = position({ sites: ['111/111 W4 . . / . . .', '222/000 S1 . . / . . .'], pool: 'G4 R6' });
  expect(formatBuilding(apply(state, by(0, build('G4', 0))).round.sites[0].building)).toBe('W4G4 . . / . . .');
});

test('when nothing fits, any die is set aside in the open and the turn goes on', () => {
  const state = blocked('G1 W4');
  expect(legalMoves(view(state, 0))).toEqual([build('G1', null), build('W4', null)]);
  const next = apply(state, by(0, build('W4', null)));
  expect(next.round.sites).toEqual(state.round.sites);
  expect(view(next, 1).takes.at(-1)).toEqual({ seat: 0, die: die('W4'), use: 'set-aside' });
  expect(stepOf(next)).toBe('discard');
});

describe.each([
  { players: 2, pool: 8, discards: 11, left: 0 },
  { players: 3, pool: 9, discards: 0, left: 4 },
  { players: 4, pool: 7, discards: 0, left: 0 },
])('with $players players', ({ players, pool, discards, left }) => {
  const states = randomGame({ players, options: USUAL_OPTIONS, seed: 'counts' });
  const turns = states.filter((state) => stepOf(state) === 'build');
  const { round, reveals } = states.at(-1);

  test(`each turn has ${pool} dice to choose from`, () => {
    expect(turns.map((state) => diceIn(state.round.pool).length)).toEqual(Array(18 * players).fill(pool));
  });

  test(`a round has ${discards} discards, and leaves ${left} dice in the bag`, () => {
    expect(round.takes.filter(({ use }) => use === 'discarded')).toHaveLength(discards);
    expect(Object.values(round.bag).reduce((a, b) => a + b)).toBe(left);
  });

  test('play goes round from whoever ranked last', () => {
    const starters = [reveals[0].starter, reveals[0].ranking.at(-1), reveals[1].ranking.at(-1)];
    const order = starters.flatMap((first) =>
      Array.from({ length: 6 * players }, (_, turn) => (first + turn) % players),
    );
    expect(turns.map(moverOf)).toEqual(order);
  });

  test('no card is dealt twice', () => {
    expect(new Set(reveals.flatMap(({ sites }) => sites.map(({ card }) => card))).size).toBe(3 * players);
  });
});

test('under any options, every die is in one place, and the game has its rounds and its deck', () => {
  const property = fc.property(anyLineup, (lineup) => {
    const states = randomGame(lineup);
    const counts = states.flatMap(({ round: { bag, demand, pool, sites, takes } }) => {
      const out = takes.filter(({ use }) => use !== 'built').map(({ die }) => die);
      const dice = [...diceIn(pool), ...out, ...sites.flatMap(({ building }) => diceOf(building))];
      const count = (material) => bag[material] + countOf(dice, material) + Number(demand.includes(material));
      return MATERIALS.map(count).join();
    });
    const { reveals, round, options, players } = states.at(-1);
    expect(new Set(counts)).toEqual(new Set([options.bag.join()]));
    expect(round.takes.filter(({ use }) => use !== 'discarded')).toHaveLength(players * options.buildingSize);
    expect(reveals).toHaveLength(options.rounds);
    if (options.poolSize) expect(round.pool).toHaveLength(options.poolSize);
    if (options.deck) for (const { card } of round.sites) expect(options.deck).toContain(card);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a typed-in deck needs three cards a player', () => {
  const options = optionsSchema.parse({ deck: Array(8).fill('210/120') });
  expect(blueprints.settle(options, { players: 2 })).toEqual(options);
  expect(() => blueprints.settle(options, { players: 3 })).toThrow('3 players need a deck of 9 cards, not 8.');
});

test.each([
  [2, { bag: [6, 6, 6, 6] }, 'The bag is too small: 2 players with 6 dice in a building need 25 dice, not 24.'],
  [4, { buildingSize: 8 }, 'The bag is too small: 4 players with 8 dice in a building need 34 dice, not 32.'],
  [3, { buildingSize: 4, bag: [0, 15, 0, 0] }, 'at least two materials'],
  [2, { deck: Array(6).fill('210/121') }, 'The card 210/121 asks for 7 dice, but a building has 6.'],
])('%i players with %j are refused, at a table and in a record', (players, chosen, cause) => {
  const options = optionsSchema.parse(chosen);
  expect(() => blueprints.settle(options, { players })).toThrow(cause);
  expect(() => blueprints.start(players, options)).toThrow(cause);
});

test.each([
  [2, [7, 6, 6, 6]],
  [3, [10, 0, 10, 0]],
  [4, [15, 1, 5, 5]],
])('%i players can finish with a bag of %j, and then no die is left', (players, bag) => {
  const { round } = randomGame({ players, options: optionsSchema.parse({ bag }), seed: 1 }).at(-1);
  expect([...diceIn(round.pool), ...Object.values(round.bag)]).toEqual([0, 0, 0, 0]);
});

test('a card of the wrong size is not dealt', () => {
  const due = randomGame({ players: 2, options: optionsSchema.parse({}), seed: 1 })[3];
  expect(() => blueprints.apply(due, { by: 'chance', type: 'deal', seat: 0, card: '210/121' })).toThrow('asks for 7');
});

test.each(['333/333', '410/100', '210120', '21/0120'])('%s is not a card', (card) => {
  expect(optionsSchema.safeParse({ deck: [card] }).success).toBe(false);
});

test('the turn clock plays the draft at its bell, or else the greedy move', () => {
  const state = { ...building, options: optionsSchema.parse({ turnSeconds: 30 }) };
  expect(blueprints.next(state)).toMatchObject({ awaits: [0], seconds: 30 });
  expect(blueprints.close(state, [build('R6', 1)], seeded(1))).toEqual([by(0, build('R6', 1))]);
  expect(blueprints.close(state, [], seeded(1))).toMatchObject([{ by: 0, ...die('G4') }]);
});
