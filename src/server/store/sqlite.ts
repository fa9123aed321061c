import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { type Message, placed, Refusal } from '#base';
import { message } from '../messages/index.ts';
import type { Append, Database, Purpose, Schema } from './database.ts';
import { isLocked } from './guarded.ts';
import { migrationsOf, noData, prepare } from './migrations.ts';

const CAUSES: Readonly<Record<string, Message>> = {
  EEXIST: message('sqlite.notAFolder'),
  ENOTDIR: message('sqlite.notAFolder'),
  EACCES: message('sqlite.denied'),
  EROFS: message('sqlite.readOnly'),
  SQLITE_CANTOPEN: message('sqlite.cannotOpen'),
  SQLITE_NOTADB: message('sqlite.notADatabase'),
  SQLITE_CORRUPT: message('sqlite.damaged'),
};

/** Long enough for a server that has just been told to stop. */
const CLAIM_PATIENCE_MILLISECONDS = 2000;

export async function openSqlite(folder: string, purpose: Purpose): Promise<Database> {
  const file = join(folder, 'paravent.db');
  let connection: Sqlite.Database | undefined;
  let claim: Sqlite.Database | undefined;
  try {
    if (purpose === 'backup' && !existsSync(file)) throw noData();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    connection = new Sqlite(file);
    const sql = new Kysely<Schema>({ dialect: new SqliteDialect({ database: connection }) });
    // Before anything is written.
    const found = await migrationsOf(sql, 'sqlite');
    if (purpose === 'serve') claim = claimFolder(folder);
    tune(connection);
    // Format 1 left deleted tables in the file's free pages.
    if (found.length === 1 && purpose !== 'backup') connection.exec('vacuum');
    const format = await prepare(sql, 'sqlite', purpose);
    // From here on a server waits for locks in `guarded`.
    if (purpose === 'serve') connection.pragma('busy_timeout = 0');
    const close = () => sql.destroy().finally(() => claim?.close());
    // A backup adds no step, and its database may be too old for the statements that would.
    const commit =
      purpose === 'backup' ? () => Promise.reject(new Error('A backup only reads.')) : committer(connection);
    return { sql, dialect: 'sqlite', format, commit, scrub: scrubber(connection), close };
  } catch (error) {
    connection?.close();
    claim?.close();
    throw explain(error as NodeJS.ErrnoException, file);
  }
}

function explain(error: NodeJS.ErrnoException, file: string): unknown {
  if (error.code === 'ERR_DLOPEN_FAILED' || error.message.includes('bindings file')) {
    return new Refusal('no-sqlite', message('sqlite.notBuilt'));
  }
  if (error instanceof Refusal) return placed(file, error);
  return placed(file, new Refusal('database', CAUSES[error.code ?? ''] ?? error.message));
}

/**
 * Servers on one SQLite file can't hear of each other's steps. The claim is a lock on an empty database, which the
 * system lets go of however its process ends.
 */
function claimFolder(folder: string): Sqlite.Database {
  const claim = new Sqlite(join(folder, 'paravent.lock'), { timeout: CLAIM_PATIENCE_MILLISECONDS });
  try {
    return claim.exec('pragma journal_mode = memory; begin exclusive');
  } catch (error) {
    claim.close();
    if (!isLocked(error)) throw error;
    throw new Refusal('in-use', message('sqlite.inUse'));
  }
}

function tune(connection: Sqlite.Database): void {
  connection.pragma('journal_mode = wal');
  connection.pragma('synchronous = full');
  connection.pragma('secure_delete = on');
  // The driver's own 16 MB would mostly repeat what the system caches.
  connection.pragma('cache_size = -2000');
}

/** Deleted rows are overwritten in their pages, but the journal holds older copies of those until it is emptied. */
function scrubber(connection: Sqlite.Database): Database['scrub'] {
  return async () => connection.pragma('wal_checkpoint(truncate)', { simple: true }) === 0;
}

function committer(connection: Sqlite.Database): Database['commit'] {
  const insert = connection.prepare(
    'insert into steps select id, ?, ? from tables where id = ? on conflict do nothing',
  );
  const summarise = connection.prepare('update tables set started = ?, slow = ?, wake_at = ? where id = ?');
  const makeDue = connection.prepare('update subscriptions set due_at = 0 where table_id = ?');
  const store = ({ table_id, sequence, entries, summary }: Append) => {
    const isStored = insert.run(sequence, entries, table_id).changes > 0;
    if (!isStored || !summary) return isStored;
    summarise.run(summary.started, summary.slow, summary.wake_at, table_id);
    makeDue.run(table_id);
    return true;
  };
  const storeAll = connection.transaction((appends: readonly Append[]) => appends.map(store));
  return async (appends) => storeAll.immediate(appends);
}
