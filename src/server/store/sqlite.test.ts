import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { seeded } from '../../base/random.ts';
import { ok } from '../testing/client.ts';
import { scratchFolder, serve } from '../testing/serve.ts';
import { openDatabase } from './open.ts';
import { Store } from './store.ts';
import { BACK_TO_FORMAT_ONE, opened } from './testing/stores.ts';

const said = (text) => [{ type: 'chat', text }];
const holds = (data, text) => readdirSync(data).some((file) => readFileSync(join(data, file)).includes(text));

function connect(data) {
  const connection = new Sqlite(join(data, 'paravent.db'));
  onTestFinished(() => void connection.close());
  return connection;
}

test('a folder has one server at a time, and any number of backups and restores', async () => {
  const first = await serve();
  const { data } = first;
  await expect(serve({ data })).rejects.toThrow('Another server is using it.');
  for (const purpose of ['backup', 'restore']) await opened({ data }, purpose);
  await first.close();
  await ok((await serve({ data })).client().call('GET', 'healthz'));
});

test("while another process holds the write lock, a step waits, and nobody else's request does", async () => {
  const data = scratchFolder();
  const store = new Store(await opened({ data }, 'serve'));
  const { id } = await store.create('opening', said('first'), 0);
  const other = connect(data).exec('begin immediate');
  const waiting = Promise.all([store.append(id, 1, said('second')), store.create('another', said('first'), 0)]);
  // This thread holds the lock, so it could never let go if the server's wait stopped it.
  for (const _ of range(3)) await new Promise(setImmediate);
  expect(await store.read(id, 0)).toEqual([said('first')]);
  other.exec('commit');
  expect(await waiting).toMatchObject([true, { id: expect.any(String) }]);
});

test("a deleted table's names leave the disk while the server runs", async () => {
  const server = await serve();
  const { host } = await server.gather();
  expect(holds(server.data, '"Ada"')).toBe(true);
  await ok(host.send('DELETE', ''));
  await expect.poll(() => holds(server.data, '"Ada"'), { timeout: 20_000 }).toBe(false);
});

test('nothing is left of tables that shared their pages with others, once a backup has ended', async () => {
  const data = scratchFolder();
  const store = new Store(await opened({ data }, 'serve'));
  const random = seeded('pages');
  const tables = [];
  for (const index of range(20)) tables.push(await store.create(String(index), said('first'), 0));
  const wordsOf = (index) => said((index % 2 ? 'kept ' : 'secret ').repeat(1 + random.int(40) ** 2));
  for (const step of range(30)) await Promise.all(tables.map(({ id }, at) => store.append(id, step + 1, wordsOf(at))));

  const backup = connect(data).exec('begin; select * from tables');
  for (const index of range(10)) await store.delete(tables[index * 2].id);
  await store.scrub();
  backup.exec('rollback');
  await store.scrub();
  expect([holds(data, 'kept'), holds(data, 'secret')]).toEqual([true, false]);
});

test('what format 1 deleted goes with the upgrade', async () => {
  const data = scratchFolder();
  const before = await openDatabase({ data });
  await new Store(before).create('opening', said('secret'), 0);
  await before.close();
  connect(data)
    .exec([...BACK_TO_FORMAT_ONE, 'delete from tables'].join(';'))
    .close();
  expect(holds(data, 'secret')).toBe(true);
  await new Store(await opened({ data }, 'serve')).scrub();
  expect(holds(data, 'secret')).toBe(false);
});
