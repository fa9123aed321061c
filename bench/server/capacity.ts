/** The figures that the plan for many servers rests on: moves on PostgreSQL, and the pings that the app sends. */

import { range } from '../../src/base/lists.ts';
import { type Random, seeded } from '../../src/base/random.ts';
import { type ServerProcess, spawnServer } from '../../src/cli/testing/processes.ts';
import { paravent } from './contenders.ts';
import { cpuOf, flatOut, inTurns } from './load.ts';

const PINGS_A_TABLE = 100;

export type Capacity = Awaited<ReturnType<typeof runOnce>>;

/** One more run comes first, to warm the server. */
export async function measureCapacity(
  runner: readonly string[],
  database: string,
  { runs, games }: { runs: number; games: number },
): Promise<Capacity[]> {
  const server = await spawnServer(['--database', database, '--no-rate-limit'], runner);
  const figures: Capacity[] = [];
  for (const run of range(runs + 1)) figures.push(await runOnce(server, games, seeded('capacity', run)));
  await server.stop();
  return figures.slice(1);
}

async function runOnce(server: ServerProcess, games: number, random: Random) {
  const tables = await inTurns(range(games), () => paravent.openTable(server.url, random));
  const speed = await flatOut(server, tables);
  const before = await cpuOf(server);
  await inTurns(tables, async (table) => {
    for (const ping of range(PINGS_A_TABLE)) await table.ping(ping % 4);
  });
  const pingsACpuSecond = (games * PINGS_A_TABLE) / ((await cpuOf(server)) - before);
  for (const table of tables) table.close();
  return { ...speed, pingsACpuSecond };
}
