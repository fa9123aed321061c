import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from './database.ts';

export interface StoreLocation {
  /** The folder of the SQLite file. */
  readonly data: string;
  /** A PostgreSQL URL, to use instead. */
  readonly database?: string;
}

export async function openDatabase({ data }: StoreLocation): Promise<Database> {
  await mkdir(data, { recursive: true, mode: 0o700 });
  const { openSqlite } = await import('./sqlite.ts');
  return openSqlite(join(data, 'paravent.db'));
}
