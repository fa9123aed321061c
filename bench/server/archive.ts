/** What a store full of finished games costs a server that is starting. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { seeded } from '../../src/base/random.ts';
import { clientOf, ok } from '../../src/server/testing/client.ts';
import { paravent } from './contenders.ts';
import { cpuOf, memoryOf } from './load.ts';

const idOf = (number: number) => String(number).padStart(24, '0');

/** Plays one real game in a folder, and copies its rows until there are this many. Answers the bytes that each takes. */
export async function fillStore(runner: readonly string[], data: string, games: number): Promise<number> {
  const first = await paravent.start(runner, data);
  const table = await paravent.openTable(first.url, seeded('archive'));
  while (!table.isOver()) await table.move();
  table.close();
  await first.stop('SIGTERM');

  const file = join(data, 'paravent.db');
  const database = new Sqlite(file);
  database.exec(`
    pragma journal_mode = off;
    create temporary table game as select sequence, entries from steps;
    with recursive numbers (number) as (select 1 union all select number + 1 from numbers where number < ${games - 1})
    insert into tables select format('%024d', number), null, null, 1, ${Date.now()} - number * 60000, null from numbers;
    insert into steps select id, sequence, entries from tables cross join game where code is null order by id;
    pragma journal_mode = wal`);
  database.close();

  const second = await paravent.start(runner, data);
  await ok(clientOf(second.url).call('GET', `api/tables/${idOf(games - 1)}/record`));
  await second.stop('SIGTERM');
  return statSync(file).size / games;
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
