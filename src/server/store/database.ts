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

export interface Schema {
  tables: TableRow;
  steps: StepRow;
}

export interface Append extends StepRow {
  /** Only if the step changes it. */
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
