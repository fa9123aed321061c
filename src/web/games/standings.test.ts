import { expect, test } from 'vitest';
import { againstLevels, sharedBests } from './standings.ts';

function saved({
  bots = [null, null],
  winners = [],
  over = true,
  seat = 0,
  sharedScore = null,
  players = ['Ada', 'Ben'],
}) {
  return { record: { game: 'guess', players }, result: { over, winners }, seat, bots, sharedScore };
}

test.each([
  ['a win', { bots: [null, 'easy'], winners: [0] }, ['easy 1/1']],
  ['a shared win', { bots: [null, 'easy'], winners: [0, 1] }, ['easy 1/1']],
  ['two bots of one level once', { bots: [null, 'hard', 'hard'], winners: [1] }, ['hard 0/1']],
  ['two levels for both', { bots: [null, 'easy', 'hard'], winners: [0] }, ['easy 1/1', 'hard 1/1']],
  ["not the bot that stood in for the player's own seat", { bots: ['medium', null] }, []],
  ['not a game that was ended early', { bots: [null, 'easy'], over: false }, []],
  ['not a game that was only watched', { bots: [null, 'easy'], seat: null }, []],
  ['not a game with a bot as partner', { bots: [null, 'easy'], sharedScore: 30 }, []],
])('results against each level count %s', (_, game, rows) => {
  expect(againstLevels([saved(game)]).map(({ level, won, played }) => `${level} ${won}/${played}`)).toEqual(rows);
});

test('each group has one co-operative best, however it was seated', () => {
  const games = [
    saved({ sharedScore: 20 }),
    saved({ sharedScore: 31, players: ['Ben', 'Ada'] }),
    saved({ sharedScore: 0, players: ['Ada', 'Cy'] }),
    saved({ players: ['Di', 'Ed'] }),
  ];
  expect(sharedBests(games).map(({ sharedScore }) => sharedScore)).toEqual([31, 0]);
});
