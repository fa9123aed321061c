/**
 * How long 100,000 games between the plain Borderlords baselines take, on one thread and on two:
 *
 *   npx tsx bench/lab.ts
 *
 * It builds the command line and times that by the wall clock, so the machine must be otherwise idle.
 */
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { at, range } from '../src/base/lists.ts';
import { openThreads } from '../src/cli/threads.ts';
import { withOptions } from '../src/engine/option-reader/read.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import { simulate } from '../src/lab/run/simulation.ts';
import { cpuSeconds } from './strength.ts';

const GAMES = 100_000;
const HEATS = 3;
const BOTS = ['rush-two', 'rush-three', 'rush-four', 'spread'];
/** The lab plays each deal three ways. */
const DEALS = Math.ceil(GAMES / 3);

interface Timing {
  readonly seconds: number;
  /** The CPU time of all threads together, where it can be read. */
  readonly cpu?: number;
  /** Must not depend on the threads. */
  readonly result: string;
}

type Heat = (threads: number) => Promise<Timing>;

async function timed(work: () => Promise<string> | string) {
  const start = performance.now();
  const result = await work();
  return { seconds: (performance.now() - start) / 1000, result };
}

function command(name: string, ...flags: string[]): Heat {
  const words = ['dist/entry/cli.js', name, 'borderlords', '--bots', BOTS.join(), '--json', ...flags];
  return (threads) =>
    timed(() => execFileSync(process.execPath, [...words, '--threads', String(threads)], { encoding: 'utf8' }));
}

/** Leaves out what each thread spends on starting, and on compiling the rules. */
const warmedUp: Heat = async (threads) => {
  const pool = openThreads(new URL('../dist/entry/worker.js', import.meta.url), threads);
  const play = (games: number) =>
    simulate(borderlords, { bots: BOTS, games, seed: '0', options: withOptions(borderlords, {}) }, { pool });
  await play(threads * 15_000);
  const began = cpuSeconds();
  const heat = await timed(async () => JSON.stringify(await play(GAMES)));
  const cpu = cpuSeconds() - began;
  await pool.close();
  return { ...heat, cpu };
};

async function row(name: string, heat: Heat): Promise<string> {
  const [one, two]: [Timing[], Timing[]] = [[], []];
  for (const _ of range(HEATS)) {
    const [alone, paired] = [await heat(1), await heat(2)];
    if (alone.result !== paired.result) throw new Error(`${name} gave another result on two threads.`);
    one.push(alone);
    two.push(paired);
  }
  const gain = median(one.map(({ seconds }) => seconds)) / median(two.map(({ seconds }) => seconds));
  return `| ${name} | ${inWords(one)} | ${inWords(two)} | ${gain.toFixed(2)}× |`;
}

function median(seconds: readonly number[]): number {
  const sorted = [...seconds].sort((a, b) => a - b);
  return at(sorted, Math.floor(sorted.length / 2));
}

function inWords(timings: readonly Timing[]): string {
  const seconds = timings.map((timing) => timing.seconds);
  const cpu = timings.flatMap((timing) => timing.cpu ?? []);
  const wall = `${median(seconds).toFixed(1)} s (${Math.min(...seconds).toFixed(1)}–${Math.max(...seconds).toFixed(1)})`;
  return cpu.length > 0 ? `${wall}, ${median(cpu).toFixed(1)} s of CPU` : wall;
}

execSync('npm run --silent build:node', { stdio: 'inherit' });
const out = mkdtempSync(join(tmpdir(), 'paravent-lab-'));
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  console.log('| 100,000 four-player games | One thread | Two threads | Gain |\n|---|---|---|---|');
  console.log(await row('`simulate`, the whole command', command('simulate', '--games', String(GAMES))));
  console.log(await row('`simulate`, on threads that are warm', warmedUp));
  console.log(await row('`lab`, with its measures and report', command('lab', '--games', String(DEALS), '--out', out)));
} finally {
  rmSync(out, { recursive: true });
}
