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
import { range } from '../src/base/lists.ts';
import { median } from './server/figures.ts';

const GAMES = 100_000;
const HEATS = 3;
const BOTS = ['rush-two', 'rush-three', 'rush-four', 'spread'];
/** The lab plays each deal three ways. */
const DEALS = Math.ceil(GAMES / 3);

interface Timing {
  readonly seconds: number;
  /** Must not depend on the threads. */
  readonly result: string;
}

type Heat = (threads: number) => Timing;

function command(name: string, ...flags: string[]): Heat {
  const words = ['dist/entry/cli.js', name, 'borderlords', '--bots', BOTS.join(), '--json', ...flags];
  return (threads) => {
    const start = performance.now();
    const result = execFileSync(process.execPath, [...words, '--threads', String(threads)], { encoding: 'utf8' });
    return { seconds: (performance.now() - start) / 1000, result };
  };
}

function row(name: string, heat: Heat): string {
  const [one, two]: [Timing[], Timing[]] = [[], []];
  for (const _ of range(HEATS)) {
    const [alone, paired] = [heat(1), heat(2)];
    if (alone.result !== paired.result) throw new Error(`${name} gave another result on two threads.`);
    one.push(alone);
    two.push(paired);
  }
  const gain = median(one.map(({ seconds }) => seconds)) / median(two.map(({ seconds }) => seconds));
  return `| ${name} | ${inWords(one)} | ${inWords(two)} | ${gain.toFixed(2)}× |`;
}

function inWords(timings: readonly Timing[]): string {
  const seconds = timings.map((timing) => timing.seconds);
  return `${median(seconds).toFixed(1)} s (${Math.min(...seconds).toFixed(1)}–${Math.max(...seconds).toFixed(1)})`;
}

execSync('npm run --silent build:node', { stdio: 'inherit' });
const out = mkdtempSync(join(tmpdir(), 'paravent-lab-'));
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  console.log('| 100,000 four-player games | One thread | Two threads | Gain |\n|---|---|---|---|');
  console.log(row('`simulate`, the whole command', command('simulate', '--games', String(GAMES))));
  console.log(row('`lab`, with its measures and report', command('lab', '--games', String(DEALS), '--out', out)));
} finally {
  rmSync(out, { recursive: true });
}
