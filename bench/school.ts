/**
 * Ten classes at once on a store that holds their year, beside one class on a tenth of it:
 *
 *   npx tsx bench/school.ts [--runs N]
 *
 * Everybody comes from one address, under the default limits. The server is killed in the last round, and every class
 * must then find its game as it was.
 */
import { deepStrictEqual } from 'node:assert';
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { at, range, sum } from '../src/base/lists.ts';
import { seeded } from '../src/base/random.ts';
import { type ServerProcess, spawnServer } from '../src/cli/testing/processes.ts';
import { clientOf, gather, ok, type Player } from '../src/server/testing/client.ts';
import { multiply, sizeOf } from './server/archive.ts';
import { BUILT, openTable } from './server/contenders.ts';
import { cell, median } from './server/figures.ts';
import { openLesson, PUPILS, ROUNDS } from './server/lesson.ts';
import { costOf, MOVES_IN_A_GAME, memoryOf } from './server/load.ts';

const CLASSES = 10;
/** For each class. */
const YEAR = { homeworks: 40, finishedSlowGames: 500, runningSlowGames: 50 };
const IDLE_SECONDS = 5;
const WEEK_HOURS = 168;

const runs = Number(parseArgs({ options: { runs: { type: 'string' } } }).values.runs ?? 3);
execSync('npm run --silent build:node && npx tsc -p bench/server', { stdio: 'inherit' });
const scratch = mkdtempSync(join(BUILT, 'school-'));
process.on('exit', () => rmSync(BUILT, { recursive: true })).on('SIGINT', () => process.exit(1));
const random = seeded('school');
const node = [process.execPath, '--expose-gc', '--import', join(BUILT, 'bench/server/probe.js')];

async function doHomework(pupil: Player, name: string): Promise<void> {
  await ok(pupil.sit(name));
  const live = await pupil.live();
  while (!(await live.until(({ result, waitingFor, seat }) => !!result || waitingFor.includes(seat ?? -1))).result) {
    await live.move({ type: 'ready' });
  }
  await live.close();
}

/** One real table of each kind, to be copied. */
async function playOriginals(data: string) {
  const server = await spawnServer(['--data', data, '--bot-pace', '0'], node);
  const playSlowly = async (moves: number) => {
    const table = await openTable(server.url, random, { settings: { slowHours: WEEK_HOURS } });
    for (const _ of range(moves)) await table.move();
    table.close();
    return table;
  };
  const [finished, running] = [await playSlowly(MOVES_IN_A_GAME), await playSlowly(MOVES_IN_A_GAME / 2)];
  const homework = await gather(server.url, {
    game: 'borrowed-blueprint',
    players: 0,
    isStarted: false,
    options: { rounds: 4 },
    homework: { closesAt: Date.now() + WEEK_HOURS * 3_600_000, level: 'random' },
  } as object);
  await Promise.all(range(PUPILS).map((pupil) => doHomework(clientOf(server.url).at(homework.id), `Pupil ${pupil}`)));
  await server.stop('SIGTERM');
  return { finished, running, homework };
}

const originals = await playOriginals(join(scratch, 'originals'));

async function timed<Answer>(work: () => Promise<Answer>): Promise<[Answer, number]> {
  const start = performance.now();
  return [await work(), performance.now() - start];
}

async function playLessons(server: ServerProcess, classes: number) {
  const lessons = await Promise.all(range(classes).map(() => openLesson(server.url, random)));
  const costs: number[] = [];
  for (const round of range(ROUNDS)) {
    const rounds = await Promise.all(lessons.map((lesson) => lesson.beginRound(round)));
    const play = async () =>
      sum(await Promise.all(rounds.map(async ({ talk, build }) => (await talk()) + (await build()))));
    costs.push(await costOf(server, play));
    if (round < ROUNDS - 1) await Promise.all(rounds.map(({ end }) => end()));
  }
  return { lessons, cost: at(costs, ROUNDS - 1) };
}

async function runSchool(classes: number) {
  const data = join(scratch, 'school');
  cpSync(join(scratch, 'originals'), data, { recursive: true });
  multiply(data, originals.finished.id, classes * YEAR.finishedSlowGames, 365);
  multiply(data, originals.running.id, classes * YEAR.runningSlowGames, 7);
  const oldest = multiply(data, originals.homework.id, classes * YEAR.homeworks, 365).at(-1) ?? '';
  const disk = sizeOf(data);

  const [server, start] = await timed(() => spawnServer(['--data', data], node));
  const empty = await memoryOf(server);
  const { lessons, cost } = await playLessons(server, classes);
  const full = await memoryOf(server);
  const idle = await costOf(server, () => delay(1000 * IDLE_SECONDS, IDLE_SECONDS));
  const teacher = clientOf(server.url, originals.homework.host.token).at(oldest);
  const [{ matches }, report] = await timed(() => ok(teacher.send('GET', '/records')));
  deepStrictEqual(matches.length, PUPILS);

  const gamesAt = (url: string) =>
    Promise.all(
      lessons.map(({ id, token }) => ok(clientOf(url, token).at(id).send('GET', '')).then(({ view }) => view)),
    );
  const acknowledged = await gamesAt(server.url);
  for (const lesson of lessons) lesson.close();
  await server.stop('SIGKILL');
  const next = await spawnServer(['--data', data], node);
  deepStrictEqual(await gamesAt(next.url), acknowledged);
  await next.stop('SIGTERM');
  rmSync(data, { recursive: true });

  return {
    'The store, MB': disk / 1e6,
    'Start, ms': start,
    'CPU for a move or a message, µs': cost,
    'Memory that the classes add, MB': (full.retained - empty.retained) / 1e6,
    'CPU for an idle second, µs': idle,
    "The records of the year's first homework, ms": report,
  };
}

const [one, many]: [Record<string, number>[], Record<string, number>[]] = [[], []];
for (const run of range(runs)) {
  console.error(`Run ${run + 1} of ${runs}…`);
  one.push(await runSchool(1));
  many.push(await runSchool(CLASSES));
}
console.log(`| Measure | ${CLASSES} classes | One | Ratio |\n|---|--:|--:|--:|`);
for (const name of Object.keys(at(one, 0))) {
  const [large, small] = [many.map((run) => run[name] ?? 0), one.map((run) => run[name] ?? 0)];
  console.log(`| ${name} | ${cell(large)} | ${cell(small)} | ${(median(large) / median(small)).toFixed(2)} |`);
}
