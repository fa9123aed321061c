/** The figures that the plan for many servers rests on: moves on PostgreSQL, and the pings that the app sends. */
import { spawnServer } from '../../src/cli/testing/processes.ts';
import { range } from '../../src/engine/lists.ts';
import { seeded } from '../../src/engine/random.ts';
import { paravent } from './contenders.ts';
import { cpuBetween, flatOut, inTurns, type Load, usageOf } from './load.ts';

const PINGS_A_TABLE = 100;

export type Capacity = Awaited<ReturnType<typeof measureCapacity>>;

export async function measureCapacity(runner: readonly string[], database: string, load: Load, run: number) {
  const server = await spawnServer(['--database', database, '--no-rate-limit'], runner);
  const random = seeded('capacity', run);
  const open = (count: number) => inTurns(range(count), () => paravent.openTable(server.url, random));
  const [warmUp, tables] = [await open(load.warmUp), await open(load.games)];
  await flatOut(server, warmUp);
  const speed = await flatOut(server, tables);

  const before = await usageOf(server);
  await inTurns(tables, async (table) => {
    for (const ping of range(PINGS_A_TABLE)) await table.ping(ping % 4);
  });
  const pingsACpuSecond = (tables.length * PINGS_A_TABLE) / cpuBetween(before, await usageOf(server));
  for (const table of [...warmUp, ...tables]) table.close();
  await server.stop();
  return { ...speed, pingsACpuSecond };
}
