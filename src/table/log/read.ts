/** Where a stored log comes in. Older entries are upgraded here, so that the fold knows one format. */
import type { Game } from '#engine';
import type { TableState } from '../state/index.ts';
import { type Entry, LOG_FORMAT } from './entries.ts';
import { fold } from './fold.ts';
import { type FormerEntry, fromFormat1 } from './format-1.ts';

export type StoredEntry = Entry | FormerEntry;

/** The table after some stored entries. There must be one, if `table` is `null`. */
export function foldAll(table: TableState | null, stored: readonly StoredEntry[], games: readonly Game[]): TableState {
  let after = table;
  for (const entry of stored) {
    const entries = after?.format === 1 ? fromFormat1(after, entry as FormerEntry) : [entry as Entry];
    for (const upgraded of entries) after = fold(after, upgraded, games);
  }
  if (!after) throw new Error("A table's log can't be empty.");
  return after;
}

/** What must be stored before the first new entry of a table's log. */
export function upgradeOf({ format }: TableState): Entry | null {
  return format < LOG_FORMAT ? { type: 'upgraded', format: LOG_FORMAT } : null;
}
