import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findPython } from '../../../scripts/programs.ts';
import { ok } from '../../server/testing/client.ts';
import { scratchFolder, serve } from '../../server/testing/serve.ts';
import { CLI, paravent } from '../testing/processes.ts';

const BOT = join(import.meta.dirname, 'testing/bot.js');
const bot = (habit, notes = '') => `exec:"${process.execPath}" "${BOT}" ${habit} ${notes}`.trim();
const match = (bots, ...flags) => [
  'simulate',
  'borderlords',
  '--bots',
  bots.join(),
  '--games',
  '4',
  '--threads',
  '1',
  ...flags,
];

/** A launcher in a folder with a space, whose bot ignores signals and the end of its input. */
function launched(habit) {
  const folder = join(scratchFolder(), 'my bots');
  const [script, notes] = [join(folder, 'run.sh'), join(folder, 'processes')];
  mkdirSync(folder);
  writeFileSync(script, `#!/bin/sh\necho $$ >> "$2"\n"${process.execPath}" "${BOT}" "$@"\nsleep 60\n`, { mode: 0o755 });
  const started = () => (existsSync(notes) ? readFileSync(notes, 'utf8').trim().split('\n') : []);
  const living = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([id, state]) => started().includes(id) && !state.startsWith('Z'));
  return { name: `exec:'${script}' ${habit} '${notes}'`, started, living };
}

test.skipIf(!findPython())(
  'the Python example plays the same games on any number of threads, and beats chance',
  async () => {
    const bots = ['exec:python3 examples/bots/big_piles.py', 'random'];
    const [one, two] = await Promise.all(
      ['1', '2'].map((threads) => paravent(match(bots, '--games', '60', '--threads', threads, '--json'))),
    );
    expect(two).toEqual({ ...one, code: 0, stderr: '' });
    expect(JSON.parse(one.stdout).bots[0].low).toBeGreaterThan(0.5);
  },
);

test('a program is started once for a thread in the lab, and is given time to finish', async () => {
  const folder = scratchFolder();
  const name = bot('sound', join(folder, 'processes'));
  const flags = ['--vary', 'rounds=1,2', '--games', '6', '--threads', '1', '--out', folder, '--json'];
  const { stdout, stderr } = await paravent(['lab', 'borderlords', '--bots', `${name},random`, ...flags]);
  expect(JSON.parse(stdout).variants[1]).toMatchObject({ bots: [name, 'random'], games: 6 });
  expect([stderr, readFileSync(join(folder, 'processes'), 'utf8')]).toEqual([
    'Goodbye.\n',
    expect.stringMatching(/^\d+\n$/),
  ]);
});

test('suggest asks a program, and tries its move out', async () => {
  const record = JSON.parse(readFileSync('src/entry/fixtures/format-1/borderlords.json', 'utf8'));
  const begun = JSON.stringify({
    ...record,
    events: record.events.slice(
      0,
      record.events.findIndex(({ type }) => type === 'place'),
    ),
  });
  const suggest = (habit) => paravent(['suggest', '-', '--seat', '1', '--bot', bot(habit), '--json'], begun);
  expect(JSON.parse((await suggest('sound')).stdout)).toMatchObject({ by: 1, type: 'place' });
  expect(await suggest('cheat')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cheat made an illegal move: '),
  });
});

test('one program writes 5 MB to standard error and plays on, and the error names the one that crashed', async () => {
  const { code, stderr } = await paravent(match([bot('noisy'), bot('crash')]));
  expect(code).toBe(1);
  expect(stderr.lastIndexOf('x'.repeat(100))).toBe(5_000_000 - 100);
  expect(stderr.slice(5_000_000)).toBe(`error: game 1: ${bot('crash')} ended with exit code 3 before it answered.\n`);
});

test('an illegal move is laid at its door', async () => {
  const { code, stdout, stderr } = await paravent(match([bot('cheat'), 'random']));
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`error: game 1: ${bot('cheat')} made an illegal move: `);
  expect(stderr).toContain('It answered {"type":"place","meeples":{"wheat":99}}');
});

test('a server takes no program for a bot', async () => {
  const client = (await serve()).client();
  const { id } = await ok(client.call('POST', 'api/tables', { game: 'guess' }));
  const { body } = await client.call('POST', `api/tables/${id}/bots`, { level: 'exec:true' });
  expect(body.error.code).toBe('unknown-level');
});

test('neither a script nor the bot that it starts outlives a run', async () => {
  const { name, started, living } = launched('stubborn');
  expect(await paravent(match([name, 'random']))).toMatchObject({ code: 0, stderr: '' });
  expect([started().length, living()]).toEqual([2, []]);
});

test.each(['SIGINT', 'SIGKILL'])('nor a run that is stopped by %s', async (signal) => {
  const { name, started, living } = launched('deaf');
  const run = spawn(process.execPath, [CLI, ...match([name, 'random'], '--bot-seconds', '60')], { stdio: 'ignore' });
  await expect.poll(() => started().length, { timeout: 30_000 }).toBe(2);
  expect(living()).toHaveLength(2);
  run.kill(signal);
  expect(await once(run, 'exit')).toEqual([null, signal]);
  await expect.poll(living, { timeout: 10_000 }).toEqual([]);
});
