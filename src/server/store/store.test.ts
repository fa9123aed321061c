import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { freePort } from '../common/ports.ts';
import { scratchFolder } from '../testing/serve.ts';
import { openDatabase } from './open.ts';
import { Store } from './store.ts';
import { hasPostgres } from './testing/postgres.ts';
import { bothStores, opened, sharedPostgres } from './testing/stores.ts';

const postgres = sharedPostgres();
const said = (text) => [{ type: 'chat', name: 'Ada', text }];
const NOW = 1_800_000_000_000;

const refusalAt = (location, purpose) =>
  openDatabase(location, purpose).then(
    (database) => database.close(),
    ({ name, message }) => `${name}: ${message}`,
  );

for (const { name, isMissing, locate } of bothStores(postgres)) {
  describe.skipIf(isMissing)(name, () => {
    async function withTables(count) {
      const location = await locate();
      const database = await opened(location);
      const store = new Store(database);
      const ids = [];
      for (const index of range(count)) ids.push((await store.create(`opening ${index}`, said('first'), NOW)).id);
      return { location, database, store, ids, id: ids[0] };
    }

    test('steps come back in order, from any point, to another connection', async () => {
      const { store, id, location } = await withTables(1);
      for (const sequence of range(12)) await store.append(id, sequence + 1, said(String(sequence)));
      expect(await new Store(await opened(location)).read(id, 10)).toEqual([said('9'), said('10'), said('11')]);
    });

    test('text stays text', async () => {
      const { store, id } = await withTables(1);
      const text = `'); drop table steps; -- \\ "{NULL}" $1 \0 \ud800 🎲 é`;
      await store.append(id, 1, said(text));
      expect(await store.read(id, 1)).toEqual([said(text)]);
    });

    test('a number goes to the first step that asks for it, and the loser changes nothing', async () => {
      const { store, id } = await withTables(1);
      const append = (text, wake_at) => store.append(id, 1, said(text), { started: 1, slow: 0, wake_at });
      expect(await Promise.all([append('won', null), append('lost', 5)])).toEqual([true, false]);
      expect(await append('late', 5)).toBe(false);
      expect([await store.read(id, 1), await store.claimDue(NOW, NOW + 1)]).toEqual([[said('won')], []]);
    });

    test('steps that arrive together share one commit, which a deleted table does not spoil', async () => {
      const { database, ids, store } = await withTables(20);
      await store.delete(ids[3]);
      const sizes = [];
      const counted = new Store({ ...database, commit: (steps) => sizes.push(steps.length) && database.commit(steps) });
      const answers = await Promise.all(ids.map((id) => counted.append(id, 1, said(id))));
      expect([sizes, answers]).toEqual([[20], ids.map((id) => id !== ids[3])]);
      expect([await store.read(ids[3], 0), await store.read(ids[4], 1)]).toEqual([[], [said(ids[4])]]);
    });

    test('two connections that race for the same tables, in opposite orders, share them out', async () => {
      const { store, ids, location } = await withTables(60);
      const rival = new Store(await opened(location));
      for (const sequence of range(10).map((index) => index + 1)) {
        const append = (by) => (id) => by.append(id, sequence, said('go'), { started: 1, slow: 0, wake_at: sequence });
        const [ours, theirs] = await Promise.all([
          Promise.all(ids.map(append(store))),
          Promise.all(ids.toReversed().map(append(rival))),
          rival.claimDue(NOW, 0),
        ]);
        expect(ours).toEqual(theirs.toReversed().map((won) => !won));
      }
    });

    test('a due table is claimed once, and again if nothing comes of it', async () => {
      const { store, ids, location } = await withTables(3);
      const rival = new Store(await opened(location));
      await store.append(ids[0], 1, said('due'), { started: 1, slow: 0, wake_at: NOW });
      await store.append(ids[1], 1, said('not yet'), { started: 1, slow: 0, wake_at: NOW + 9000 });
      const claims = await Promise.all([store.claimDue(NOW, NOW + 5000), rival.claimDue(NOW, NOW + 5000)]);
      expect(claims.flat()).toEqual([ids[0]]);
      expect(await rival.claimDue(NOW + 5000, NOW + 10_000)).toEqual([ids[0]]);
    });

    test('the same opening finds the same table, until something happens there', async () => {
      const { store, id } = await withTables(1);
      expect((await store.create('opening 0', said('first'), NOW)).id).toBe(id);
      await store.append(id, 1, said('used'));
      expect((await store.create('opening 0', said('first'), NOW)).id).not.toBe(id);
    });

    test('an idle table loses its code, and gets one when it is used again', async () => {
      const { store, ids } = await withTables(2);
      const { code } = await store.find('id', ids[0]);
      const busy = await store.touch(ids[1], NOW + 10);
      await store.expireCodes(NOW + 5);
      expect([await store.find('code', code), await store.find('code', busy.code)]).toEqual([undefined, busy]);
      expect(await store.touch(ids[0], NOW + 20)).toEqual({ id: ids[0], code: expect.any(String), used_at: NOW + 20 });
    });

    test('unused lobbies and unused games are deleted apart, with their steps', async () => {
      const { store, ids } = await withTables(3);
      await store.append(ids[1], 1, said('started'), { started: 1, slow: 0, wake_at: null });
      await store.touch(ids[2], NOW + 10);
      expect(await store.deleteUnused('lobby', NOW + 5)).toEqual([ids[0]]);
      expect(await store.deleteUnused('started', NOW + 5)).toEqual([ids[1]]);
      expect(await Promise.all(ids.map(async (id) => (await store.read(id, 0)).length))).toEqual([0, 0, 1]);
    });

    test('data from a newer version is refused', async () => {
      const { database, location } = await withTables(1);
      await sql`insert into formats values ('999', '')`.execute(database.sql);
      expect(await refusalAt(location)).toMatch(/^Refusal: .*: This data was saved by a newer Paravent/);
    });

    test('an empty place is not backed up', async () => {
      expect(await refusalAt(await locate(), 'backup')).toMatch(/^Refusal: .*: There is no Paravent data here\.$/);
    });
  });
}

