/** Days on the player's own calendar, as `2026-03-29`. Sums are done in UTC, where every day has 24 hours. */
import { dateInWords } from '#base';
import type { SavedDaily } from '../../device/index.ts';

/** Challenge number 1. */
export const FIRST_DATE = '2026-01-01';

const HOUR_MILLISECONDS = 3600 * 1000;
const DAY_MILLISECONDS = 24 * HOUR_MILLISECONDS;
/** Kiribati's clocks are furthest ahead. */
const MOST_HOURS_AHEAD = 14;

const inUtc = (time: number) => new Date(time).toISOString().slice(0, FIRST_DATE.length);

/** In this device's zone. A clock that was never set gets the first challenge. */
export function dateAt(time: number): string {
  const date = inUtc(time - new Date(time).getTimezoneOffset() * 60_000);
  return date < FIRST_DATE ? FIRST_DATE : date;
}

export function daysAfter(date: string, days: number): string {
  return inUtc(Date.parse(date) + days * DAY_MILLISECONDS);
}

export function numberOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MILLISECONDS + 1;
}

/** Whether this text is a date with a challenge. A friend's link may be for a day that has so far begun only where they live. */
export function hasBegun(text: string, now: number): boolean {
  const time = Date.parse(text);
  if (Number.isNaN(time) || inUtc(time) !== text) return false;
  return text === FIRST_DATE || (text > FIRST_DATE && time <= now + MOST_HOURS_AHEAD * HOUR_MILLISECONDS);
}

export function dayInWords(date: string, format: Intl.DateTimeFormatOptions): string {
  return dateInWords(Date.parse(date), { ...format, timeZone: 'UTC' });
}

/** Days in a row with a challenge that was begun in time and finished. It stands until a whole day has been missed. */
export function streakOn(today: string, results: readonly Pick<SavedDaily, 'date' | 'isLate'>[]): number {
  const kept = new Set(results.flatMap(({ date, isLate }) => (isLate ? [] : date)));
  const last = kept.has(today) ? today : daysAfter(today, -1);
  let days = 0;
  while (kept.has(daysAfter(last, -days))) days++;
  return days;
}
