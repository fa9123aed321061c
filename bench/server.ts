/**
 * Our server beside boardgame.io's, playing four-player Blueprints over loopback:
 *
 *   npx tsx bench/server.ts [--quick] [--runs N] [--tables N] [--patches] [--only peer|start|postgres]
 *
 * It builds both, and times by the wall clock as well as by CPU time, so the machine must be otherwise idle.
 * `--quick` makes one small run. `--tables` sets the steady pace, since each table makes a move a second.
 * `--patches` turns on boardgame.io's `deltaState`.
 */
import { execSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { range } from '../src/base/lists.ts';
import { hasPostgres, startPostgres } from '../src/server/store/testing/postgres.ts';
import { fillStore, type StartUp, startUp } from './server/archive.ts';
import { type Capacity, measureCapacity } from './server/capacity.ts';
import { BUILT, boardgameIo, type Contender, paravent } from './server/contenders.ts';
import { cell, median, rounded } from './server/figures.ts';
import { type Figures, measure } from './server/load.ts';

const { values: flags } = parseArgs({
  options: {
    quick: { type: 'boolean' },
    patches: { type: 'boolean' },
    only: { type: 'string' },
    runs: { type: 'string' },
    tables: { type: 'string' },
  },
});
const USUAL = flags.quick
  ? { runs: 1, warmUp: 20, games: 30, liveTables: 200, steadySeconds: 3, stored: 2000 }
  : { runs: 5, warmUp: 30, games: 100, liveTables: 500, steadySeconds: 20, stored: 100_000 };
const SIZE = { ...USUAL, runs: Number(flags.runs ?? USUAL.runs), liveTables: Number(flags.tables ?? USUAL.liveTables) };

process.env.NODE_ENV = 'production';
execSync('npm run --silent build:node && npx tsc -p bench/server', { stdio: 'inherit' });

const isPinned = spawnSync('taskset', ['--all-tasks', '-cp', '1', String(process.pid)]).status === 0;
if (!isPinned) console.error('Without taskset and two cores, the server and the load may share one.');
const node = [process.execPath, '--expose-gc', '--import', join(BUILT, 'bench/server/probe.js')];
const runner = isPinned ? ['taskset', '-c', '0', ...node] : node;

/** On the disk that the project is on, because the system's temporary folder may be in memory. */
const scratch = mkdtempSync(join(BUILT, 'stores-'));
process.on('exit', () => rmSync(BUILT, { recursive: true })).on('SIGINT', () => process.exit(1));

async function runOn(contender: Contender, run: number): Promise<Figures> {
  const server = await contender.start(runner, join(scratch, `run-${run}`));
  const figures = await measure(contender, server, SIZE, run);
  await server.stop();
  return figures;
}

function printer<Run>(ours: readonly Run[], baseline: readonly Run[]) {
  return (name: string, read: (run: Run) => number) => {
    const ratio = median(ours.map(read)) / median(baseline.map(read));
    console.log(`| ${name} | ${cell(ours.map(read))} | ${cell(baseline.map(read))} | ${ratio.toPrecision(2)} |`);
  };
}

async function besideThePeer(): Promise<void> {
  const ours: Figures[] = [];
  const theirs: Figures[] = [];
  for (const run of range(SIZE.runs)) {
    console.error(`Run ${run + 1} of ${SIZE.runs}…`);
    ours.push(await runOn(paravent, run));
    theirs.push(await runOn(flags.patches ? boardgameIo('--patches') : boardgameIo(), run));
  }
  const row = printer(ours, theirs);
  const pace = `${rounded(SIZE.liveTables)} moves a second`;
  const peer = flags.patches ? 'boardgame.io with `deltaState`' : 'boardgame.io';
  console.log(`| Measure | Paravent | ${peer} | Ratio |\n|---|--:|--:|--:|`);
  row('Moves a second', (run) => run.movesASecond);
  row("Moves for each second of the server's CPU", (run) => run.movesACpuSecond);
  row(`Move to all four seats at ${pace}, 99th percentile, ms`, (run) => run.longWait);
  row('The same, median, ms', (run) => run.medianWait);
  row("The server's CPU for each move at that pace, µs", (run) => run.steadyCpu);
  row('Memory in use for each live table, kB', (run) => run.retained / 1000);
  row('Growth of resident memory for each live table, kB', (run) => run.resident / 1000);
  row('Bytes sent for each move', (run) => run.bytesAMove);
}

async function besideAnEmptyStore(): Promise<void> {
  console.error('Filling a store…');
  const [fullStore, emptyStore] = [join(scratch, 'full'), join(scratch, 'empty')];
  const bytes = await fillStore(runner, fullStore, SIZE.stored);
  // Its first start makes its tables, which the full one has done already.
  await startUp(runner, emptyStore);
  const full: StartUp[] = [];
  const empty: StartUp[] = [];
  for (const _ of range(SIZE.runs)) {
    full.push(await startUp(runner, fullStore));
    empty.push(await startUp(runner, emptyStore));
  }
  const row = printer(full, empty);
  console.log(`\n| Starting | ${rounded(SIZE.stored)} finished games | Empty store | Ratio |\n|---|--:|--:|--:|`);
  row('Time, ms', (run) => run.milliseconds);
  row('CPU time, ms', (run) => run.cpuMilliseconds);
  row('Resident memory, MB', (run) => run.resident / 1e6);
  console.log(`\nA finished game takes ${rounded(bytes / 1000)} kB of the SQLite file.`);
}

async function onPostgres(): Promise<void> {
  console.error('Playing on PostgreSQL…');
  const postgres = await startPostgres([]);
  const runs = await measureCapacity(runner, await postgres.newDatabase(), SIZE);
  await postgres.close();
  const row = (name: string, read: (run: Capacity) => number) => console.log(`| ${name} | ${cell(runs.map(read))} |`);
  console.log('\n| One process on PostgreSQL | |\n|---|--:|');
  row('Moves a second', (run) => run.movesASecond);
  row("Moves for each second of the server's CPU", (run) => run.movesACpuSecond);
  row("Pings for each second of the server's CPU", (run) => run.pingsACpuSecond);
}

const PARTS = { peer: besideThePeer, start: besideAnEmptyStore, postgres: onPostgres };
for (const [name, part] of Object.entries(PARTS)) {
  if (name === 'postgres' && !hasPostgres) console.error('Skipped PostgreSQL, which is not installed.');
  else if ((flags.only ?? name) === name) await part();
}
