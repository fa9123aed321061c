import type { Database, Purpose } from './database.ts';

export interface StoreLocation {
  /** The folder of the SQLite file. */
  readonly data: string;
  /** A PostgreSQL URL, to use instead. */
  readonly database?: string;
}

/** Refuses, with the place and the cause, a database that can't be used. Only the driver that is needed is loaded. */
export async function openDatabase({ data, database }: StoreLocation, purpose: Purpose = 'serve'): Promise<Database> {
  if (database !== undefined) return (await import('./postgres.ts')).openPostgres(database, purpose);
  return (await import('./sqlite.ts')).openSqlite(data, purpose);
}
