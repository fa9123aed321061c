import { expect, test } from 'vitest';
import { playGame, replay } from '#engine';
import { answerer, Pool } from '#jobs';
import { LAB_JOBS, mistakesOf, review } from '#lab';
import { room as blueprints } from '../../games/blueprints/ui/room.tsx';
import { room } from '../../games/borderlords/ui/room.tsx';
import {
  commonLapses,
  costlyCounts,
  countedGames,
  exerciseAfter,
  exercisesIn,
  nextToBeat,
  rungsOf,
  runningMeans,
  trendOf,
} from './form.ts';
import { mistakesIn } from './reviews.ts';

const { game } = room;

/** A game of two that this device played from seat 0. */
function saved(level, winner, more = {}, options = {}) {
  const result = { over: true, scores: winner === 0 ? [3, 2] : [2, 3], winners: [winner] };
  const record = { game: game.id, players: ['Ada', 'Bot'], options, events: [] };
  return { id: 'game', record, result, seat: 0, bots: [null, level], sharedScore: null, ...more };
}

const next = (...games) => nextToBeat(rungsOf(game, countedGames(game, games)))?.level;

test.each([
  ['nothing played', [], 'novice'],
  ['a loss', [saved('novice', 1)], 'novice'],
  ['a win', [saved('novice', 0), saved('novice', 1)], 'easy'],
  ['a win higher up', [saved('medium', 0)], 'keen'],
  ['a win at the top, with some skipped', [saved('hard', 0), saved('keen', 0)], 'medium'],
  ['a win with a clock and ranked rewards', [saved('novice', 0, {}, { seconds: 30, rewards: [3] })], 'easy'],
  ['a win with a hint', [saved('novice', 0, { isPractice: true })], 'novice'],
  ['a win in one round', [saved('novice', 0, {}, { rounds: 1 })], 'novice'],
  ['a win by a bot in this seat', [saved('novice', 0, { bots: ['hard', 'novice'] })], 'novice'],
  ['a win that was only watched', [saved('novice', 0, { seat: null })], 'novice'],
  ['a win over every level', game.bots.map(({ level }) => saved(level, 0)), undefined],
])('the next bot to beat after %s', (_, games, level) => {
  expect(next(...games)).toBe(level);
});

test.each([blueprints, room])('each rung of $game.title has a face', ({ game: each, faces }) => {
  expect(Object.keys(faces)).toEqual(rungsOf(each, []).map(({ level }) => level));
});

const REVIEWED = [
  [
    { event: 9, cost: 0.3, lapse: 'thin', isRetired: true },
    { event: 4, cost: 0.03, lapse: 'crowd' },
  ],
  undefined,
  [],
  [
    { event: 4, cost: 0.1, lapse: 'idle' },
    { event: 7, cost: 0.2, lapse: 'thin' },
  ],
].map((mistakes, index) => saved('easy', 0, { id: `game-${index}`, mistakes }));

test('costly mistakes are counted oldest first, and by their kind', () => {
  expect(costlyCounts(REVIEWED)).toEqual([2, 0, 1]);
  expect(commonLapses(game, REVIEWED).map(({ lapse, count }) => `${lapse.id} ${count}`)).toEqual(['thin 2', 'idle 1']);
});

test('those that are not retired come round, costliest first', () => {
  const exercises = exercisesIn(REVIEWED);
  const [first, second] = exercises;
  expect(exercises.map(({ mistake }) => mistake.event)).toEqual([7, 4]);
  expect(exercises.map((each) => exerciseAfter(exercises, each))).toEqual([second, first]);
  expect([exerciseAfter([second], first), exerciseAfter([second], second)]).toEqual([second, undefined]);
});

test('a game sets only its three costliest', () => {
  const mistakes = [0.1, 0.4, 0.2, 0.3].map((cost, event) => ({ event, cost, isRetired: cost === 0.3 }));
  expect(exercisesIn([saved('easy', 0, { mistakes })]).map(({ mistake }) => mistake.cost)).toEqual([0.4, 0.2]);
});

test('a trend compares like with like', () => {
  expect(trendOf([4, 2, 1])).toBeNull();
  expect(trendOf([9, 4, 2, 1, 0])).toEqual({ games: 2, now: 0.5, before: 3 });
  expect(trendOf([9, 9, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1])).toEqual({ games: 5, now: 1, before: 2 });
  expect(runningMeans([6, 0, 0, 2, 2, 1])).toEqual([6, 3, 2, 2, 2, 1]);
});

test("a game's mistakes are those of its review, and each has a kind", async () => {
  const played = playGame(game, { bots: ['random', 'medium'], seed: 1, options: { rounds: 1 } });
  const run = { pool: new Pool([{ send: answerer(LAB_JOBS, async () => game), close() {} }]) };
  const replayed = replay([game], played.record);
  const mistakes = await mistakesIn(replayed, 0, run);
  const reviewed = mistakesOf(await review(replayed, run), 0);
  expect(reviewed.length).toBeGreaterThan(0);
  expect(mistakes).toEqual(reviewed.map(({ event, cost }) => ({ event, cost, lapse: expect.any(String) })));
});
