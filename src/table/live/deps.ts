/** All that a live table has of the world. A server and a browser each give their own. */
import type { Decision, GameMove } from '#engine';
import type { Question } from '#jobs';
import type { Entry, StoredEntry, TableConfig } from '../log/index.ts';
import type { Outage } from '../play/index.ts';
import type { TableState } from '../state/index.ts';

/** A longer timer would fire at once. */
const LONGEST_TIMER_MILLISECONDS = 2 ** 31 - 1;

/** One table's steps, numbered from 0. Other processes may append to it too. */
export interface Log {
  read(from: number): Promise<readonly (readonly StoredEntry[])[]>;
  /** Stores a step durably, or answers `false` if its number is taken. It leads from `before` to `after`. */
  append(sequence: number, entries: readonly Entry[], after: TableState, before: TableState): Promise<boolean>;
}

export interface Time {
  now(): number;
  /** Calls back once, and returns a way to cancel. */
  after(milliseconds: number, callback: () => void): () => void;
}

export const realTime: Time = {
  now: () => Date.now(),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, Math.min(milliseconds, LONGEST_TIMER_MILLISECONDS));
    return () => clearTimeout(timer);
  },
};

export interface TableDeps extends TableConfig {
  readonly time: Time;
  /** The latest time at which players could not be heard. */
  lastOutage(): Outage | null;
  /** `isAwaited` if a person is playing at the table. */
  think(question: Question, isAwaited: boolean): Promise<Decision<GameMove>>;
  /** Hears of faults in work that nobody waits for: a bell that could not be stored, or a bot that failed. */
  report(error: unknown): void;
}
