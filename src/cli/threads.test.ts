import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { openThreads } from './threads.ts';

test('closing while a reply is on its way fails that job and nothing else', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'paravent-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const worker = join(folder, 'worker.mjs');
  await writeFile(worker, 'export default ({ input }) => ({ get output() { return Atomics.store(input, 0, 1); } });');
  const pool = openThreads(pathToFileURL(worker), 1);
  const flag = () => new Int32Array(new SharedArrayBuffer(4));
  await pool.run('think', flag());

  const isReplying = flag();
  const job = pool.run('think', isReplying);
  // Holds this thread until the other is sending its reply, so that the reply can't be read before the close.
  while (Atomics.load(isReplying, 0) === 0);
  await Promise.all([pool.close(), expect(job).rejects.toThrow('Terminating')]);
});
