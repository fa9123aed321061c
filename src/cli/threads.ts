import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { jobsThrough, type Pool } from '../lab/pool.ts';

const IDLE_MILLISECONDS = 60_000;

/** A pool of threads that run the given worker file. They start when there is work. */
export function openThreads(worker: URL, threads = availableParallelism()): Pool {
  const piscina = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MILLISECONDS,
  });
  function close(): Promise<void> {
    // A reply that is already on its way belongs to no job by the time it arrives, which Piscina reports as an error.
    piscina.on('error', () => {});
    return piscina.destroy();
  }
  return { threads, run: jobsThrough((request) => piscina.run(request)), close };
}
