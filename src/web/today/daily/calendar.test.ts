import { afterEach, expect, test, vi } from 'vitest';
import { range } from '../../../base/lists.ts';
import { dateAt, dayInWords, daysAfter, hasBegun, numberOf, streakOn } from './calendar.ts';

const QUARTER_HOUR = 15 * 60 * 1000;

afterEach(() => vi.unstubAllEnvs());

const onTime = (date) => ({ date, isLate: false });

test.each([
  ['America/New_York', '2026-03-08', 67, 23],
  ['America/New_York', '2026-11-01', 305, 25],
  ['Europe/Paris', '2026-03-29', 88, 23],
  ['Europe/Paris', '2026-10-25', 298, 25],
  ['Pacific/Auckland', '2026-04-05', 95, 25],
  ['Pacific/Auckland', '2026-09-27', 270, 23],
])('in %s, no day is skipped or repeated round %s, and a streak holds', (zone, change, number, hours) => {
  vi.stubEnv('TZ', zone);
  const seen = range(4 * 24 * 5).map((step) => dateAt(Date.parse(daysAfter(change, -2)) + step * QUARTER_HOUR));
  const days = seen.filter((date, step) => date !== seen[step - 1]);
  expect(seen.filter((date) => date === change)).toHaveLength(4 * hours);
  expect(numberOf(change)).toBe(number);
  expect(days.map(numberOf)).toEqual(days.map((_, index) => numberOf(days[0]) + index));
  expect(streakOn(days.at(-1), days.map(onTime))).toBe(days.length);
  expect(dayInWords(change, { day: 'numeric' })).toBe(String(Number(change.slice(-2))));
});

test.each([
  ['America/New_York', '2026-06-30'],
  ['Europe/Paris', '2026-07-01'],
  ['Pacific/Auckland', '2026-07-01'],
])('the day in %s is by its own clocks', (zone, date) => {
  vi.stubEnv('TZ', zone);
  expect(dateAt(Date.parse('2026-06-30T22:00Z'))).toBe(date);
});

test('a clock that was never set has the first challenge, and can open it', () => {
  expect(numberOf(dateAt(0))).toBe(1);
  expect(hasBegun(dateAt(0), 0)).toBe(true);
});

test.each([
  ['nothing played', '', 0],
  ['today and the days before', '10 09 08', 3],
  ['today not yet played', '09 08', 2],
  ['a day missed', '10 08 07', 1],
  ['yesterday missed', '08 07', 0],
  ['a missed day made up late', '10 09* 08', 1],
  ['several games on one day', '10 10 10 09', 2],
  ['tomorrow played early, from a friend’s link', '11 10', 1],
])('the streak on the 10th, with %s', (_, days, streak) => {
  const results = (days.match(/\S+/g) ?? []).map((day) => ({
    date: `2026-05-${day.slice(0, 2)}`,
    isLate: day.endsWith('*'),
  }));
  expect(streakOn('2026-05-10', results)).toBe(streak);
});

test.each([
  ['2026-05-10', true],
  ['2026-01-01', true],
  ['2026-05-11', true],
  ['2026-05-12', false],
  ['2025-12-31', false],
  ['2026-02-30', false],
  ['2026-5-1', false],
  ['2026-05-01T00:00Z', false],
  ['+275760-09-13', false],
  ['__proto__', false],
])('at noon in London on 10 May, %s has begun somewhere: %s', (text, isBegun) => {
  expect(hasBegun(text, Date.parse('2026-05-10T11:00Z'))).toBe(isBegun);
});
