/** When a slow table calls somebody to their turn. All of it is public, but for whether they have seen it. */
import { dateInWords } from '#base';
import { waitingFor } from '#engine';
import { HOUR_MILLISECONDS } from '../play/index.ts';
import { isSlow, type Key, lapseOf, phaseOf, presentPerson, seatOfDevice, type TableState } from '../state/index.ts';

/** An open page says within this time that it has shown the turn, and then no notice is needed. */
const GRACE_MILLISECONDS = 10_000;
const SHARE_LEFT_AT_REMINDER = 1 / 4;
/** Any later, and a weekday could be taken for this week's. */
const WEEKDAY_MILLISECONDS = 6 * 24 * HOUR_MILLISECONDS;

export interface Call {
  readonly phase: string;
  /** The game's. */
  readonly title: string;
  readonly deadline: number;
  /** `null` once they have seen that it is their turn. */
  readonly noticeAt: number | null;
  readonly reminderAt: number;
}

export function mayBeCalled(table: TableState, key: Key): boolean {
  return isSlow(table) && presentPerson(table, key) !== undefined;
}

/** `null` unless the table waits for this device's move. */
export function callFor(table: TableState, key: Key): Call | null {
  const { match, seat = 0, player } = seatOfDevice(table, key) ?? {};
  const { slowHours } = table.settings;
  if (!match?.progress || player?.bot || slowHours === null || lapseOf(match, seat)) return null;
  const { opensAt, deadline, pausedAt, seen } = match.progress;
  if (deadline === null || pausedAt !== null || !waitingFor(match.progress).includes(seat)) return null;
  return {
    phase: phaseOf(match),
    title: match.game.title,
    deadline,
    noticeAt: seen.includes(seat) ? null : opensAt + GRACE_MILLISECONDS,
    reminderAt: deadline - slowHours * HOUR_MILLISECONDS * SHARE_LEFT_AT_REMINDER,
  };
}

/** "Thursday 18:00". */
export function deadlineInWords(deadline: number, now: number, zone?: Intl.DateTimeFormatOptions): string {
  const day: Intl.DateTimeFormatOptions =
    deadline - now < WEEKDAY_MILLISECONDS ? { weekday: 'long' } : { day: 'numeric', month: 'long' };
  return dateInWords(deadline, { ...day, hour: 'numeric', minute: '2-digit', ...zone });
}
