import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { games } from '../entry/games.ts';
import { kits } from '../entry/kits.ts';
import { PETS } from '../games/borrowed-blueprint/testing/packs.ts';
import { readPdf } from '../print/testing/read.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { addPrintCommand } from './print.ts';
import { addRecordCommands } from './records.ts';
import { addSimulateCommand } from './simulate.ts';
import { runHere } from './testing/here.ts';
import { paravent } from './testing/processes.ts';

const COMMANDS = { print: addPrintCommand, simulate: addSimulateCommand, replay: addRecordCommands };
const run = (...words) => runHere(COMMANDS[words[0]], { games, kits }, words);

let folder: string;
beforeEach(() => {
  folder = scratchFolder();
});

async function saved(pack) {
  const path = join(folder, 'pack.json');
  await writeFile(path, JSON.stringify(pack));
  return path;
}

test('simulate deals a pack’s cards in every thread, and its records replay without it', async () => {
  const records = join(folder, 'records');
  const flags = ['--bots', 'hard,hard', '--games', '4', '--option', 'rounds=2', '--option', 'rows=3', '--threads', '2'];
  await paravent(['simulate', 'borrowed-blueprint', '--pack', await saved(PETS), '--records', records, ...flags]);
  const files = (await readdir(records)).map((name) => join(records, name));
  expect(files).toHaveLength(4);
  for (const file of files) {
    const { events, options } = JSON.parse(await readFile(file, 'utf8'));
    expect(new Set(events.flatMap(({ card }) => card ?? []))).toEqual(new Set(PETS.cards));
    expect(options).toMatchObject({ columns: 3, rows: 3, pieces: 3, names: { A: 'cat' } });
    expect(JSON.parse(await run('replay', file, '--json')).over).toBe(true);
  }
});

test('print takes a pack, and says what it could not print beside its JSON', async () => {
  const [out, pack] = [join(folder, 'kit.pdf'), await saved({ ...PETS, phrases: ['δίπλα'] })];
  const { stdout, stderr } = await paravent(['print', 'borrowed-blueprint', '--pack', pack, '--out', out, '--json']);
  expect(JSON.parse(stdout).options).toMatchObject({ columns: 3, rows: 3, pieces: 3 });
  expect(stderr).toContain('can’t print "δίπλα"');
  expect((await readPdf(await readFile(out)))[0].text).toContain('Pets');
});

const OFF_THE_GRID = { ...PETS, cards: [{ name: 'Out', cells: { A: 'A1', B: 'B1', C: 'D4' } }] };

test.each([
  ['print borrowed-blueprint --columns 4', PETS, "--columns can't be 4: the pack has 3."],
  ['simulate borrowed-blueprint --option pieces=6', PETS, "--option pieces can't be 6: the pack has 3."],
  ['print borderlords', PETS, 'Borderlords takes no pack.'],
  ['simulate blueprints', PETS, 'Blueprints takes no pack.'],
  ['print borrowed-blueprint', OFF_THE_GRID, /pack\.json: .*Out.*D4/],
  ['simulate borrowed-blueprint', { ...PETS, format: 2 }, 'pack.json: This pack is in format 2'],
])('%s refuses a pack that it can’t use, and writes nothing', async (command, pack, cause) => {
  const out = join(folder, 'out');
  const rest = command.startsWith('print') ? ['--out', out] : ['--bots', 'easy,easy', '--records', out];
  await expect(run(...command.split(' '), ...rest, '--pack', await saved(pack))).rejects.toThrow(cause);
  expect(await readdir(folder)).toEqual(['pack.json']);
});
