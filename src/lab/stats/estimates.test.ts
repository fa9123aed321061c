import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { seeded } from '../../base/random.ts';
import { estimate, pairedDifference } from './estimates.ts';
import { mean, winRate } from './statistics.ts';
import { Tally } from './tally.ts';

/** Each game is the baseline's observations and the variant's. */
function sumsOf(games) {
  const tallies = [new Tally(), new Tally()];
  for (const game of games) {
    for (const [index, tally] of tallies.entries())
      for (const value of game[index]) tally.noter('measure')('label', value);
    tallies[1].endGame(tallies[0]);
    tallies[0].endGame();
  }
  return tallies.map((tally) => tally.rows(0)[0][3]);
}

const close = ({ value, low, high }) => ({
  value: expect.closeTo(value),
  low: expect.closeTo(low),
  high: expect.closeTo(high),
});

test('with one observation a game, the intervals are the textbook ones', () => {
  const [baseline, variant] = sumsOf([
    [[3], [4]],
    [[9], [11]],
    [[4], [4]],
    [[7], [10]],
  ]);
  expect(estimate(baseline, 'amount')).toEqual(close(mean([3, 9, 4, 7])));
  expect(pairedDifference(variant, baseline, 'amount')).toEqual(close(mean([1, 2, 0, 3])));
});

test('repeating an observation within a game adds no certainty', () => {
  const [once, tenTimes] = sumsOf(range(40).map((game) => [[game % 4 === 0], Array(10).fill(game % 4 === 0)]));
  expect(estimate(tenTimes, 'share')).toEqual(close(estimate(once, 'share')));
});

test('what never happened in a few games may still happen', () => {
  const [never, always] = sumsOf([
    [[0], [1]],
    [[0], [1]],
  ]);
  expect(estimate(never, 'share')).toEqual(winRate(0, 2));
  expect(pairedDifference(always, never, 'share').low).toBeLessThan(0.1);
});

test('95% intervals hold the truth about 95% of the time, when games give uneven and related observations', () => {
  const random = seeded('coverage');
  const game = () => {
    const luck = random.fraction();
    const rolls = range(random.int(4)).map(() => random.fraction());
    return [rolls.map((roll) => roll < luck), [...rolls, random.fraction()].map((roll) => roll < luck * 0.8)];
  };
  const trials = range(1000).map(() => sumsOf(range(80).map(game)));
  const coverage = (interval, truth) =>
    trials.map(interval).filter(({ low, high }) => low <= truth && truth <= high).length / trials.length;
  const share = coverage(([baseline]) => estimate(baseline, 'share'), 0.5);
  const difference = coverage(([baseline, variant]) => pairedDifference(variant, baseline, 'share'), -0.1);
  for (const held of [share, difference]) expect(Math.abs(held - 0.95)).toBeLessThan(0.02);
});
