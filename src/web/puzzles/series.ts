/** Each kind and grade is an endless numbered series, the same on every device. */
import { GRADES, type Grade } from '#engine';
import type { PuzzleResult } from '../device/index.ts';
import { href } from '../shell/index.ts';

export interface Series {
  readonly game: string;
  readonly kind: string;
  readonly grade: Grade;
}

export interface Address extends Series {
  readonly number: number;
}

/** What follows `#/puzzles`. */
export function readAddress([game, kind, typedGrade, number = '', ...rest]: readonly string[]): Address | null {
  const grade = GRADES.find((each) => each === typedGrade);
  const isWhole = game && kind && grade && /^[1-9]\d{0,8}$/.test(number) && rest.length === 0;
  return isWhole ? { game, kind, grade, number: Number(number) } : null;
}

export function linkTo({ game, kind, grade, number }: Address): string {
  return href('puzzles', game, kind, grade, number);
}

const prefixOf = ({ game, kind, grade }: Series) => `${game}_${kind}_${grade}_`;

export function idOf(address: Address): string {
  return `${prefixOf(address)}${address.number}`;
}

export function solvedIn(series: Series, results: readonly PuzzleResult[]): number {
  return results.filter(({ id, isSolved }) => isSolved && id.startsWith(prefixOf(series))).length;
}

/** The first puzzle after a number that this device has not finished. */
export function nextIn(series: Series, results: readonly PuzzleResult[], after = 0): Address {
  const finished = new Set(results.map(({ id }) => id));
  let number = after + 1;
  while (finished.has(idOf({ ...series, number }))) number++;
  return { ...series, number };
}
