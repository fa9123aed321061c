import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasPostgres } from '../server/store/testing/postgres.ts';
import { sharedPostgres } from '../server/store/testing/stores.ts';
import { finish, ok } from '../server/testing/client.ts';
import { scratchFolder, serve } from '../server/testing/serve.ts';
import { hide } from '../table/testing/sit-down.ts';
import { paravent } from './testing/processes.ts';

const postgres = sharedPostgres();

test.skipIf(!hasPostgres)('a game moves from a live SQLite server to PostgreSQL and back, and goes on', async () => {
  const first = await serve();
  const { id, code, seats } = await first.gather();
  const at = (server, seat) => server.client(seats[seat].token).at(id);
  await ok(seats[0].move(hide(3)));
  const file = join(scratchFolder(), 'tables.jsonl');
  expect(await paravent(['backup', file, '--data', first.data])).toEqual({
    code: 0,
    stdout: `Backed up 1 table to ${file}.\n`,
    stderr: '',
  });

  const database = await postgres.newDatabase();
  const second = await serve({ database });
  const restored = await paravent(['restore', file, '--database', database, '--json']);
  expect(JSON.parse(restored.stdout)).toEqual({ tables: 1, steps: 5 });
  expect(await ok(second.client().call('GET', `api/codes/${code}`))).toEqual({ id });
  await ok(at(second, 1).move(hide(2)));

  const third = await serve();
  const piped = await paravent(['backup', '-', '--database', database]);
  expect((await paravent(['restore', '-', '--data', third.data], piped.stdout)).stdout).toBe('Restored 1 table.\n');
  await finish(at(third, 0));
  expect((await at(third, 0).see()).view.hidden).toEqual([3, 2]);
});

test("a backup is its owner's alone, and replaces an earlier backup but no other file", async () => {
  const { data } = await serve();
  const folder = scratchFolder();
  const [file, notes] = [join(folder, 'nightly.jsonl'), join(folder, 'notes.txt')];
  writeFileSync(file, '{"paravent":"backup","format":1}\n');
  writeFileSync(notes, 'Buy dice.');
  expect((await paravent(['backup', file, '--data', data, '--json'])).stdout).toBe('{"tables":0,"steps":0}\n');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await paravent(['backup', notes, '--data', data])).toMatchObject({
    code: 1,
    stderr: `error: ${notes}: This exists and is not a backup, so it was left alone. Name another file.\n`,
  });
  expect([readFileSync(notes, 'utf8'), readdirSync(folder)]).toEqual(['Buy dice.', ['nightly.jsonl', 'notes.txt']]);
});

test('a file that is missing or is no backup is named, and no store is made for it', async () => {
  const folder = scratchFolder();
  const restore = async (file, input) =>
    (await paravent(['restore', file, '--data', join(folder, 'data')], input)).stderr;
  expect(await restore('missing.jsonl')).toBe('error: missing.jsonl: There is no such file or folder.\n');
  expect(await restore('-', '')).toBe('error: standard input: This is not a Paravent backup. It is empty.\n');
  expect(readdirSync(folder)).toEqual([]);
});
