/** Bradley-Terry ratings on Elo's scale, where a lead of 400 points gives odds of ten to one. */
import { at, range, sum } from '#base';
import { solve } from './solve.ts';
import { type Estimate, Z } from './statistics.ts';

const AVERAGE = 1500;
const POINTS = 400 / Math.LN10;
/** Newton's method needs about one step for each unit of the widest gap, and a few to settle. */
const MOST_STEPS = 500;
const SETTLED = 1e-9;

/**
 * `wins` has what each row took from each column. Every pair is also given one drawn game, so that a bot that never
 * lost still has a rating. Intervals come from the likelihood's curvature, and are of the distance from the average.
 */
export function ratings(wins: readonly (readonly number[])[]): Estimate[] {
  const players = range(wins.length);
  const won = (one: number, other: number) => (one === other ? 0 : at(at(wins, one), other) + 0.5);
  const met = (one: number, other: number) => won(one, other) + won(other, one);
  let strengths = players.map(() => 0);
  const chance = (one: number, other: number) => 1 / (1 + Math.exp(at(strengths, other) - at(strengths, one)));

  /** Solves curvature × x = `sides`. Only gaps are known, and the 1 in each entry picks the x that adds up to 0. */
  function uncurved(sides: readonly number[]): number[] {
    const equations = players.map((one) => {
      const weights = players.map((other) => met(one, other) * chance(one, other) * chance(other, one));
      return [...weights.map((weight, other) => 1 + (one === other ? sum(weights) : -weight)), at(sides, one)];
    });
    return solve(equations);
  }

  for (const _ of range(MOST_STEPS)) {
    const surplus = players.map((one) =>
      sum(players.map((other) => won(one, other) - met(one, other) * chance(one, other))),
    );
    const step = uncurved(surplus);
    const longest = Math.max(...step.map(Math.abs));
    if (longest < SETTLED) break;
    // A step of more than 1 can overshoot where the results are lopsided.
    strengths = strengths.map((strength, one) => strength + at(step, one) / Math.max(1, longest));
  }

  return strengths.map((strength, one) => {
    const variance = at(uncurved(players.map((other) => Number(one === other) - 1 / players.length)), one);
    const [value, half] = [AVERAGE + POINTS * strength, POINTS * Z * Math.sqrt(variance)];
    return { value, low: value - half, high: value + half };
  });
}
