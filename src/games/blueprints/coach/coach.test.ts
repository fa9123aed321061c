import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inWords, sentences } from '../../../base/catalogue/index.ts';
import { range, sum } from '../../../base/lists.ts';
import { pick, seeded } from '../../../base/random.ts';
import { USUAL_BUDGET } from '../../../engine/bot.ts';
import { legalMoves } from '../rules/moves.ts';
import { moverOf, stepOf } from '../rules/rules.ts';
import { view } from '../rules/view.ts';
import { anyLineup, build, discard, position, randomGame } from '../testing/positions.ts';
import { coach } from './coach.ts';

/** Seat 0 to move. */
const seen = (mine, theirs, pool, rest = {}) =>
  view(position({ sites: [mine, `111/111 ${theirs}`], pool, ...rest }), 0);
const THREE = 'W4 S4 R4 / . . .';
const FIVE = 'G1 W1 S2 / R3 W6 .';

test.each([
  [build('G5', 0), 'Put the glass 5 on the wood 2 at the back left.'],
  [build('G5', 4), 'Put the glass 5 on the front middle space.'],
  [build('G5', null), 'Set the glass 5 aside.'],
  [discard('G5'), 'Discard the glass 5.'],
])('%j is described', (move, words) => {
  expect(inWords(coach.describe(seen('210/120 W2 . . / . . .', 'G1 . . / . . .', 'G5 R1'), move))).toBe(words);
});

test.each([
  ['310/200 G1G1S2S3W3 . . / . . .', FIVE, build('S6', 0), 'It adds 10 building points, and no move adds more.'],
  ['310/200 G1G1S2S3 R2 . / . . .', FIVE, build('S6', 0), 'a stack of 5, which is a claim to the skyscraper prize.'],
  [
    '310/200 G1G1 R2 . / S2S3 . .',
    FIVE,
    build('S6', 0),
    'It adds 5 building points, and finishes your card for 6 more.',
  ],
  [
    '310/200 G1G2S2 . . / . . .',
    THREE,
    build('R2', 0),
    /a stack of 4; the skyscraper prize needs 5, and you get there/,
  ],
  ['310/200 G1 G2 . / S3 . .', THREE, build('G4', 3), 'given your opponent 4 dice showing 4, for the integrity prize.'],
  ['330/000 G5G6G6 S6S6 . / . . .', FIVE, build('G4', null), 'No die in the pool fits on your building.'],
])('on %s against %s, the reason for %j', (mine, theirs, move, reason) => {
  expect(inWords(coach.explain(seen(mine, theirs, move.space ? 'G4 S6 R2 W3 G3' : 'G4 R2'), move))).toMatch(reason);
});

test.each([
  [THREE, 'G4', 'This die would have given your opponent 4 dice showing 4, for the integrity prize.'],
  ['W1 S2 R3 / . . .', 'W3', 'could be a stack of 3, and this one would go on top'],
  ['R5 R2 R1 / . . .', 'R2', 'The die itself could have scored 5 building points for your opponent.'],
  ['R5 W2 S1 / . . .', 'R2', 'It leaves the glass 4, which would add 4 building points for you.'],
])('against %s, the reason for discarding %s', (theirs, die, reason) => {
  const mine = '310/200 G1G1 G2 . / S3 . .';
  expect(inWords(coach.explain(seen(mine, theirs, 'G4 R2 W3', { turn: 6, owesDiscard: true }), discard(die)))).toMatch(
    reason,
  );
});

describe('an appraisal', () => {
  const lastTurn = seen('310/200 G1G1S2S3 R2 . / . . .', FIVE, 'S6 W2', { options: { rounds: 1 } });

  test('finds a blunder, far beyond its noise', () => {
    const { chance, best, bestChance, noise } = coach.appraise(lastTurn, build('W2', 3), USUAL_BUDGET, seeded(1));
    expect(best).toEqual(build('S6', 0));
    expect(bestChance - chance).toBeGreaterThan(0.3 + noise);
  });

  test('has nothing against the best move', () => {
    const appraisal = coach.appraise(lastTurn, build('S6', 0), USUAL_BUDGET, seeded(1));
    expect(appraisal).toEqual({
      chance: appraisal.bestChance,
      best: build('S6', 0),
      bestChance: appraisal.chance,
      noise: 0,
    });
  });

  test('states about as much noise as it shows from seed to seed', () => {
    const midway = seen('310/200 G1G1S2S3 . . / . . .', 'W4 S4 R5 / G5 . .', 'S3 W2', { options: { rounds: 1 } });
    const appraisals = range(20).map((seed) => coach.appraise(midway, build('W2', 3), { effort: 0.2 }, seeded(seed)));
    const gaps = appraisals.map(({ chance, bestChance }) => bestChance - chance);
    const covered = appraisals.filter(({ noise }, index) => Math.abs(gaps[index] - sum(gaps) / 20) <= noise);
    expect(covered.length).toBeGreaterThanOrEqual(17);
    expect(Math.max(...appraisals.map(({ noise }) => noise))).toBeLessThan(2 * (Math.max(...gaps) - Math.min(...gaps)));
  });
});

test('under any options, any move gets words, a reason and chances from 0 to 1', () => {
  const property = fc.property(anyLineup, (lineup) => {
    const random = seeded(lineup.seed);
    const state = pick(
      randomGame(lineup).filter((candidate) => ['build', 'discard'].includes(stepOf(candidate))),
      random,
    );
    const known = view(state, moverOf(state));
    const move = pick(legalMoves(known), random);
    expect(inWords(sentences([coach.describe(known, move), coach.explain(known, move)]))).toMatch(
      /^(?!.*(undefined|NaN))(.+\. )+.+\.$/,
    );
    const { chance, best, bestChance } = coach.appraise(known, move, { effort: 0.02 }, random);
    expect(legalMoves(known)).toContainEqual(best);
    expect([0, chance, bestChance, 1].toSorted((a, b) => a - b)).toEqual([0, chance, bestChance, 1]);
  });
  fc.assert(property, { seed: 3, numRuns: 15 });
});
