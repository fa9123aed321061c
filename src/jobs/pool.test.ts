import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../base/lists.ts';
import { Refusal } from '../base/refusal.ts';
import { answerer } from './job.ts';
import { Pool } from './pool.ts';

const ECHO = { name: 'echo', work: (_, input) => input };

/** A pool whose threads answer only when they are told to. */
function heldPool(size) {
  const sent = [];
  const threads = range(size).map((thread) => ({
    send: ({ input }) =>
      new Promise((resolve, fail) => sent.push({ thread, input, fail, answer: () => resolve({ output: input }) })),
    close: () => sent.findLast((job) => job.thread === thread)?.fail(new Error('Ended.')),
  }));
  async function answerAll() {
    for (const { answer } of sent) await setImmediate(answer());
  }
  return { pool: new Pool(threads), sent, answerAll };
}

test('each thread has one job at a time, and those of high priority go first', async () => {
  const { pool, sent, answerAll } = heldPool(2);
  const jobs = ['low', 'low', 'low', 'high', 'low', 'high'].map((priority, id) => pool.run(ECHO, id, { priority }));
  expect([sent.length, pool.backlog]).toEqual([2, 4]);
  await answerAll();
  expect(sent.map(({ input }) => input)).toEqual([0, 1, 3, 5, 2, 4]);
  expect(await Promise.all(jobs)).toEqual(range(6));
});

test('a backlog lightens the jobs that allow it, but a low one never lightens a high one', async () => {
  const { pool, sent, answerAll } = heldPool(1);
  const lighten = (_, share) => share;
  pool.run(ECHO, 'first');
  pool.run(ECHO, 'whole', { priority: 'low' });
  for (const _ of range(9)) pool.run(ECHO, 1, { priority: 'low', lighten });
  pool.run(ECHO, 0, { lighten });
  await answerAll();
  expect(sent.map(({ input }) => input)).toEqual(['first', 1, 'whole', 4 / 8, 4 / 7, 4 / 6, 4 / 5, 1, 1, 1, 1, 1]);
});

test('jobs that come one by one all go to one thread', async () => {
  const { pool, sent, answerAll } = heldPool(3);
  for (const id of range(3)) await Promise.all([pool.run(ECHO, id), answerAll()]);
  expect(new Set(sent.map(({ thread }) => thread)).size).toBe(1);
});

test('closing fails the job under way, those that wait and any that come later', async () => {
  const { pool, sent } = heldPool(1);
  const jobs = Promise.allSettled([pool.run(ECHO, 0), pool.run(ECHO, 1), pool.close().then(() => pool.run(ECHO, 2))]);
  expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(sent).toHaveLength(1);
});

test('a refusal crosses back as a refusal, and the next job runs', async () => {
  const refuse = { name: 'refuse', work: ({ title }) => Promise.reject(new Refusal('no', `${title} says no.`)) };
  const answer = answerer([ECHO, refuse], (id) => ({ title: id }));
  const pool = new Pool([{ send: async (request) => structuredClone(await answer(request)) }]);
  const [refused, next] = await Promise.allSettled([refuse, ECHO].map((job) => pool.run(job, { game: 'Hands' })));
  expect(refused.reason).toBeInstanceOf(Refusal);
  expect([refused.reason.code, refused.reason.message, next.value]).toEqual([
    'no',
    'Hands says no.',
    { game: 'Hands' },
  ]);
});
