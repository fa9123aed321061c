import { expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { die, site } from '../../testing/positions.ts';
import { canClaim, canMatchCard, offerOf } from './prospects.ts';

test.each([
  ['glass on its plan', '210/120', 'G5', 0, 6, { gain: 5, losesBonus: false }],
  ['a die that also feeds wood', '210/120 W1 . . / . . .', 'S2', 0, 5, { gain: 5, losesBonus: false }],
  ['a die above the plan', '210/120 . G1 . / . . .', 'S2', 1, 5, { gain: 3, losesBonus: true }],
  ['a bonus lost already', '210/120 . G1G1 . / . . .', 'S2', 1, 4, { gain: 5, losesBonus: false }],
  ['the last die of the plan', '210/120 G1G1 G1 . / G1 G1 .', 'G2', 4, 1, { gain: 8, losesBonus: false }],
  ['a die too low', '210/120 G4 . . / . . .', 'S2', 0, 5, { refusal: "A 2 can't go on a 4." }],
])('the offer for %s', (_, written, inHand, space, turns, offer) => {
  const made = offerOf(site(written), space, die(inHand), turns, USUAL_OPTIONS);
  expect('refusal' in made ? { refusal: inWords(made.refusal) } : made).toEqual(offer);
});

test('a die set aside costs the bonus', () => {
  expect([5, 4].map((turns) => canMatchCard(site('210/120 G1 . . / . . .'), turns))).toEqual([true, false]);
});

test.each([
  ['skyscraper', 'G1G2 G3 . / . . .', true],
  ['skyscraper', 'G1 G2 . / G3 . .', false],
  ['geometer', 'G1 G2 . / G3 . .', true],
  ['geometer', 'G1 G1 . / G3 . .', false],
])('%s, with %s and three turns left: %s', (prize, building, isInReach) => {
  expect(canClaim(site(`210/120 ${building}`).building, prize, 3)).toBe(isInReach);
});
