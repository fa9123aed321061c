/**
 * What a class costs the server as its game goes on, and with spectators:
 *
 *   npx tsx bench/classroom.ts [--runs N]
 */
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { WebSocket } from 'ws';
import { at, range } from '../src/base/lists.ts';
import { pick, seeded } from '../src/base/random.ts';
import type { ServerProcess } from '../src/cli/testing/processes.ts';
import { CLASSIC } from '../src/games/borrowed-blueprint/cards/grid.ts';
import { builderOf, directorOf } from '../src/games/borrowed-blueprint/rules/teams.ts';
import type { View } from '../src/games/borrowed-blueprint/rules/view.ts';
import { clientOf, gather, ok } from '../src/server/testing/client.ts';
import { BUILT, paravent } from './server/contenders.ts';
import { cell, median } from './server/figures.ts';
import { cpuOf } from './server/load.ts';

const PUPILS = 40;
const SPECTATORS = 250;
const ROUNDS = 6;
/** For each team, in each round. */
const MOVES = 30;
const MESSAGES = 20;
const PLACES = ['top left corner', 'bottom right corner', 'top row, on the right', 'middle of the left edge'];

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

/** A socket that reads only its answers. One that kept the table would be the slower end, and more so each round. */
async function connect(url: string, id: string, token: string | null) {
  const socket = new WebSocket(new URL(`api/tables/${id}/live`, url));
  await once(socket, 'open');
  const ask = (frame: object) =>
    new Promise<void>((resolve, reject) => {
      socket.removeAllListeners('message').send(JSON.stringify(frame));
      socket.on('message', (data) => {
        const text = String(data);
        if (text.startsWith('{"type":"error"')) reject(new Error(text));
        else if (!text.startsWith('{"type":"patch"')) resolve();
      });
    });
  await ask({ token });
  return { ask, close: () => socket.terminate() };
}

async function playLesson(server: ServerProcess, spectators: number): Promise<Costs> {
  const options = { talk: 'typed', readSeconds: null, buildSeconds: null };
  const { id, host, seats } = await gather(server.url, {
    game: 'borrowed-blueprint',
    players: PUPILS,
    options,
  } as object);
  const devices = [...seats, ...range(spectators).map(() => clientOf(server.url))];
  const sockets = await Promise.all(devices.map(({ token }) => connect(server.url, id, token)));
  let requests = 0;
  async function goOn(): Promise<void> {
    await ok(host.act({ type: 'go-on', phase: (await host.see()).phase }));
    await Promise.all(sockets.map(({ ask }) => ask({ type: 'ping' })));
  }
  async function costOf(senders: readonly number[], times: number, made: () => object): Promise<number> {
    const { phase } = await host.see();
    const before = await cpuOf(server);
    for (const seat of range(times).flatMap(() => senders)) {
      await at(sockets, seat).ask({ type: 'move', id: requests++, phase, move: made() });
    }
    return (1e6 * ((await cpuOf(server)) - before)) / (times * senders.length);
  }

  const costs: Costs = { move: [], message: [] };
  for (const round of range(ROUNDS)) {
    await goOn();
    const { teams } = (await host.see()).view as View;
    const directors = teams.map((team) => directorOf(team, round));
    const builders = teams.map((team) => builderOf(team, round));
    const clue = () => ({ type: 'say', text: `Put ${pick(CLASSIC.pieces, random)} in the ${pick(PLACES, random)}.` });
    const move = () => ({ type: 'move', piece: pick(CLASSIC.pieces, random), cell: pick(CLASSIC.cells, random) });
    costs.message.push(await costOf(directors, MESSAGES, clue));
    costs.move.push(await costOf(builders, MOVES, move));
    for (const _ of ['build', 'check']) await goOn();
  }
  for (const socket of sockets) socket.close();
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
