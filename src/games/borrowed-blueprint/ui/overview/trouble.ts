/** Which teams may need the teacher, and in what order she is shown them. */

import { at } from '#base';
import type { Marking } from '../../rules/scoring.ts';

const IDLE_SECONDS = 30;
/** Time is running out in this last part of the clock. */
const LAST_PART = 1 / 3;

/** The most pressing first. */
const TROUBLES = ['offline', 'idle', 'mistaken', 'behind'] as const;
export type Trouble = (typeof TROUBLES)[number];

export interface Signs {
  readonly marks: Marking['marks'];
  /** Its director or its builder. */
  readonly isOffline: boolean;
  readonly isBuilding: boolean;
  /** Its builder has said that it is built. */
  readonly isReady: boolean;
  /** Since this device last saw it say or move anything. */
  readonly idleSeconds: number;
  /** From 1 down to 0. `null` with no clock. */
  readonly timeLeft: number | null;
}

export function countOf(marks: Marking['marks']) {
  const all = Object.values(marks);
  const wrong = all.filter((mark) => mark === 'miss').length;
  const unplaced = all.filter((mark) => mark === 'off').length;
  return { right: all.length - wrong - unplaced, wrong, unplaced };
}

export function troubleOf({ marks, isOffline, isBuilding, isReady, idleSeconds, timeLeft }: Signs): Trouble | null {
  const { right, wrong, unplaced } = countOf(marks);
  if (isOffline) return 'offline';
  if (!isBuilding || wrong + unplaced === 0) return null;
  if (isReady) return 'mistaken';
  if (idleSeconds >= IDLE_SECONDS) return 'idle';
  return timeLeft !== null && timeLeft <= LAST_PART && (wrong > 0 || unplaced > right) ? 'behind' : null;
}

/** Teams, by their troubles and otherwise in their usual order. */
export function byTrouble(troubles: readonly (Trouble | null)[]): number[] {
  const rankOf = (team: number) => [...TROUBLES, null].indexOf(at(troubles, team));
  return [...troubles.keys()].sort((one, other) => rankOf(one) - rankOf(other));
}
