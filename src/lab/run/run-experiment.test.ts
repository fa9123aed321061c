import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { experimentFindings } from '../report/findings.ts';
import { bareHands, experimentOf, figureOf, hands, runHere } from '../testing/hands.ts';
import { variantsOf } from './experiment.ts';
import { runExperiment } from './run-experiment.ts';
import { formatShard, ShardMerger } from './shards.ts';

async function findings(changes, game = hands, threads = 1) {
  const experiment = experimentOf(changes);
  return experimentFindings(
    game,
    experiment,
    await runExperiment(game, experiment, runHere(game, threads)),
    'paravent',
  );
}

/** One 95% interval in twenty misses, and these tests look at many, so they allow half as much again. */
function expectToHold({ value, low, high }, truth) {
  expect(Math.abs(value - truth)).toBeLessThan(0.75 * (high - low));
  expect(high - low).toBeLessThan(Math.max(0.1, truth / 5));
}

test('a game with no bots or measures of its own gets the common ones', async () => {
  const found = await findings({ games: 3000 }, bareHands);
  expect(found.measures.map(({ id }) => id)).toEqual(['seats', 'ties', 'margins', 'comebacks', 'length']);
  expectToHold(figureOf(found, 'seats', 'Seat 0'), 1 / 2);
  expectToHold(figureOf(found, 'ties', 'Shared win'), 1 / 18);
  expectToHold(figureOf(found, 'margins', 'Lead over second'), (2 / 3) * 10 + 35 / 54);
  expectToHold(figureOf(found, 'comebacks', 'From last place'), 1 / 3);
  expect(figureOf(found, 'length', 'Minutes')).toMatchObject({ value: 0.5, low: 0.5, high: 0.5 });
});

test('bots are set against random players and against each other, and their equilibrium is found', async () => {
  const found = await findings({ fields: [['rock', 'paper', 'scissors']], games: 1500 });
  expectToHold(figureOf(found, 'skill', 'rock'), 1 / 2);
  expect(figureOf(found, 'strategies', 'paper against rock').value).toBe(1);
  expect(figureOf(found, 'strategies', 'rock against paper').value).toBe(0);
  expectToHold(figureOf(found, 'equilibrium', 'paper'), 1 / 3);
});

test('the same dice show a change that the separate intervals would hide, and none where there is none', async () => {
  const found = await findings({ vary: { edge: [0, 1], idle: [0, 1] } });
  const [usual, idle, edged] = range(3).map((variant) => figureOf(found, 'seats', 'Seat 0', variant));
  expect(edged.low).toBeLessThan(usual.high);
  expect(edged.difference.withinNoise).toBe(false);
  expectToHold(edged.difference, 11 / 72 / 3);
  expect(idle.difference).toMatchObject({ value: 0, withinNoise: true });
  expect(usual.difference).toBeNull();
});

test('a team wins as one', async () => {
  const inPairs = {
    ...bareHands,
    sides: () => [
      [0, 2],
      [1, 3],
    ],
    result: () => ({ over: true, scores: [5, 3, 5, 3], winners: [0, 2] }),
  };
  const found = await findings({ players: [4], games: 5 }, inPairs);
  expect(figureOf(found, 'seats', 'Seat 2').value).toBe(1);
  expect(figureOf(found, 'ties', 'Shared win').value).toBe(0);
  expect(figureOf(found, 'margins', 'Lead over second').value).toBe(2);
});

test('a co-operative game has scores, and no wins', async () => {
  const found = await findings({ games: 5 }, { ...hands, sides: () => [[0, 1]] });
  expect(found.measures.map(({ id }) => id)).toEqual(['margins', 'length']);
  expect(found.variants[0].games).toBe(5);
});

test('a variant is named for the options that were played, and the report says what was not', async () => {
  const capped = {
    ...hands,
    settle: (options, { hasBots }) => ({ ...options, edge: Math.min(options.edge, hasBots ? 3 : 99) }),
  };
  const { variants, notes } = await findings({ vary: { edge: [1, 9] }, games: 2 }, capped);
  expect(variants.map(({ name, chosen }) => [name, chosen])).toEqual([
    ['2 players, edge=1', { edge: 1 }],
    ['2 players, edge=3', { edge: 3 }],
  ]);
  expect(notes).toEqual(['The bots played edge=3 in place of edge=9.']);
});

test.each([
  [{ players: [2, 3], vary: { edge: [0, 1] } }, [null, 0, null, 2]],
  [{ players: [2, 3], fields: [['rock'], ['paper']] }, [null, 0, null, 2]],
  [{ players: [2, 3, 4] }, [null, 0, 0]],
])('the baselines of %j', (changes, baselines) => {
  expect(variantsOf(hands, experimentOf(changes)).map(({ baseline }) => baseline)).toEqual(baselines);
});

test.each([
  [{ players: [5] }, 'Hands is for 2 to 4 players, not 5.'],
  [{ vary: { luck: [1] } }, 'Hands has no option called "luck". Its options are edge, idle.'],
  [{ vary: { edge: [1, 100] } }, '"edge" can\'t be 100'],
  [{ vary: { edge: [1] }, options: { edge: 2 } }, 'both set and varied'],
  [{ vary: { edge: range(6), idle: range(6) } }, 'That makes 36 variants'],
])('%j is refused', (changes, message) => {
  expect(() => variantsOf(hands, experimentOf(changes))).toThrow(message);
});

const split = { players: [3], fields: [['rock', 'paper', 'random']], vary: { edge: [0, 2] }, games: 451 };

async function shardFile(index, count, changes = {}) {
  const [experiment, shard] = [experimentOf({ ...split, ...changes }), { index, count }];
  return formatShard('1', experiment, shard, await runExperiment(hands, experiment, runHere(hands, index), { shard }));
}

function merged(files, version = '1') {
  const merger = new ShardMerger(version);
  for (const file of files) merger.add(file);
  const { experiment, totals } = merger.finish();
  return experimentFindings(hands, experiment, totals, 'paravent');
}

test('threads and shards change no digit', async () => {
  const whole = await findings(split);
  expect(whole.variants.map(({ games }) => games)).toEqual([451, 451]);
  expect(await findings(split, hands, 4)).toEqual(whole);
  expect(merged(await Promise.all([3, 1, 2].map((index) => shardFile(index, 3))))).toEqual(whole);
});

test('there may be more shards than games', async () => {
  const files = await Promise.all([1, 2, 3].map((index) => shardFile(index, 3, { games: 2 })));
  expect(merged(files)).toEqual(await findings({ ...split, games: 2 }));
});

test('shards that do not make one whole run are refused', async () => {
  const [first, other] = await Promise.all([shardFile(1, 2, { games: 4 }), shardFile(2, 2, { games: 5 })]);
  expect(() => merged([first])).toThrow('Shard 2/2 is missing.');
  expect(() => merged([first, first])).toThrow('Shard 1 is given twice.');
  expect(() => merged([first, other])).toThrow('from another run');
  expect(() => merged([first.replace('Seat 0', 'Seat 9')])).toThrow('has changed since it was written');
  expect(() => merged([first, first.replace('"index":1', '"index":2')])).toThrow('has changed since it was written');
  expect(() => merged([first], '2')).toThrow('from version 1');
  expect(() => merged(['{"game":"hands"}'])).toThrow('not a file that --shard wrote');
});
