import { expect, test } from 'vitest';
import { againstLevels, outcomeOf, sharedBests } from './standings.ts';

function saved({ bots = [null, null], winners = [], over = true, players = ['Ada', 'Ben'], ...rest }) {
  const result = { over, winners, scores: bots.map((_, seat) => Number(winners.includes(seat))) };
  return { record: { game: 'guess', players }, result, seat: 0, bots, sharedScore: null, ...rest };
}

const TEAMS = [
  [0, 2],
  [1, 3],
];

test.each([
  ['a win', { winners: [0] }, 'won'],
  ['a loss', { winners: [1] }, 'lost'],
  ['a win shared ahead of a third', { bots: [null, null, null], winners: [0, 1] }, 'won'],
  ['an all-round draw', { winners: [0, 1] }, 'drawn'],
  ['a team’s win, saved with no sides', { bots: [null, null, null, null], winners: [0, 2] }, 'won'],
  ['a co-operative game', { winners: [0, 1], sides: [[0, 1]] }, null],
  ['a game whose seats were all credited to others', { winners: [0], seat: null }, null],
])('the outcome of %s', (_, game, outcome) => expect(outcomeOf(saved(game))).toBe(outcome));

test.each([
  ['a win', { bots: [null, 'easy'], winners: [0] }, ['easy 1/1']],
  ['an all-round draw as no win', { bots: [null, 'easy'], winners: [0, 1] }, ['easy 0/1']],
  ['not a team-mate', { bots: [null, 'easy', 'hard', 'easy'], winners: [0, 2], sides: TEAMS }, ['easy 1/1']],
  ['not practice', { bots: [null, 'easy'], winners: [0], isPractice: true }, []],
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
    saved({ sharedScore: 36, isPractice: true }),
    saved({ sharedScore: 31, players: ['Ben', 'Ada'] }),
    saved({ sharedScore: 0, players: ['Ada', 'Cy'] }),
    saved({ players: ['Di', 'Ed'] }),
  ];
  expect(sharedBests(games).map(({ sharedScore }) => sharedScore)).toEqual([31, 0]);
});

test('a best for some stakes is no best for others', () => {
  const on = (columns) => ({ most: 9, terms: { columns } });
  const games = [[20], [7, on(3)], [8, on(3)], [5, on(6)]].map(([sharedScore, stakes]) =>
    saved({ sharedScore, stakes }),
  );
  expect(sharedBests(games).map(({ sharedScore }) => sharedScore)).toEqual([20, 8, 5]);
});
