/**
 * Long runs are cut into blocks that depend on the number of games alone. A block is summed in order, and blocks are
 * added without rounding, so no number of threads or machines can change a result in its last digit.
 */
import { range } from '#base';
import type { Pool } from '#jobs';

/** Games, counted from 0, from `first` up to but not including `end`. */
export interface Block {
  readonly first: number;
  readonly end: number;
}

/** One of `count` machines, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Where a long job runs, and who watches it. */
export interface Run {
  readonly pool: Pool;
  onProgress?(fraction: number): void;
  readonly signal?: AbortSignal;
}

/** Small enough to share slow bots' games out evenly, and large enough that fast ones don't wait for messages. */
const BLOCKS_WANTED = 200;
const LARGEST_BLOCK = 500;

export function eachBlock(games: number, run: Run, work: (block: Block) => Promise<void>, shard?: Shard) {
  const { index, count } = shard ?? { index: 1, count: 1 };
  const size = Math.min(LARGEST_BLOCK, Math.ceil(games / BLOCKS_WANTED));
  const blocks = Math.ceil((Math.ceil(games / size) - index + 1) / count);
  return eachInParallel(blocks, run, (turn) => {
    const first = (turn * count + index - 1) * size;
    return work({ first, end: Math.min(games, first + size) });
  });
}

/** Works through 0 to `count`, with few enough under way that memory stays flat. Stops at the first failure. */
export async function eachInParallel(count: number, run: Run, work: (index: number) => Promise<void>): Promise<void> {
  let [started, finished] = [0, 0];
  async function lane(): Promise<void> {
    try {
      while (started < count) {
        run.signal?.throwIfAborted();
        await work(started++);
        run.onProgress?.(++finished / count);
      }
    } finally {
      started = count;
    }
  }
  // With two for each thread, its next job is already waiting when it finishes one.
  await Promise.all(range(2 * run.pool.size).map(lane));
}
