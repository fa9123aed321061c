/**
 * How many games a second one trivial Borderlords bot plays as a module, and as a program in Python and in Node:
 *
 *   npx tsx bench/programs.ts [GAMES] [HEATS]
 *
 * It builds the command line and times all of that on one thread, by the CPU time of every process, which the shell counts.
 */
import { execFileSync, execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { at, range, sum } from '../src/base/lists.ts';
import { median } from './server/figures.ts';

const GAMES = Number(process.argv[2] ?? 20_000);
const HEATS = Number(process.argv[3] ?? 3);

const FORMS = {
  'A module': 'bench/programs/all-wheat.mjs',
  Python: 'exec:python3 bench/programs/all_wheat.py',
  Node: `exec:'${process.execPath}' bench/programs/all-wheat-program.mjs`,
};

const TABLES: Readonly<Record<string, (bot: string) => string[]>> = {
  'Against `random`': (bot) => [bot, 'random'],
  'In all four seats': (bot) => [bot, bot, bot, bot],
};

function paceOf(bots: readonly string[]): number {
  const flags = ['--bots', bots.join(), '--games', String(GAMES), '--threads', '1', '--json'];
  const command = [process.execPath, 'dist/entry/cli.js', 'simulate', 'borderlords', ...flags];
  const lines = execFileSync('sh', ['-ec', '"$@"; times', 'sh', ...command], { encoding: 'utf8' }).split('\n');
  const seconds = sum(
    [...at(lines, 2).matchAll(/(\d+)m([\d.]+)s/g)].map(([, min, sec]) => 60 * Number(min) + Number(sec)),
  );
  return GAMES / seconds;
}

execSync('npm run --silent build:node', { stdio: 'inherit' });
console.log(`${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log(`| Games a second | ${Object.keys(FORMS).join(' | ')} |\n|---|---|---|---|`);
for (const [name, seat] of Object.entries(TABLES)) {
  const heats = range(HEATS).map(() => Object.values(FORMS).map((bot) => paceOf(seat(bot))));
  const paces = Object.keys(FORMS).map((_, form) => median(heats.map((heat) => at(heat, form))));
  const cells = paces.map((pace) => `${Math.round(pace).toLocaleString('en')} (${(pace / at(paces, 0)).toFixed(2)})`);
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
