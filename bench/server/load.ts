/** One run: a fresh server holds many tables at a steady pace and then, well warmed, plays whole games flat out. */
import { setTimeout as delay } from 'node:timers/promises';
import { at, range, sum } from '../../src/base/lists.ts';
import { type Random, seeded } from '../../src/base/random.ts';
import type { ServerProcess } from '../../src/cli/testing/processes.ts';
import type { Contender, LoadTable } from './contenders.ts';
import type { Memory } from './probe.ts';

export const MOVES_IN_A_GAME = 72;
/** Live tables are first played to a random point before this, so that they are not all at the same stage. */
const FURTHEST_HEAD_START = 48;
const AT_ONCE = 100;

export interface Load {
  /** Games played flat out before anything is measured. */
  readonly warmUp: number;
  /** Games played flat out. */
  readonly games: number;
  /** Each makes a move a second. */
  readonly liveTables: number;
  /** At most 24, after which a game may have ended. */
  readonly steadySeconds: number;
}

export type Figures = Awaited<ReturnType<typeof measure>>;

/** Seconds, of all its threads. */
export async function cpuOf(server: ServerProcess): Promise<number> {
  return Number(await server.ask('SIGUSR2'));
}

/** Microseconds of the server's CPU for each of the requests that `work` says it made. */
export async function costOf(server: ServerProcess, work: () => Promise<number>): Promise<number> {
  const before = await cpuOf(server);
  const requests = await work();
  return (1e6 * ((await cpuOf(server)) - before)) / requests;
}

/**
 * Forces a collection, so never call it just before timing. With no move under way, V8 then forgets the shapes of the
 * objects that a move makes, and throws away the code that it had compiled for them.
 */
export async function memoryOf(server: ServerProcess): Promise<Memory> {
  return JSON.parse(await server.ask('SIGURG'));
}

export async function measure(contender: Contender, server: ServerProcess, load: Load, run: number) {
  const random = seeded('load', run);
  const open = (count: number) => inTurns(range(count), () => contender.openTable(server.url, random));
  // These stay connected, so that their going can't be taken off the memory of the tables that follow.
  const warmUp = await open(load.warmUp);
  await flatOut(server, warmUp);

  const before = await memoryOf(server);
  const tables = await open(load.liveTables);
  await inTurns(tables, (table) => play(table, random.int(FURTHEST_HEAD_START)));
  const cpuBefore = await cpuOf(server);
  const waits = await steadily(tables, load.steadySeconds, random);
  const cpuSeconds = (await cpuOf(server)) - cpuBefore;
  const after = await memoryOf(server);
  for (const table of [...warmUp, ...tables]) table.close();

  // The collection has thrown compiled code away, so the server is warmed again.
  const [rewarming, games] = [await open(load.warmUp), await open(load.games)];
  await flatOut(server, rewarming);
  const speed = await flatOut(server, games);
  for (const table of [...rewarming, ...games]) table.close();
  return {
    ...speed,
    medianWait: at(waits, waits.length >> 1),
    longWait: at(waits, Math.ceil(0.99 * waits.length) - 1),
    steadyCpu: (1e6 * cpuSeconds) / waits.length,
    retained: (after.retained - before.retained) / tables.length,
    resident: (after.resident - before.resident) / tables.length,
  };
}

export async function flatOut(server: ServerProcess, tables: readonly LoadTable[]) {
  const bytes = () => sum(tables.map((table) => table.bytes()));
  const [cpuBefore, bytesBefore, start] = [await cpuOf(server), bytes(), performance.now()];
  await inTurns(tables, (table) => play(table, MOVES_IN_A_GAME));
  const seconds = (performance.now() - start) / 1000;
  if (!tables.every((table) => table.isOver())) throw new Error('A game has not ended after its last move.');
  const moves = tables.length * MOVES_IN_A_GAME;
  return {
    movesASecond: moves / seconds,
    movesACpuSecond: moves / ((await cpuOf(server)) - cpuBefore),
    bytesAMove: (bytes() - bytesBefore) / moves,
  };
}

/** Answers each move's milliseconds, least first. One that its table's last move held up is timed from when it was due. */
async function steadily(tables: readonly LoadTable[], seconds: number, random: Random): Promise<number[]> {
  const start = performance.now();
  const waits: number[] = [];
  async function keepPace(table: LoadTable): Promise<void> {
    const first = start + 1000 * random.fraction();
    for (const second of range(seconds)) {
      let due = first + 1000 * second;
      if (due > performance.now()) {
        await delay(due - performance.now());
        due = performance.now();
      }
      await table.move();
      waits.push(performance.now() - due);
    }
  }
  await Promise.all(tables.map(keepPace));
  return waits.sort((one, other) => one - other);
}

async function play(table: LoadTable, moves: number): Promise<void> {
  for (let move = 0; move < moves; move++) await table.move();
}

export async function inTurns<Item, Answer>(items: readonly Item[], work: (item: Item) => Promise<Answer>) {
  const answers: Answer[] = [];
  const queue = items.entries();
  async function keepWorking(): Promise<void> {
    for (const [index, item] of queue) answers[index] = await work(item);
  }
  await Promise.all(range(AT_ONCE).map(keepWorking));
  return answers;
}
