/** What SQLite and PostgreSQL have in common, and the little that each does in its own way. */
import type { Kysely } from 'kysely';
import type { Key } from '#table';

export type Dialect = 'sqlite' | 'postgres';

/** Why a database is being opened. */
export type Purpose = 'serve' | 'backup' | 'restore';

/** What is kept beside a table's log, so that no chore has to fold one. Times are milliseconds since 1970. */
export interface TableRow {
  id: string;
  code: string | null;
  /** A hash of the request that made the table, so that a repeat of it finds the same one. */
  opening: string | null;
  /** 1 once a game has started. */
  started: number;
  /** 1 while the table is slow, and so may lie unused for weeks. */
  slow: number;
  used_at: number;
  /** When a bell or a bot is next due. */
  wake_at: number | null;
}

export interface StepRow {
  table_id: string;
  sequence: number;
  /** JSON. */
  entries: string;
}

/** What the server signs its notices with. A browser takes them only under the key that it subscribed with. */
export interface PushKeyRow {
  public_key: string;
  private_key: string;
  /** 1 for the one that browsers are given. Any other came with another server's backup. */
  is_current: 1 | null;
}

/** One browser's wish to be told of its turns at one table. */
export interface SubscriptionRow {
  table_id: string;
  /** At its push service. */
  endpoint: string;
  device: Key;
  /** The browser's keys. */
  p256dh: string;
  auth: string;
  /** Ours. */
  public_key: string;
  /** Whom the service may write to. */
  contact: string;
  language: string;
  time_zone: string | null;
  made_at: number;
  /** The phases of the last notice, and of the last reminder. */
  told: string | null;
  reminded: string | null;
  /** When its table is next to be looked at. A step there makes that 0, in the same commit. */
  due_at: number | null;
  /** Until then a process is seeing to it, or its service is being given a rest. */
  held_until: number;
  /** In a row. */
  failures: number;
}

export interface Schema {
  tables: TableRow;
  steps: StepRow;
  push_keys: PushKeyRow;
  subscriptions: SubscriptionRow;
}

export interface Append extends StepRow {
  /** Only if the step changes it, or may bring somebody's turn at a slow table. It makes the table's subscriptions due. */
  readonly summary?: Pick<TableRow, 'started' | 'slow' | 'wake_at'>;
}

export interface Database {
  readonly sql: Kysely<Schema>;
  readonly dialect: Dialect;
  /** This version's, unless it was opened for a backup, which changes nothing. */
  readonly format: number;
  /**
   * Stores steps of different tables in one durable transaction. For each, answers `false` if its number is taken or
   * its table is gone.
   */
  commit(appends: readonly Append[]): Promise<boolean[]>;
  /** Only where the files are ours. Clears them of what has been deleted, or answers `false` if a backup needs it still. */
  scrub?(): Promise<boolean>;
  /** Only where several processes can share the database. */
  joinPeers?(listener: PeerListener): Promise<Peers>;
  close(): Promise<void>;
}

export interface PeerListener {
  /** Another process has added steps to this table. */
  stepped(id: string): void;
  /** Anything about this table may have changed or, without an id, about any. */
  changed(id?: string): void;
  report(error: unknown): void;
}

/** Of a row in PostgreSQL's `processes`. */
export const PRESUMED_DEAD = "seen_at < now() - interval '10 seconds'";

/** The other processes on the same database. */
export interface Peers {
  /** Says whose devices are connected to this process. */
  attend(id: string, keys: readonly Key[]): void;
  /** Whose devices are connected to the others. */
  attending(id: string): Promise<Key[]>;
  announce(id: string): Promise<void>;
  leave(): Promise<void>;
}
