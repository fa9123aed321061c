import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { placed, Refusal } from '#base';
import {
  copyIn,
  copyOut,
  type Database,
  formatBackup,
  openDatabase,
  type Purpose,
  parseBackup,
  type StoreLocation,
  type Tally,
} from '#server';
import { type OutputFlags, placeOf, report, usingFile } from '#terminal';
import { message } from './messages/index.ts';

type Flags = StoreLocation & OutputFlags;

export async function backup(path: string, flags: Flags): Promise<void> {
  const tally = { tables: 0, steps: 0 };
  await usingStore(flags, 'backup', (database) => {
    const text = formatBackup(copyOut(database, tally), database.format);
    return path === '-' ? pipeline(text, process.stdout, { end: false }) : usingFile(path, () => save(text, path));
  });
  if (path === '-') process.stderr.write(`Backed up ${counted(tally)}.\n`);
  else report(flags, tally, () => `Backed up ${counted(tally)} to ${path}.`);
}

export async function restore(path: string, flags: Flags): Promise<void> {
  const lines = await aboutFile(path, () => parseBackup(path === '-' ? process.stdin : createReadStream(path)));
  const tally = await usingStore(flags, 'restore', (database) => aboutFile(path, () => copyIn(database, lines)));
  report(flags, tally, () => `Restored ${counted(tally)}.`);
}

/** An earlier backup gives way only to a whole new one, on the disk. */
async function save(text: AsyncIterable<string>, path: string): Promise<void> {
  await checkReplaceable(path);
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(text, createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** A slip such as `backup data/paravent.db` must not cost the very thing that was to be kept. */
async function checkReplaceable(path: string): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (!found || (found.isFile() && (found.size === 0 || (await isBackup(path))))) return;
  throw new Refusal('file', message('backup.otherFile', { path }));
}

async function isBackup(path: string): Promise<boolean> {
  const bytes = createReadStream(path);
  try {
    await parseBackup(bytes);
    return true;
  } catch {
    return false;
  } finally {
    bytes.destroy();
  }
}

function aboutFile<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  return usingFile(path, () =>
    work().catch((error) => {
      throw placed(placeOf(path), error);
    }),
  );
}

async function usingStore<Value>(flags: Flags, purpose: Purpose, work: (database: Database) => Promise<Value>) {
  const database = await openDatabase(flags, purpose);
  try {
    return await work(database);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = (error as Error).message;
    throw new Refusal('database', message(purpose === 'backup' ? 'backup.failed' : 'restore.failed', { cause }));
  } finally {
    await database.close();
  }
}

function counted({ tables }: Tally): string {
  return tables === 1 ? '1 table' : `${tables} tables`;
}
