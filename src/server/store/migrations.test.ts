import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { openDatabase } from './open.ts';
import { Store } from './store.ts';
import { hasPostgres } from './testing/postgres.ts';
import { BACK_TO_FORMAT_ONE, bothStores, opened, sharedPostgres } from './testing/stores.ts';

const postgres = sharedPostgres();
const OPENING = [{ type: 'opened', format: 1 }];

const formatsOf = async (database) =>
  (await sql`select name from formats order by name`.execute(database.sql)).rows.map(({ name }) => name);

/** A store with one table, as format 1 would have left it. */
async function inFormatOne(location) {
  const database = await opened(location);
  const { id } = await new Store(database).create('opening', OPENING, 0);
  for (const statement of BACK_TO_FORMAT_ONE) await sql.raw(statement).execute(database.sql);
  return id;
}

for (const { name, isMissing, locate } of bothStores(postgres)) {
  test.skipIf(isMissing)(`on ${name}, a backup leaves format 1 as it is, and a server upgrades it`, async () => {
    const location = await locate();
    const id = await inFormatOne(location);
    const forBackup = await opened(location, 'backup');
    expect([forBackup.format, await formatsOf(forBackup)]).toEqual([1, ['001']]);
    const upgraded = await opened(location, 'serve');
    expect([upgraded.format, await formatsOf(upgraded)]).toEqual([2, ['001', '002', '002-slow']]);
    expect(await new Store(upgraded).read(id, 0)).toEqual([OPENING]);
  });
}

describe.skipIf(!hasPostgres)('a PostgreSQL database', () => {
  test('is not upgraded under an older process that still serves it', async () => {
    const database = await postgres.newDatabase();
    await inFormatOne({ database });
    await postgres.query("insert into processes values ('older', now() + interval '1 hour')", database);
    await expect(openDatabase({ database })).rejects.toThrow('An older Paravent is serving this database.');
    await postgres.query("update processes set seen_at = now() - interval '1 minute'", database);
    expect((await opened({ database }, 'serve')).format).toBe(2);
  });

  test('holds one store in each schema', async () => {
    const url = await postgres.newDatabase();
    await postgres.query('create schema one; create schema other', url);
    const storeIn = async (schema) => new Store(await opened({ database: `${url}?options=-csearch_path%3D${schema}` }));
    const [one, other] = [await storeIn('one'), await storeIn('other')];
    const { id } = await other.create('opening', OPENING, 0);
    expect([await one.read(id, 0), await other.read(id, 0)]).toEqual([[], [OPENING]]);
  });
});
