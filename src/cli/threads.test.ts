import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { THINK } from '../jobs/bots.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { openThreads } from './threads.ts';

test('closing while a reply is on its way fails that job and nothing else', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'paravent-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const worker = join(folder, 'worker.mjs');
  await writeFile(worker, 'export default ({ input }) => ({ get output() { return Atomics.store(input, 0, 1); } });');
  const pool = openThreads(pathToFileURL(worker), 1);
  const flag = () => new Int32Array(new SharedArrayBuffer(4));
  await pool.run(THINK, flag());

  const isReplying = flag();
  const job = pool.run(THINK, isReplying);
  // Holds this thread until the other is sending its reply, so that the reply can't be read before the close.
  while (Atomics.load(isReplying, 0) === 0);
  await Promise.all([pool.close(), expect(job).rejects.toThrow('Terminating')]);
});

test('a thread that dies fails its own job, and neither those that wait nor the next', async () => {
  const worker = join(scratchFolder(), 'worker.mjs');
  await writeFile(
    worker,
    `export default ({ input }) => {
      if (input === 'exit') process.exit(1);
      if (input === 'later') setTimeout(() => { throw new Error('Between jobs.'); });
      return { output: input };
    };`,
  );
  const pool = openThreads(pathToFileURL(worker), 1);
  onTestFinished(() => pool.close());
  const jobs = await Promise.allSettled(['exit', 'exit', 'fine'].map((input) => pool.run(THINK, input)));
  expect(jobs.map(({ value, status }) => value ?? status)).toEqual(['rejected', 'rejected', 'fine']);

  await pool.run(THINK, 'later');
  await setTimeout(200);
  expect(await pool.run(THINK, 'next')).toBe('next');
});
