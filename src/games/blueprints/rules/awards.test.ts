import { describe, expect, test } from 'vitest';
import { site } from '../testing/positions.ts';
import { leaders, revealRound, victoryPoints } from './awards.ts';
import { USUAL_OPTIONS } from './options.ts';

/** Buildings along the top row, with glass and then wood in demand. */
const reveal = (rows, starter = 0) =>
  revealRound(
    rows.map((row) => site(`111/111 ${row} / . . .`)),
    ['glass', 'wood'],
    starter,
    USUAL_OPTIONS,
  );

test.each([
  [['G1 . .', 'G2 . .'], { silver: 1 }],
  [['G3 . .', 'G1 . .', 'G2 . .'], { gold: 0, silver: 2 }],
  [['G1 . .', 'G4 . .', 'G2 . .', 'G3 . .'], { gold: 1, silver: 3, bronze: 2 }],
])('%j are awarded %j', (rows, seats) => {
  const honours = Object.entries(seats).map(([award, seat]) => [award, { seat, tie: null }]);
  expect(reveal(rows).awards).toEqual(Object.fromEntries(honours));
});

describe('a tie', () => {
  test.each([
    ['first-demand', ['G2 . .', 'S1 . W1'], 0, 0],
    ['second-demand', ['G2 . W1', 'G2 . .'], 0, 0],
    ['turn-order', ['S1 . .', 'R1 . .'], 0, 1],
    ['turn-order', ['S1 . .', 'R1 . .'], 1, 0],
  ])('for an award goes by %s: %j, started by %i', (by, rows, starter, seat) => {
    expect(reveal(rows, starter).awards.silver).toEqual({ seat, tie: { rival: 1 - seat, by } });
  });

  test.each([
    ['first-demand', ['G1S1S2S2S3 . .', 'W1W1S2S2R3R3 . .'], 0],
    ['second-demand', ['G1W1S2S2S3 . .', 'G1S1S2S2R3R3 . .'], 0],
    ['turn-order', ['R1R1S2S2S3S3 . .', 'S1S1S2R2R3 . .'], 1],
  ])('for a prize goes by %s, never by height: %j', (by, rows, seat) => {
    expect(reveal(rows).prizes).toEqual({ skyscraper: { seat, tie: { rival: 1 - seat, by } } });
  });

  test('of four is ranked from the last in turn order', () => {
    expect(reveal(Array(4).fill('S1 . .'), 2).ranking).toEqual([1, 0, 3, 2]);
  });
});

const roundOf = (awards, prizes = {}) => {
  const honours = (seats) => Object.fromEntries(Object.entries(seats).map(([name, seat]) => [name, { seat }]));
  return { awards: honours(awards), prizes: honours(prizes) };
};

test('gold, silver and bronze are worth 3, 2 and 1, and a prize what the option says', () => {
  const rounds = [roundOf({ gold: 0, silver: 1, bronze: 2 }, { geometer: 3, materials: 3, integrity: 0 })];
  const points = (options) => [0, 1, 2, 3].map((seat) => victoryPoints(rounds, seat, options));
  expect(points(USUAL_OPTIONS)).toEqual([5, 2, 1, 4]);
  expect(points({ ...USUAL_OPTIONS, prizeValue: 5 })).toEqual([8, 2, 1, 10]);
  expect(points({ ...USUAL_OPTIONS, prizeValue: 5, geometerValue: 0, integrityValue: 9 })).toEqual([12, 2, 1, 5]);
});

test.each([
  ['most victory points', [roundOf({ gold: 0 }, { geometer: 1 })], [0]],
  ['then most prizes', [roundOf({ silver: 0 }, { geometer: 1 })], [1]],
  ['then most gold', [roundOf({ gold: 2, silver: 1 }), roundOf({ bronze: 1 })], [2]],
  ['then most silver', [roundOf({ silver: 3, bronze: 0 }), roundOf({ bronze: 0 })], [3]],
  ['then shared', [roundOf({ gold: 0, silver: 2 }), roundOf({ gold: 2, silver: 0 })], [0, 2]],
])('the win: %s', (_, rounds, winners) => expect(leaders(rounds, 4, USUAL_OPTIONS)).toEqual(winners));
