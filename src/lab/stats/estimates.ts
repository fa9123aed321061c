/** From a tally's sums to figures with intervals. */
import { at } from '#base';
import type { Unit } from '#engine';
import { difference, type Estimate, studentInterval, winRate } from './statistics.ts';
import { COUNT, GAMES, OWN, PAIRED, TOTAL } from './tally.ts';

type Sums = readonly number[];

/** What rounding alone can leave of a variance, as a part of the figure's square. */
const ROUNDING = 1e-12;

export function isShare(unit: Unit): boolean {
  return unit === 'share' || unit === 'wins';
}

function ratioOf(sums: Sums): number {
  return at(sums, TOTAL) / at(sums, COUNT);
}

/** The covariance of two ratios over games, by the delta method. Their products stand in `sums` from `start`. */
function covariance(sums: Sums, other: Sums, start: number): number {
  const [ratio, otherRatio] = [ratioOf(sums), ratioOf(other)];
  const product = (offset: number) => at(sums, start + offset);
  const spread = product(0) - otherRatio * product(1) - ratio * product(2) + ratio * otherRatio * product(3);
  return Math.abs(spread) <= ROUNDING * Math.abs(product(0)) ? 0 : spread / at(sums, COUNT) / at(other, COUNT);
}

export function estimate(sums: Sums, unit: Unit): Estimate {
  const [value, games] = [ratioOf(sums), at(sums, GAMES)];
  const variance = games < 2 ? 0 : (covariance(sums, sums, OWN) * games) / (games - 1);
  if (!isShare(unit)) return studentInterval(value, variance, games);
  // Wilson's interval, for as many independent trials as would vary this much.
  const trials = variance > 0 ? (value * (1 - value)) / variance : games;
  return { ...winRate(value * trials, trials), value };
}

/** A variant's figure less its baseline's. Where the same dice move both alike, that noise drops out. */
export function pairedDifference(sums: Sums, baseline: Sums, unit: Unit): Estimate {
  const scale = Math.sqrt(covariance(sums, sums, OWN) * covariance(baseline, baseline, OWN));
  const correlation = scale > 0 ? Math.min(1, covariance(sums, baseline, PAIRED) / scale) : 0;
  return difference(estimate(sums, unit), estimate(baseline, unit), correlation);
}
