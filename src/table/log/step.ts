import type { Chance } from '#base';
import type { Game } from '#engine';
import type { Key, News, TableState } from '../state/index.ts';
import type { Entry } from './entries.ts';
import { fold } from './fold.ts';
import { upgradeOf } from './read.ts';

export interface TableLimits {
  /** Characters. */
  readonly nameLength: number;
  /** Characters. */
  readonly chatLength: number;
  /** People at a table who have no seat. */
  readonly guests: number;
  /** Shared between the seats. It bounds only phases that a bell or "ready" can end without a move. */
  readonly eventsPerGame: number;
  /** Moves, drafts and actions in a table's whole life, shared between its people. */
  readonly requests: number;
}

export const USUAL_LIMITS: TableLimits = {
  nameLength: 32,
  chatLength: 300,
  guests: 60,
  eventsPerGame: 20_000,
  requests: 200_000,
};

/** What is the same for every step of every table. */
export interface TableConfig {
  readonly games: readonly Game[];
  readonly chance: Chance;
  readonly limits: TableLimits;
  /** A multiple of the time that bots usually wait before they move. */
  readonly botPace: number;
}

/** One decision in the making. Its entries count only if it ends with no refusal and the log takes them. */
export class Step {
  readonly entries: Entry[] = [];
  readonly config: TableConfig;
  readonly now: number;
  /** Whose devices have a live connection. */
  readonly connected: ReadonlySet<Key>;
  /** With the entries so far. */
  table: TableState;

  constructor(table: TableState, config: TableConfig, now: number, connected: ReadonlySet<Key> = new Set()) {
    this.table = table;
    this.config = config;
    this.now = now;
    this.connected = connected;
  }

  add(entry: Entry): void {
    const upgrade = upgradeOf(this.table);
    for (const each of upgrade ? [upgrade, entry] : [entry]) {
      this.table = fold(this.table, each, this.config.games);
      this.entries.push(each);
    }
  }

  tell(news: News): void {
    this.add({ type: 'news', news });
  }
}
