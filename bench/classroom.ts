/**
 * What a class costs the server as its game goes on, and with spectators:
 *
 *   npx tsx bench/classroom.ts [--runs N]
 */
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { at, range } from '../src/base/lists.ts';
import { seeded } from '../src/base/random.ts';
import type { ServerProcess } from '../src/cli/testing/processes.ts';
import { BUILT, paravent } from './server/contenders.ts';
import { cell, median } from './server/figures.ts';
import { openLesson, ROUNDS } from './server/lesson.ts';
import { costOf } from './server/load.ts';

const SPECTATORS = 250;

const runs = Number(parseArgs({ options: { runs: { type: 'string' } } }).values.runs ?? 5);
execSync('npm run --silent build:node && npx tsc -p bench/server', { stdio: 'inherit' });
const scratch = mkdtempSync(join(BUILT, 'class-'));
process.on('exit', () => rmSync(BUILT, { recursive: true })).on('SIGINT', () => process.exit(1));
const random = seeded('class');

/** By round: microseconds of the server's CPU for one request. */
interface Costs {
  readonly move: number[];
  readonly message: number[];
}

async function playLesson(server: ServerProcess, spectators: number): Promise<Costs> {
  const lesson = await openLesson(server.url, random, spectators);
  const costs: Costs = { move: [], message: [] };
  for (const round of range(ROUNDS)) {
    const { talk, build, end } = await lesson.beginRound(round);
    costs.message.push(await costOf(server, talk));
    costs.move.push(await costOf(server, build));
    await end();
  }
  lesson.close();
  return costs;
}

async function classroom(): Promise<void> {
  const node = [process.execPath, '--import', join(BUILT, 'bench/server/probe.js')];
  const server = await paravent.start(node, join(scratch, 'data'));
  // Round 1 must not pay for compiling the server's code, which would flatter round 6.
  for (const spectators of [0, SPECTATORS]) await playLesson(server, spectators);
  const alone: Costs[] = [];
  const watched: Costs[] = [];
  for (const run of range(runs)) {
    console.error(`Run ${run + 1} of ${runs}…`);
    alone.push(await playLesson(server, 0));
    watched.push(await playLesson(server, SPECTATORS));
  }
  await server.stop();

  console.log(`| Server CPU, µs | Round 1 | Round 6 | Ratio | Round 6, with ${SPECTATORS} spectators | Ratio |`);
  console.log('|---|--:|--:|--:|--:|--:|');
  for (const kind of ['move', 'message'] as const) {
    const inRound = (lessons: readonly Costs[], round: number) => lessons.map((costs) => at(costs[kind], round - 1));
    const [first, last, crowded] = [inRound(alone, 1), inRound(alone, ROUNDS), inRound(watched, ROUNDS)];
    const [growth, crowding] = [median(last) / median(first), median(crowded) / median(last)];
    console.log(
      `| A ${kind} | ${cell(first)} | ${cell(last)} | ${growth.toFixed(2)} | ${cell(crowded)} | ${crowding.toFixed(2)} |`,
    );
  }
}

await classroom();