test("a file that is not SQLite's is refused untouched, and so is a file where the folder should be", async () => {
  const data = scratchFolder();
  const file = join(data, 'paravent.db');
  writeFileSync(file, 'A shopping list.');
  expect(await refusalAt({ data })).toBe(`Refusal: ${file}: This is not a SQLite database.`);
  expect(await refusalAt({ data: file })).toMatch(/--data takes a folder, not a file\.$/);
  expect(readFileSync(file, 'utf8')).toBe('A shopping list.');
});

describe('a PostgreSQL URL', () => {
  test.each([
    '',
    'mysql://ada:hunter2@127.0.0.1/games',
    'host=127.0.0.1 password=hunter2',
    'postgres://ada:hunter2@127.0.0.1:port/games',
    'postgres://localhost:12/hunter2@127.0.0.1/games',
    'postgres://localhost:12#hunter2@127.0.0.1/games',
  ])('"%s" is refused, and not repeated', async (database) => {
    const refusal = await refusalAt({ database });
    expect(refusal).toMatch(/^Refusal: --database takes a URL like/);
    expect(refusal).not.toContain('hunter2');
  });

  test('where nothing listens is named without its password', async () => {
    const port = await freePort();
    expect(await refusalAt({ database: `postgresql://ada:hunter2@127.0.0.1:${port}/games` })).toBe(
      `Refusal: PostgreSQL at 127.0.0.1:${port}/games: Nothing is listening there. Is it running?`,
    );
  });

  test.skipIf(!hasPostgres).each([
    ['the wrong password', (url) => url.replace('@', 'x@'), 'password authentication failed for user "paravent".'],
    ['no password', (url) => url.replace(/:\w+@/, '@'), 'It asks for a password, and the URL has none.'],
    ['the wrong name', (url) => `${url}_typo`, '_typo" does not exist.'],
    ['TLS that the server lacks', (url) => `${url}?sslmode=verify-full`, 'does not support SSL connections.'],
  ])('with %s is refused with the cause', async (_, spoil, cause) => {
    const refusal = await refusalAt({ database: spoil(await postgres.newDatabase()) });
    expect(refusal).toMatch(/^Refusal: PostgreSQL at 127\.0\.0\.1:\d+\/test_/);
    expect(refusal).toContain(cause);
    expect(refusal).not.toContain(postgres.password);
  });
});

describe.skipIf(!hasPostgres)('a PostgreSQL database', () => {
  test('can be set up by several processes at once', async () => {
    const location = { database: await postgres.newDatabase() };
    expect(await Promise.all(range(4).map(() => refusalAt(location)))).toEqual(range(4).map(() => undefined));
  });

  test('that could not hold every name is refused', async () => {
    const database = await postgres.newDatabase("encoding 'LATIN1' template template0");
    expect(await refusalAt({ database })).toContain('Its encoding is LATIN1.');
  });
});
