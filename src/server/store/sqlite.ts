import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Append, Database, Schema } from './database.ts';
import { checkFormat, migrate } from './migrations.ts';

export async function openSqlite(file: string): Promise<Database> {
  const connection = new Sqlite(file);
  const sql = new Kysely<Schema>({ dialect: new SqliteDialect({ database: connection }) });
  try {
    await checkFormat(sql, 'sqlite');
    connection.pragma('journal_mode = wal');
    connection.pragma('synchronous = full');
    await migrate(sql, 'sqlite');
  } catch (error) {
    connection.close();
    throw error;
  }

  const insert = connection.prepare(
    'insert into steps select id, ?, ? from tables where id = ? on conflict do nothing',
  );
  const summarise = connection.prepare('update tables set started = ?, wake_at = ? where id = ?');
  const store = ({ table_id, sequence, entries, summary }: Append) => {
    const isStored = insert.run(sequence, entries, table_id).changes > 0;
    if (isStored && summary) summarise.run(summary.started, summary.wake_at, table_id);
    return isStored;
  };
  const storeAll = connection.transaction((appends: readonly Append[]) => appends.map(store));

  return { sql, commit: async (appends) => storeAll.immediate(appends), close: () => sql.destroy() };
}
