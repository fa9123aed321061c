/** What this device keeps in IndexedDB. Later versions must open all of it, so fields may be added and never changed. */
import type { GameRecord, Result, Seat, Sides } from '#engine';
import type { StoredEntry } from '#table';
import { type Kept, Shelf, type Stakes } from '#ui';
import { message } from '../messages/index.ts';

export const SAVE_FORMAT = 2;

export type LocalMode = 'solo' | 'pass' | 'learn' | 'daily';

/** This device's one try at a daily challenge. */
export interface DailyTry {
  /** The challenge's own, as `2026-03-29`. */
  readonly date: string;
  /** It was begun when that day was over. */
  readonly isLate: boolean;
}

/** A table that runs in this browser. */
export interface SavedTable extends Kept {
  readonly mode: LocalMode;
  readonly game: string;
  readonly isPlaying: boolean;
  readonly steps: readonly (readonly StoredEntry[])[];
  /** How many moves have been taken back. While this stays the same, `steps` only grows. */
  readonly takeBacks?: number;
  readonly daily?: DailyTry;
}

/** One that the coach found in this device's own play. */
export interface SavedMistake {
  /** In the record, from 1. */
  readonly event: number;
  /** In winning chance, from 0 to 1. */
  readonly cost: number;
  /** Its kind, as the game's coach names it. */
  readonly lapse?: string;
  /** It has been tried again, and put right. */
  readonly isRetired?: boolean;
}

/** One of "My games". */
export interface SavedGame extends Kept {
  readonly record: GameRecord;
  readonly result: Result;
  /** The seat whose result is this device's, if there is just one. */
  readonly seat: Seat | null;
  /** By seat: the level of the bot that played it. */
  readonly bots: readonly (string | null)[];
  /** The group's score in a co-operative game. */
  readonly sharedScore: number | null;
  /** What that was played for, unless it was the usual game. */
  readonly stakes?: Stakes;
  readonly sides?: Sides;
  /** Played with help, and so it counts towards nothing. */
  readonly isPractice?: boolean;
  /** Once it has been reviewed for Progress. */
  readonly mistakes?: readonly SavedMistake[];
}

/** Names a match among all that this device knows, as "My games" does. */
export function matchId(table: string, number: number): string {
  return `${table}-${number}`;
}

export const savedTables = new Shelf<SavedTable>('tables', SAVE_FORMAT, message('saved.newer'));
export const savedGames = new Shelf<SavedGame>('games', SAVE_FORMAT, message('saved.newer'));
