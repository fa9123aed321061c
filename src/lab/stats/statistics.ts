import { at, sum } from '#base';

/** A figure and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** 95% of a normal distribution lies within this many standard errors. */
export const Z = 1.959964;

/** Student's t at 95% for 1 to 4 degrees of freedom, where the series below is too loose. */
const FIRST_T = [12.706, 4.303, 3.182, 2.776];

function studentT(freedom: number): number {
  const series = (Z ** 3 + Z) / 4 / freedom + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96 / freedom ** 2;
  return FIRST_T[freedom - 1] ?? Z + series + 2.556 / freedom ** 3;
}

/** Wilson's interval, which stays honest near 0 and 1. Shared wins may make `wins` a fraction. */
export function winRate(wins: number, games: number): Estimate {
  const value = wins / games;
  const pull = Z ** 2 / games;
  const middle = (value + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((value * (1 - value) + pull / 4) / games)) / (1 + pull);
  return { value, low: value === 0 ? 0 : middle - half, high: value === 1 ? 1 : middle + half };
}

/** Student's interval. That of a single value is unbounded. */
export function mean(values: readonly number[]): Estimate {
  const count = values.length;
  const value = sum(values) / count;
  return studentInterval(value, sum(values.map((each) => (each - value) ** 2)) / (count - 1) / count, count);
}

/** The interval of a figure that comes from `count` independent games, and has this variance itself. */
export function studentInterval(value: number, variance: number, count: number): Estimate {
  const half = count < 2 ? Number.POSITIVE_INFINITY : studentT(count - 1) * Math.sqrt(variance);
  return { value, low: value - half, high: value + half };
}

/**
 * `a` less `b`, from their own intervals and their correlation (the method of variance estimates recovery). For two
 * means over the same games it is the paired t interval.
 */
export function difference(a: Estimate, b: Estimate, correlation: number): Estimate {
  const value = a.value - b.value;
  const reach = (one: number, other: number) => Math.sqrt((one - other) ** 2 + 2 * (1 - correlation) * one * other);
  if (!Number.isFinite(a.high + b.high)) return studentInterval(value, 0, 1);
  return {
    value,
    low: value - reach(a.value - a.low, b.high - b.value),
    high: value + reach(a.high - a.value, b.value - b.low),
  };
}

/** An interval that holds `value` and the middle 95% of what resampling gave. */
export function resampledInterval(value: number, draws: readonly number[]): Estimate {
  const sorted = [...draws].sort((a, b) => a - b);
  const tail = Math.floor(0.025 * sorted.length);
  return {
    value,
    low: Math.min(value, at(sorted, tail)),
    high: Math.max(value, at(sorted, sorted.length - 1 - tail)),
  };
}
