import { expect, test } from 'vitest';
import { THINK } from '../../jobs/bots.ts';
import { openWorkers } from './workers.ts';

/** A shell whose first worker fails in one way, and whose later ones answer with their number. */
function shellThatFailsOnce(fail) {
  const workers = [];
  function startWorker() {
    const number = workers.length + 1;
    const worker = {
      isEnded: false,
      terminate: () => Object.assign(worker, { isEnded: true }),
      postMessage: () =>
        setTimeout(() => (number === 1 ? fail(worker) : worker.onmessage({ data: { output: number } }))),
    };
    workers.push(worker);
    return worker;
  }
  return { workers, startWorker };
}

test.each([
  ['does not start', (worker) => worker.onerror({})],
  ['can’t load its game', (worker) => worker.onmessage({ data: { fault: 'Failed to fetch' } })],
])('a worker that %s is ended, and the next job gets a new one', async (_, fail) => {
  const shell = shellThatFailsOnce(fail);
  const pool = openWorkers(shell, 1);
  const [first, second] = [pool.run(THINK, {}), pool.run(THINK, {})];
  await expect(first).rejects.toThrow();
  expect(await second).toBe(2);
  expect(shell.workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
});

test('a worker that fails while idle gets no more jobs', async () => {
  const shell = shellThatFailsOnce((worker) => worker.onmessage({ data: { output: 1 } }));
  const pool = openWorkers(shell, 1);
  expect(await pool.run(THINK, {})).toBe(1);
  shell.workers[0].onerror({ message: 'Out of memory' });
  expect(await pool.run(THINK, {})).toBe(2);
});
