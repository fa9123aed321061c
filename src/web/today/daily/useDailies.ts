import { useSyncExternalStore } from 'react';
import { useShelf } from '#ui';
import { type Challenge, dailyId, type SavedDaily, savedDailies, savedTables } from '../../device/index.ts';
import { dateAt, streakOn } from './calendar.ts';

/** A timer set for midnight would sleep with the phone, and miss a change of zone. */
function everySecond(onTick: () => void): () => void {
  const timer = setInterval(onTick, 1000);
  return () => clearInterval(timer);
}

export interface Dailies {
  readonly today: string;
  readonly streak: number;
  resultOf(challenge: Challenge): SavedDaily | undefined;
  isBegun(challenge: Challenge): boolean;
}

/** How this device stands, as the days turn and whichever tab plays. `undefined` while it loads. */
export function useDailies(): Dailies | undefined {
  const today = useSyncExternalStore(everySecond, () => dateAt(Date.now()));
  const [results, tables] = [useShelf(savedDailies), useShelf(savedTables)];
  if (!results || !tables) return undefined;
  return {
    today,
    streak: streakOn(today, results),
    resultOf: (challenge) => results.find(({ id }) => id === dailyId(challenge)),
    isBegun: (challenge) => tables.some(({ id }) => id === dailyId(challenge)),
  };
}
