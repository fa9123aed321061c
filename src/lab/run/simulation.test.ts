import { expect, test } from 'vitest';
import { sum } from '../../base/lists.ts';
import { withOptions } from '../../engine/option-reader/read.ts';
import { formatRecord, readGame, replay } from '../../engine/record.ts';
import { games } from '../../entry/games.ts';
import { studyRecords } from '../report/playtests.ts';
import { figureOf, hands, runHere } from '../testing/hands.ts';
import { simulate } from './simulation.ts';

const match = (bots, changes = {}) => ({ bots, games: 60, seed: '1', options: { edge: 0, idle: 0 }, ...changes });
const rates = ({ bots }) => bots.map(({ winRate }) => winRate);

test('wins follow the bot, whichever seat it has', async () => {
  expect(rates(await simulate(hands, match(['rock', 'paper', 'rock']), runHere(hands)))).toEqual([0, 1, 0]);
});

test("seats rotate, so no bot keeps a seat's edge", async () => {
  const unfair = match(['rock', 'rock', 'rock'], { options: { edge: 99, idle: 0 } });
  expect(rates(await simulate(hands, unfair, runHere(hands)))).toEqual([1 / 3, 1 / 3, 1 / 3]);
});

test('a shared win is split', async () => {
  const level = { ...hands, roll: () => ({ by: 'chance', type: 'roll', face: 1 }) };
  const result = await simulate(level, match(['paper', 'paper', 'rock']), runHere(level));
  expect(rates(result)).toEqual([0.5, 0.5, 0]);
});

test('team-mates are not rivals, in a match or in its records', async () => {
  const [game, files] = [readGame(games, 'borrowed-blueprint'), []];
  const keep = async (record) => files.push({ name: 'game.json', read: async () => Buffer.from(formatRecord(record)) });
  const pairs = match(['hard', 'random', 'hard', 'random'], { games: 2, options: withOptions(game, {}) });
  expect(rates(await simulate(game, pairs, runHere(game), keep))).toEqual([0.5, 0, 0.5, 0]);
  const found = await studyRecords(game, files, []);
  expect(found.variants).toMatchObject([{ name: '4 players, talk=typed', sides: 2 }]);
  expect([figureOf(found, 'ties', 'Shared win').value, figureOf(found, 'players', 'hard').value]).toEqual([0, 1]);
});

test('a seed gives the same result on any number of threads, and another seed another', async () => {
  const run = (threads, seed) =>
    simulate(hands, match(['random', 'random', 'random'], { games: 700, seed }), runHere(hands, threads));
  expect(await run(5, 'a')).toEqual(await run(1, 'a'));
  expect(rates(await run(1, 'b'))).not.toEqual(rates(await run(1, 'a')));
});

test.each(games)('$title plays out, and its records replay to the end', async (game) => {
  const records = [];
  const keep = async (record, index) => {
    records[index] = record;
  };
  const random = match(Array(4).fill('random'), { games: 4, options: withOptions(game, {}) });
  expect(sum(rates(await simulate(game, random, runHere(game), keep)))).toBeCloseTo(1);
  expect(records.map((record) => game.result(replay(games, record).states.at(-1)).over)).toEqual(Array(4).fill(true));
});

test('a run stops when it is cancelled', async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (fraction) => {
    seen.push(fraction);
    controller.abort();
  };
  const run = { ...runHere(hands), signal: controller.signal, onProgress };
  await expect(simulate(hands, match(['rock', 'paper']), run)).rejects.toMatchObject({ name: 'AbortError' });
  expect(Math.max(...seen)).toBeLessThan(0.1);
});
