import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { JobReply, JobRequest } from '../jobs/job.ts';
import { jobsThrough, type Pool } from '../jobs/pool.ts';

const IDLE_MILLISECONDS = 60_000;

/** A pool of threads that run the given worker file. They start when there is work. */
export function openThreads(worker: URL, threads = availableParallelism()): Pool {
  const piscina = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: threads,
    // A thread that blocks between jobs would put off a stray timer's failure until somebody else's job.
    atomics: 'disabled',
    idleTimeout: IDLE_MILLISECONDS,
  });
  // A thread that fails between jobs, or whose reply arrives after the close, fails no job. The next job starts another.
  piscina.on('error', () => {});

  // Piscina starts no thread for the jobs in its own queue when one dies, so jobs wait here instead.
  const waiting: (() => void)[] = [];
  let free = threads;
  let isClosed = false;
  async function send(request: JobRequest): Promise<JobReply> {
    if (free > 0) free--;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      if (isClosed) throw new Error('The threads have been closed.');
      return await piscina.run(request);
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  }

  function close(): Promise<void> {
    isClosed = true;
    return piscina.destroy();
  }
  return { threads, run: jobsThrough(send), close };
}
