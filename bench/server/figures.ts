/** A figure from several runs, as a table shows it. */
import { at } from '../../src/base/lists.ts';

export function median(numbers: readonly number[]): number {
  return at(
    numbers.toSorted((one, other) => one - other),
    numbers.length >> 1,
  );
}

export const rounded = (number: number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });

export function cell(numbers: readonly number[]): string {
  if (numbers.length === 1) return rounded(at(numbers, 0));
  return `${rounded(median(numbers))} (${rounded(Math.min(...numbers))}–${rounded(Math.max(...numbers))})`;
}
