import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { beforeEach, expect, test } from 'vitest';
import { games } from '../entry/games.ts';
import { kits } from '../entry/kits.ts';
import { readPdf } from '../print/testing/read.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { addPrintCommand } from './print.ts';
import { runHere } from './testing/here.ts';
import { CLI } from './testing/processes.ts';

let folder: string;
let out: string;
beforeEach(() => {
  folder = scratchFolder();
  out = join(folder, 'kit.pdf');
});

const print = (words, product = { games, kits }) => runHere(addPrintCommand, product, ['print', ...words]);

test('print writes the kit that its flags ask for, and says so in JSON', async () => {
  const said = await print(['--players', '2', 'borderlords', '--out', out, '--paper', 'Letter', '--large', '--json']);
  const pages = await readPdf(await readFile(out));
  expect(JSON.parse(said)).toMatchObject({
    game: 'borderlords',
    file: out,
    paper: 'letter',
    large: true,
    lang: 'en',
    options: { players: 2 },
    pages: pages.length,
  });
  expect(pages[0].width).toBeCloseTo(215.9);
});

test('--out - sends the PDF alone to standard output', async () => {
  const words = [CLI, 'print', 'blueprints', '--out', '-'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, words, { encoding: 'buffer' });
  expect(stdout.toString('latin1')).toMatch(/^%PDF-.*%%EOF\n$/s);
  expect([(await readPdf(stdout)).length, stderr.length]).toEqual([2, 0]);
});

test.each([
  ['chess', 'There is no game called "chess". The games are blueprints, borderlords, borrowed-blueprint.'],
  ['borderlords --teams 3', 'The Borderlords kit has no --teams. It takes --players, --favoured-value,'],
  ['blueprints --seed 1', 'The Blueprints kit has no --seed. It takes --rounds, --pool-size,'],
  ['borrowed-blueprint --teams 21', '--teams can\'t be "21". Give a whole number from 1 to 20.'],
  ['borrowed-blueprint --fresh 6 --grade tough', '--grade can\'t be "tough". Give "any", "easy", "medium" or "hard".'],
  ['blueprints --paper a3', 'Give a4 or letter.'],
  ['blueprints --json --out -', "--json and --out - can't both have standard output."],
])('print %s is refused, and writes nothing', async (words, message) => {
  await expect(print(['--out', out, ...words.split(' ')])).rejects.toThrow(message);
  expect(await readdir(folder)).toEqual([]);
});

test("a path that can't be written is refused by name", async () => {
  await expect(print(['blueprints', '--out', folder])).rejects.toThrow(`${folder}: This is a folder, not a file.`);
  await expect(print(['blueprints', '--out', join(folder, 'no', 'kit.pdf')])).rejects.toThrow('no such file or folder');
});

test('a game with no kit is refused, and a product with none has no print command', async () => {
  const product = { games, kits: kits.slice(1) };
  await expect(print(['blueprints', '--out', out], product)).rejects.toThrow('Blueprints has no kit to print.');
  const program = new Command();
  addPrintCommand(program, { games });
  expect(program.commands).toEqual([]);
});

test("a switch needs no value, and a game's own option is refused in plain words", async () => {
  const said = await print(['borderlords', '--open-tribute', '--leftovers-stay', 'no', '--out', out, '--json']);
  expect(JSON.parse(said).options).toMatchObject({ openTribute: true, leftoversStay: false });
  await expect(print(['blueprints', '--recycled-points', '4,13', '--out', out])).rejects.toThrow(
    'Give a list in square brackets of 6 to 8 whole numbers from 0 to 99.',
  );
});
