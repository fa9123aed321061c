import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeEach, expect, test } from 'vitest';
import { games } from '../entry/games.ts';
import { kits } from '../entry/kits.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { addLabCommands } from './lab.ts';
import { findLevels, findModules } from './match-flags.ts';
import { addPrintCommand } from './print.ts';
import { addRecordCommands } from './records.ts';
import { addReviewCommand } from './review.ts';
import { addSimulateCommand } from './simulate.ts';
import { runHere } from './testing/here.ts';
import { CLI, paravent } from './testing/processes.ts';

const product = { name: 'paravent', version: '1', games, worker: new URL('worker.js', pathToFileURL(CLI)) };
const COMMANDS = { review: addReviewCommand, simulate: addSimulateCommand, lab: addLabCommands, merge: addLabCommands };
const run = (...words) => runHere(COMMANDS[words[0]], product, words);

let folder: string;
beforeEach(() => {
  folder = scratchFolder();
});

test('simulate plays a bot module on real threads, and the lab reads the records that it writes', async () => {
  const [bot, records] = ['examples/bots/big-piles.mjs', join(folder, 'records')];
  const flags = ['--games', '12', '--option', 'rounds=2', '--records', records, '--threads', '2', '--json'];
  const { stdout, stderr } = await paravent(['simulate', 'borderlords', '--bots', `${bot},random`, ...flags]);
  const { games, bots } = JSON.parse(stdout);
  expect({ games, stderr, files: (await readdir(records)).length }).toEqual({ games: 12, stderr: '', files: 12 });
  expect(bots.map(({ name }) => name)).toEqual([bot, 'random']);

  const out = join(folder, 'playtests');
  await run('lab', 'borderlords', '--from', records, '--out', out, '--app-url', 'https://example.org/games/');
  const { measures } = JSON.parse(await readFile(join(out, 'report.json'), 'utf8'));
  expect(measures.find(({ id }) => id === 'players').figures[0].value).toBeCloseTo(bots[0].winRate);
  const options = encodeURIComponent('{"rounds":2}');
  expect(await readFile(join(out, 'report.html'), 'utf8')).toContain(
    `href="https://example.org/games/#/new/borderlords?options=${options}"`,
  );
});

test('the command that a merged report names writes the same report', async () => {
  const [parts, whole] = [join(folder, 'parts'), join(folder, 'whole')];
  const flags = ['--bots', 'rush-two,spread', '--vary', 'meeples=4..5', '--games', '30', '--threads', '1'];
  await run('lab', 'borderlords', ...flags, '--shard', '1/1', '--out', parts);
  const { command } = JSON.parse(await run('merge', join(parts, 'shard-1-of-1.json'), '--out', parts, '--json'));
  await run(...command.split(' ').slice(1), '--out', whole);
  for (const file of ['report.html', 'report.csv', 'report.json']) {
    expect(await readFile(join(whole, file), 'utf8')).toBe(await readFile(join(parts, file), 'utf8'));
  }
});

test('scores from paper are set beside the bots’, and the report’s command prints the variant', async () => {
  const [scores, pdf] = [join(folder, 'scores.csv'), join(folder, 'kit.pdf')];
  await writeFile(scores, 'Ada;Ben;Cy\n3;1;1\n');
  const flags = ['--paper', scores, '--games', '4', '--threads', '1', '--out', folder];
  const printed = await runHere(addLabCommands, { ...product, kits }, ['lab', 'borderlords', ...flags]);
  expect(printed).toMatch(/^A\. 3 players: 4 games\..*^B\. On paper: 3 players: 1 game\. Against A/ms);
  // Left to itself, a lobby of three would start on ranked rewards.
  expect(printed).toContain(
    `Play it: http://localhost:3000/#/new/borderlords?options=${encodeURIComponent('{"rewards":[1]}')}`,
  );
  const words = printed.match(/Print it: paravent (.*) borderlords-B\.pdf/)[1].split(' ');
  const kit = JSON.parse(await runHere(addPrintCommand, { ...product, kits }, [...words, pdf, '--json']));
  expect(kit.options.players).toBe(3);
});

test('a bot module that is missing is refused in one line', async () => {
  const refused = await paravent(['simulate', 'borderlords', '--bots', 'nowhere.mjs,random']);
  expect(refused).toEqual({ code: 1, stdout: '', stderr: 'error: nowhere.mjs: There is no such file or folder.\n' });
});

test('the manual’s commands run twice, in any spelling, and nothing of the first run is lost', async () => {
  const [records, out] = [join(folder, 'twice'), join(folder, 'twice-report')];
  const flags = ['--bots', 'Rush Two，SPREAD', '--games', '２', '--option', 'Rewards = Ranked', '--threads', '1'];
  for (const seed of ['1', '2']) {
    await run('simulate', 'Borderlords', ...flags, '--seed', seed, '--records', records);
    await run('lab', 'Borderlords', ...flags, '--seed', seed, '--shard', '1/1', '--out', out);
  }
  expect(await readdir(out)).toEqual(['earlier-1-shard-1-of-1.json', 'shard-1-of-1.json']);
  const names = await readdir(records);
  expect(names).toEqual([1, 2, 3, 4].map((number) => `borderlords-${number}.json`));
  expect(JSON.parse(await readFile(join(records, names[0]), 'utf8'))).toMatchObject({
    players: ['rush-two', 'spread'],
    options: { rewards: [3] },
  });
  const results = await runHere(addRecordCommands, product, [
    'replay',
    ...names.map((name) => join(records, name)),
    '--json',
  ]);
  expect(results.match(/"over":true/g)).toHaveLength(4);
});

test('a review’s JSON has its words as strings', async () => {
  const flags = ['--games', '1', '--option', 'rounds=1', '--records', folder, '--threads', '1'];
  await run('simulate', 'borderlords', '--bots', 'random,random', ...flags);
  const { decisions } = JSON.parse(await run('review', join(folder, 'borderlords-1.json'), '--threads', '1', '--json'));
  const sentence = expect.stringMatching(/\w \w.*\.$/);
  expect(decisions[0]).toMatchObject({ words: sentence, best: { words: sentence, reason: sentence } });
});

test.each(['bot.py', 'python3 bot.py'])('a bot given as %s is pointed to exec:', (name) =>
  expect(findModules([name], {})).rejects.toThrow('like "exec:python3 bot.py"'),
);

test('a bot may go by the name that it has in the lobby', () => {
  const game = games.find(({ id }) => id === 'borderlords');
  expect(findLevels(game, ['grabbit', 'Mossback', 'keen'])).toEqual(['easy', 'hard', 'keen']);
});
