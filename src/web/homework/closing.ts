/** Closing times, in this device's own zone. */
import { dateInWords } from '#base';

const USUAL_DAYS = 7;
const USUAL_HOUR = 18;

export function closingInWords(time: number): string {
  const format = { weekday: 'long', day: 'numeric', month: 'long', hour: 'numeric', minute: '2-digit' } as const;
  return dateInWords(time, { ...format, timeZoneName: 'short' });
}

/** In a week, at the end of the afternoon. */
export function usualClosing(now: number): number {
  const date = new Date(now);
  date.setDate(date.getDate() + USUAL_DAYS);
  return date.setHours(USUAL_HOUR, 0, 0, 0);
}

/** As a `datetime-local` field has it: the time on the wall, with no zone. */
export function asWallTime(time: number): string {
  const shifted = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(shifted).toISOString().replace(/:[\d.]+Z$/, '');
}
