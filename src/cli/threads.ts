import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { range } from '#base';
import { Pool, type Thread } from '#jobs';

const IDLE_MILLISECONDS = 60_000;

/** A pool of threads that run the given worker file. */
export function openThreads(worker: URL, threads = availableParallelism(), open = threadOf): Pool {
  return new Pool(range(threads).map(() => open(worker)));
}

function threadOf(worker: URL): Thread {
  const piscina = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: 1,
    // A thread that blocks between jobs would put off a stray timer's failure until somebody else's job.
    atomics: 'disabled',
    idleTimeout: IDLE_MILLISECONDS,
  });
  // A thread that fails between jobs, or whose reply arrives after the close, fails no job. The next job starts another.
  piscina.on('error', () => {});
  return { send: (request) => piscina.run(request), close: () => piscina.destroy() };
}
