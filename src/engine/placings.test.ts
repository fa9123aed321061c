import { expect, test } from 'vitest';
import { hasShare } from '../base/share.ts';
import { placings } from './placings.ts';
import { playersOf } from './spells.ts';

const alone = (scores) => scores.map((_, seat) => [seat]);
const TEAMS = [
  [0, 2],
  [1, 3],
];

test.each([
  ['a duel', [3, 1], [0], null, '1/1* 0/1'],
  ['a match of four', [9, 7, 5, 3], [0], null, '3/3* 2/3 1/3 0/3'],
  ['a tie-break puts the winner ahead', [5, 5, 2], [1], null, '1/2 2/2* 0/2'],
  ['a shared win', [5, 5, 2], [0, 1], null, '1.5/2* 1.5/2* 0/2'],
  ['an all-round draw', [4, 4], [0, 1], null, '0.5/1 0.5/1'],
  ['team-mates are not rivals', [8, 6, 8, 6], [0, 2], TEAMS, '1/1* 0/1 1/1* 0/1'],
  ['a co-operative game', [30, 30], [0, 1], [[0, 1]], '0/0 0/0'],
  ['a game that was ended early', [3, 1], [], null, '0/0 0/0'],
])('%s', (_, scores, winners, sides, expected) => {
  const placed = placings({ over: winners.length > 0, scores, winners, detail: {} }, sides ?? alone(scores));
  expect(placed.map(({ ahead, rivals, hasWon }) => `${ahead}/${rivals}${hasWon ? '*' : ''}`).join(' ')).toBe(expected);
});

test.each([
  ['nobody took over', '', 3, 'Ann:123*'],
  ['most rounds', 'Ann1 Bo3', 6, 'Ann:12 Bo:3456*'],
  ['the first, on a tie', 'Ann1 Bo4', 6, 'Ann:123* Bo:456'],
  ['a seat that was handed back', 'Ann1 Bo2 Ann4', 5, 'Ann:145* Bo:23'],
  ['somebody who played no round', 'Ann1 Bo1', 2, 'Bo:12*'],
  ['a latecomer', 'Bo5', 6, 'Bo:56*'],
  ['no round was finished', 'Ann1 Bo1', 0, 'Bo:*'],
])('a seat is credited: %s', (_, written, played, expected) => {
  const spells = [...written.matchAll(/(\D+)(\d) ?/g)].map(([, name, from]) => ({ seat: 0, name, from: Number(from) }));
  const players = playersOf({ players: ['Ann'], spells }, played);
  const inBrief = ({ name, rounds, isCredited }) => `${name}:${rounds.join('')}${isCredited ? '*' : ''}`;
  expect(players.map(inBrief).join(' ')).toBe(expected);
});

test('each who takes all that they can leaves as much again for the rest', () => {
  let all = 0;
  const takeAll = () => {
    let own = 0;
    for (; hasShare(own, all, 80); all++) own++;
    return own;
  };
  expect([takeAll(), takeAll(), takeAll()]).toEqual([40, 20, 10]);
});
