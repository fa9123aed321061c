import { Option } from 'commander';
import type { BotModules, Run } from '#lab';
import { wholeNumber } from '#terminal';
import { groupOf, hasPrograms } from './programs/index.ts';

const MOST_THREADS = 256;
const BAR_STEPS = 1000;

export interface ThreadFlags {
  readonly threads?: number;
}

export function threadsFlag(): Option {
  return new Option('--threads <n>', 'threads to use (default: one a core)').argParser(wholeNumber(1, MOST_THREADS));
}

/** Runs work over threads, with a progress bar if standard error is a terminal. */
export async function longRun<Value>(
  worker: URL,
  { threads, modules }: ThreadFlags & { modules?: BotModules },
  work: (run: Run) => Promise<Value>,
) {
  const [{ openThreads }, { SingleBar }] = await Promise.all([import('./threads.ts'), import('cli-progress')]);
  const pool = openThreads(worker, threads, hasPrograms(modules) ? groupOf : undefined);
  // The bar draws nothing on a stream that is not a terminal. Leaving line wrap on keeps Ctrl-C harmless.
  const bar = new SingleBar({
    stream: process.stderr,
    format: '{bar} {percentage}%  {duration_formatted} so far',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(BAR_STEPS, 0);
  try {
    return await work({ pool, onProgress: (fraction) => bar.update(fraction * BAR_STEPS) });
  } finally {
    bar.stop();
    await pool.close();
  }
}
