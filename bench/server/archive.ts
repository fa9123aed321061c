/** What a store full of finished games costs a server that is starting. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { range } from '../../src/base/lists.ts';
import { seeded } from '../../src/base/random.ts';
import { clientOf, ok } from '../../src/server/testing/client.ts';
import { openTable, paravent } from './contenders.ts';
import { cpuOf, memoryOf } from './load.ts';

const DAY = 86_400_000;

/** Copies the log of a table in a store that no server has open. The copies were last used at even steps over `days`. */
export function multiply(data: string, id: string, copies: number, days: number): string[] {
  const ids = range(copies).map((number) => id.slice(0, -6) + String(number).padStart(6, '0'));
  const database = new Sqlite(join(data, 'paravent.db'));
  database.pragma('journal_mode = off');
  const table = database.prepare(`
    insert into tables (id, started, slow, used_at, wake_at)
    select ?, started, slow, used_at - ?, wake_at from tables where id = ?`);
  const steps = database.prepare('insert into steps select ?, sequence, entries from steps where table_id = ?');
  database.transaction(() => {
    for (const [number, copy] of ids.entries()) {
      table.run(copy, Math.round((number / copies) * days * DAY), id);
      steps.run(copy, id);
    }
  })();
  database.pragma('journal_mode = wal');
  database.close();
  return ids;
}

export const sizeOf = (data: string) => statSync(join(data, 'paravent.db')).size;

/** Plays one real game in a folder, and copies its rows until there are this many. Answers the bytes that each takes. */
export async function fillStore(runner: readonly string[], data: string, games: number): Promise<number> {
  const first = await paravent.start(runner, data);
  const table = await openTable(first.url, seeded('archive'));
  while (!table.isOver()) await table.move();
  table.close();
  await first.stop('SIGTERM');

  const copies = multiply(data, table.id, games - 1, 365);
  const second = await paravent.start(runner, data);
  await ok(clientOf(second.url).call('GET', `api/tables/${copies.at(-1)}/record`));
  await second.stop('SIGTERM');
  return sizeOf(data) / games;
}

export type StartUp = Awaited<ReturnType<typeof startUp>>;

/** From the start of the process until it has read its store to answer `/healthz`. */
export async function startUp(runner: readonly string[], data: string) {
  const start = performance.now();
  const server = await paravent.start(runner, data);
  await ok(clientOf(server.url).call('GET', 'healthz'));
  const milliseconds = performance.now() - start;
  const cpuSeconds = await cpuOf(server);
  const { resident } = await memoryOf(server);
  await server.stop('SIGTERM');
  return { milliseconds, cpuMilliseconds: 1000 * cpuSeconds, resident };
}
