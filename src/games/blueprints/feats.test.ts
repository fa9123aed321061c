import { expect, test } from 'vitest';
import { inWords } from '#base';
import { blueprints } from './game.ts';
import { revealRound } from './rules/awards.ts';
import { USUAL_OPTIONS } from './rules/options.ts';
import { site } from './testing/positions.ts';

/** The comments give each building's points. */
const TOWER_OF_SIX = '210/120 S1S2S3S4S5S6 . . / . . .'; // 34
const TOWER_OF_FOUR = '210/120 G1G1G2G2 G3 . / G3 . .'; // 12
const ON_PLAN = '210/120 R1R2 R3 . / R4 R5R6 .'; // 36
const STACK_OF_THREE = '210/120 G1G2G3 G4 . / G5 G6 .'; // 21

/** A feat's showings in a game of these rounds, as `seat: figure`. */
function showings(id, ...rounds) {
  const reveals = rounds.map((sites) => revealRound(sites.map(site), ['glass', 'wood'], 0, USUAL_OPTIONS));
  const state = { ...blueprints.start(rounds[0].length, USUAL_OPTIONS), reveals };
  const feat = blueprints.feats.find((candidate) => candidate.id === id);
  return feat.read(state).map(({ seats, value }) => `${seats}: ${inWords(feat.figure(value))}`);
}

const GAME = [
  [TOWER_OF_FOUR, STACK_OF_THREE, TOWER_OF_FOUR],
  [TOWER_OF_SIX, ON_PLAN, STACK_OF_THREE],
];

test.each([
  ['tallest-tower', ['0: 6 dice high', '2: 4 dice high']],
  ['finest-building', ['0: 34 building points', '1: 36 building points', '2: 21 building points']],
  ['widest-lead', ['1: 9 building points ahead']],
])('%s is of each player’s best round', (id, expected) => {
  expect(showings(id, ...GAME)).toEqual(expected);
});

test('a round that was won on a tie-break is no lead', () => {
  expect(showings('widest-lead', [ON_PLAN, ON_PLAN])).toEqual([]);
});
