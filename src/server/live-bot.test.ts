import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { games } from '../entry/games.ts';
import { ok } from './testing/client.ts';
import { serve } from './testing/serve.ts';

const runBot = (...words) => promisify(execFile)(process.execPath, ['examples/bots/live.mjs', ...words]);

test('two copies of the example bot join by code and play a game out', async () => {
  const server = await serve({ games });
  const { code, host } = await server.gather({ game: 'borderlords', players: 0, isStarted: false });
  const live = await host.live();
  const runs = Promise.all([runBot(server.url, code), runBot(server.url, code, 'Twin')]);
  await Promise.race([runs, live.until(({ seats }) => seats.length === 2)]);
  await ok(host.start());
  const [{ stdout }] = await runs;

  const { result } = await host.see();
  expect(stdout).toContain(`Scores: ${result.scores.join(', ')}.`);
  const placed = (await ok(host.send('GET', '/record'))).events.filter(({ type }) => type === 'place');
  expect(placed.map(({ meeples }) => Object.values(meeples).reduce((sum, n) => sum + n, 0))).toEqual(Array(6).fill(5));
});

test('the example bot passes on a refusal in one line', async () => {
  const { url } = await serve({ games });
  const stderr = 'No table has that code. Check it with the host.\n';
  await expect(runBot(url, 'AAAAA')).rejects.toMatchObject({ code: 1, stderr });
});
