import { expect, test } from 'vitest';
import { withOptions } from '../../engine/option-reader/read.ts';
import { readGame } from '../../engine/record.ts';
import { games } from '../../entry/games.ts';
import { hands, runHere } from '../testing/hands.ts';
import { roundRobin } from './round-robin.ts';

const plan = (bots, changes = {}) => ({ bots, games: 20, seed: '1', options: { edge: 0, idle: 0 }, ...changes });
const tableOf = ({ bots }) => bots.map(({ against }) => against.map((rate) => rate?.winRate ?? null));

test('each pair meets, and a ring of three is rated level', async () => {
  const kept = [];
  const keep = async (_, index) => kept.push(index);
  const table = await roundRobin(hands, plan(['rock', 'paper', 'scissors']), runHere(hands, 3), keep);
  expect(tableOf(table)).toEqual([
    [null, 0, 1],
    [1, null, 0],
    [0, 1, null],
  ]);
  for (const { winRate, rating } of table.bots) expect([winRate, Math.round(rating.value)]).toEqual([0.5, 1500]);
  expect(kept.sort((a, b) => a - b)).toEqual([...Array(60).keys()]);
});

test("a pair changes seats, so neither keeps a seat's edge", async () => {
  const unfair = plan(['rock', 'paper'], { options: { edge: 99, idle: 0 } });
  expect(tableOf(await roundRobin(hands, unfair, runHere(hands)))[0]).toEqual([null, 0.5]);
});

test('in a game of teams, each bot is a whole team', async () => {
  const game = readGame(games, 'borrowed-blueprint');
  const options = withOptions(game, { rounds: 2 });
  const table = await roundRobin(game, plan(['hard', 'random'], { games: 2, options }), runHere(game));
  expect([table.players, tableOf(table)[0]]).toEqual([4, [null, 1]]);
});

test.each([
  [['rock'], 'takes 2 to 26 different bots, not 1'],
  [['rock', 'paper', 'rock'], 'rock is listed twice'],
])('%j is refused', (bots, cause) => expect(roundRobin(hands, plan(bots), runHere(hands))).rejects.toThrow(cause));
