/** The daily challenges that this device has finished. */
import { type Kept, type Points, Shelf } from '#ui';
import { message } from '../messages/index.ts';
import { type DailyTry, SAVE_FORMAT } from './shelves.ts';

export interface Challenge {
  readonly game: string;
  /** On the player's own calendar, as `2026-03-29`. */
  readonly date: string;
}

/** `at` is when it was finished. */
export interface SavedDaily extends Kept, Challenge, DailyTry {
  readonly points: Points;
  /** What the game's best bot made of the same deal, once that has been worked out. */
  readonly par?: Points;
}

/** Names its table and its result, so that a device can hold only one of each. */
export function dailyId({ game, date }: Challenge): string {
  return `daily-${game}-${date}`;
}

export const savedDailies = new Shelf<SavedDaily>('dailies', SAVE_FORMAT, message('saved.newer'));
