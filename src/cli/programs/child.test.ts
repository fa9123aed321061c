import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import runProgram, { endPrograms } from './child.ts';

const VIEW = { step: 'tribute', mine: { hand: { wheat: 2 } } };
const start = (name, words, seconds = 60) => runProgram(name, 'game', { words, seconds });
const withHabit = (habit, seconds) =>
  start(habit, [process.execPath, join(import.meta.dirname, 'testing/bot.js'), habit], seconds);
const ask = (bot) => bot.ask(1, VIEW, seeded(0));

afterAll(endPrograms);

test('a question is one line, with a seed from the stream', async () => {
  expect(await ask(start('echo', ['cat']))).toEqual({
    game: 'game',
    seat: 1,
    view: VIEW,
    seed: seeded(0).int(2 ** 31),
  });
});

test.each([
  ['killed', 'killed was killed by SIGKILL'],
  ['chatty', 'chatty printed "Thinking…", which is not JSON'],
  ['counting', 'counting printed more than one line for a move: "1"'],
  ['twice', 'twice printed more than one line for a move'],
])('a program that is "%s" is refused', (habit, cause) => expect(ask(withHabit(habit))).rejects.toThrow(cause));

test.each([
  ['flood', 'head -c 1000001 /dev/zero', 60, 'flood flooded its output'],
  ['blanks', "yes '' | head -c 1000001", 60, 'blanks flooded its output'],
  ['unfinished', 'printf {}', 1, 'End each move with a newline, and flush.'],
])('so is one that prints %s', (name, script, seconds, cause) =>
  expect(ask(start(name, ['sh', '-c', `${script}; cat >/dev/null`], seconds))).rejects.toThrow(cause),
);

test('one that answers once and leaves is told to stay', async () => {
  const bot = withHabit('once');
  expect(await ask(bot)).toEqual({ type: 'tribute', gifts: { elk: { wheat: 2 } } });
  await expect(ask(bot)).rejects.toThrow('ended with exit code 0 before it answered. It must answer every line');
});

test('a late line is never taken for the next move', async () => {
  const bot = start('late', ['sh', '-c', 'read line; sleep 0.2; echo {}; cat >/dev/null'], 0.1);
  const cause = 'late timed out: it gave no answer in 0.1 seconds. Does it flush';
  await expect(ask(bot)).rejects.toThrow(cause);
  await setTimeout(300);
  await expect(ask(bot)).rejects.toThrow(cause);
});

test.each([
  ['./nowhere', 'there is no program called ./nowhere. No shell is used'],
  ['./package.json', './package.json may not be run'],
  ['./package.json/bot', 'ENOTDIR'],
])('%s can not be started', (path, cause) => expect(async () => ask(start(path, [path]))).rejects.toThrow(cause));
