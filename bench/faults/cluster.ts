/** Real server processes on one store, and the harm that can be done to them. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../../src/base/lists.ts';
import { pick, type Random } from '../../src/base/random.ts';
import { type ServerProcess, spawnServer, storeFlags } from '../../src/cli/testing/processes.ts';
import { startPostgres } from '../../src/server/store/testing/postgres.ts';

export type StoreKind = 'SQLite' | 'PostgreSQL';
export type Harm = 'kill' | 'drain' | 'restartDatabase' | 'dropListeners';
export type Cluster = Awaited<ReturnType<typeof startCluster>>;

const FLAGS = ['--no-rate-limit', '--bot-pace', '0.1', '--bot-threads', '1', '--log-level', 'error'];

export async function startCluster(store: StoreKind, processes: number) {
  const data = mkdtempSync(join(tmpdir(), 'paravent-'));
  const postgres = store === 'PostgreSQL' ? await startPostgres() : undefined;
  const database = await postgres?.newDatabase();
  const running = new Set<ServerProcess>();
  const ended: ServerProcess[] = [];
  /** Processes that ended by themselves, or badly. */
  const crashes: string[] = [];

  async function noteCrash(server: ServerProcess, what: string): Promise<void> {
    crashes.push(`${what}: ${(await server.log).slice(-2000)}`);
  }

  async function addProcess(): Promise<void> {
    const server = await spawnServer([...storeFlags({ data, database }), ...FLAGS]);
    running.add(server);
    void server.ended.then(async (how) => {
      if (running.delete(server)) await noteCrash(server, `A process ended with ${how}`);
    });
  }

  async function end(server: ServerProcess, signal: NodeJS.Signals): Promise<void> {
    running.delete(server);
    ended.push(server);
    const how = await server.stop(signal);
    if (signal === 'SIGTERM' && how !== 0) await noteCrash(server, `A drain ended with ${how}`);
  }

  await Promise.all(range(processes).map(addProcess));
  return {
    crashes,
    /** As a load balancer would choose. */
    anyUrl: (random: Random) => (running.size === 0 ? null : pick([...running], random).url),

    /** Resolves when what it took away is back. */
    async suffer(harm: Harm, random: Random): Promise<void> {
      if (harm === 'restartDatabase') await postgres?.restart();
      else if (harm === 'dropListeners') await postgres?.dropListeners(String(database));
      else {
        await end(pick([...running], random), harm === 'kill' ? 'SIGKILL' : 'SIGTERM');
        await addProcess();
      }
    },

    /** Answers all that the processes logged. */
    async close(): Promise<string> {
      await Promise.all([...running].map((server) => end(server, 'SIGKILL')));
      await postgres?.close();
      rmSync(data, { recursive: true, force: true });
      return (await Promise.all(ended.map(({ log }) => log))).join('');
    },
  };
}
