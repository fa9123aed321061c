import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { scratchFolder } from '../../testing/serve.ts';
import { Store } from '../store.ts';
import { bothStores, opened, sharedPostgres } from '../testing/stores.ts';
import { copyIn, copyOut } from './copy.ts';
import { formatBackup, parseBackup } from './format.ts';

const postgres = sharedPostgres();
const said = (words) => [{ type: 'chat', name: 'Zoë 🎲', text: words }];

const pagesOf = (database) => formatBackup(copyOut(database, { tables: 0, steps: 0 }), database.format);
const backupOf = (database) => text(pagesOf(database));
const empty = () => opened({ data: scratchFolder() });

/** In pieces that cut characters and line endings in two. */
async function restore(database, file, piece = 4096) {
  const bytes = Buffer.from(file);
  const pieces = range(Math.ceil(bytes.length / piece)).map((index) =>
    bytes.subarray(index * piece).subarray(0, piece),
  );
  return copyIn(database, await parseBackup(Readable.from(pieces)));
}

/** Adds a table for each length of log. */
async function fill(database, ...lengths) {
  const store = new Store(database);
  const ids = [];
  for (const [index, length] of lengths.entries()) {
    const { id } = await store.create(String(index), said('first'), 1_800_000_000_000 + index);
    const summary = { started: 1, slow: 0, wake_at: 1_900_000_000_000 };
    await Promise.all(range(length - 1).map((step) => store.append(id, step + 1, said(`"${step}"\n`), summary)));
    ids.push(id);
  }
  return { store, ids };
}

async function sample(...lengths) {
  const database = await empty();
  await fill(database, ...lengths);
  return backupOf(database);
}

for (const { name, isMissing, locate } of bothStores(postgres)) {
  describe.skipIf(isMissing)(name, () => {
    test('gives back the backup that it was given, however the pages fall', async () => {
      const database = await opened(await locate());
      const backup = await sample(1, 500, 1001);
      expect(await restore(database, backup)).toEqual({ tables: 3, steps: 1502 });
      expect(await backupOf(database)).toBe(backup);
    });

    test('is backed up as it stood at one moment, while play goes on', async () => {
      const location = await locate();
      const database = await opened(location);
      const { store, ids } = await fill(database, 2, 2, 2);
      const before = await backupOf(database);
      let during = '';
      let sequence = 2;
      for await (const page of pagesOf(await opened(location))) {
        if (during) await Promise.all(ids.map((id) => store.append(id, sequence, said('later'))));
        if (during) sequence++;
        during += page;
      }
      expect(during).toBe(before);
      expect(await backupOf(database)).toContain('later');
    });

    test('copies a damaged table as it is, with the rest', async () => {
      const database = await opened(await locate());
      await fill(database, 2, 1);
      await database.sql.updateTable('steps').set({ entries: '[{"ty' }).where('sequence', '=', 1).execute();
      expect(await restore(await empty(), await backupOf(database))).toEqual({ tables: 2, steps: 3 });
    });

    test('takes nothing from a backup that is cut short, or that has a table which is already there', async () => {
      const [source, target] = [await empty(), await opened(await locate())];
      await fill(source, 2);
      await restore(target, await backupOf(source));
      const before = await backupOf(target);
      await expect(restore(target, (await sample(700, 700)).slice(0, -200))).rejects.toThrow('cut short');
      await fill(source, 3);
      await expect(restore(target, await backupOf(source))).rejects.toThrow('One of its tables is already in this');
      expect(await backupOf(target)).toBe(before);
    });

    test('lets a table keep its code when a restored one had the same', async () => {
      const [source, target] = [await empty(), await opened(await locate())];
      const [newcomer, resident] = [await fill(source, 1), await fill(target, 1)];
      for (const { sql } of [source, target]) await sql.updateTable('tables').set({ code: 'BCDFG' }).execute();
      await restore(target, await backupOf(source));
      expect((await resident.store.find('code', 'BCDFG')).id).toBe(resident.ids[0]);
      expect(await resident.store.find('id', newcomer.ids[0])).toMatchObject({ code: null });
    });
  });
}

test.each([
  ['CRLF', (file) => file.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (file) => `\ufeff${file}`],
  ['blank lines', (file) => `\n${file.replaceAll('\n', '\n \n')}`],
  ['no last line break', (file) => file.trimEnd()],
  ['UTF-16', (file) => Buffer.from(`\ufeff${file}`, 'utf16le')],
  ['big-endian UTF-16', (file) => Buffer.from(`\ufeff${file}`, 'utf16le').swap16()],
])('a backup with %s restores the same', async (_, resave) => {
  const [backup, database] = [await sample(3), await empty()];
  await restore(database, resave(backup), 3);
  expect(await backupOf(database)).toBe(backup);
});

const withLines = (change) => (file) => change(file.split('\n')).join('\n');

test.each([
  ['from a newer version', (file) => file.replace('"format":2', '"format":3'), 'in format 3, from a newer Paravent'],
  ['without its last line', withLines((lines) => lines.slice(0, -2)), 'cut short'],
  ['with a line lost', withLines((lines) => lines.toSpliced(3, 1)), 'changed, lost or moved'],
  ['with a letter changed', (file) => file.replace('first', 'fiRst'), 'changed, lost or moved'],
  ['saved as Latin-1', (file) => Buffer.from(file, 'latin1'), 'This is not UTF-8 text.'],
  ['saved as UTF-16 with no mark', (file) => Buffer.from(file, 'utf16le'), 'This is not UTF-8 text.'],
  ['with a garbled line', withLines((lines) => lines.with(2, '???')), 'Line 3 is not JSON.'],
  ['with a field lost', (file) => file.replace('"sequence":0,', ''), 'Line 3: "sequence" is missing.'],
  ['joined to another', (file) => file + file, 'Line 7 comes after its end.'],
  ['that is compressed', gzipSync, 'It is compressed: unpack it first.'],
  ['that is a database', () => 'SQLite format 3\0', 'give its folder to --data'],
  ['that is a record', () => '{"format":1,"game":"guess","players":[],"events":[]}', 'not a Paravent backup'],
])('a file %s is refused', async (_, spoil, cause) => {
  await expect(restore(await empty(), spoil(await sample(3)))).rejects.toThrow(cause);
});
