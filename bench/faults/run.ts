/**
 * Plays tables of every game through real sockets while it harms the servers. The seed fixes the order of the harms
 * and each device's own dice. The servers' dice and the system's timing are beyond it.
 */
import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { at, range } from '../../src/base/lists.ts';
import { type Random, type Seed, seeded, shuffled } from '../../src/base/random.ts';
import { findGame } from '../../src/engine/game.ts';
import { games } from '../../src/entry/games.ts';
import { clientOf, newToken } from '../../src/server/testing/client.ts';
import type { TableView } from '../../src/table/index.ts';
import { type Cluster, type Harm, type StoreKind, startCluster } from './cluster.ts';
import { Device, RETRY_MILLISECONDS, type ViewContext } from './device.ts';
import type { MatchEvidence, Witness } from './evidence.ts';

export interface Plan {
  readonly seed: Seed;
  readonly store: StoreKind;
  readonly processes: number;
  readonly tablesAtOnce: number;
  readonly thinkMilliseconds: number;
  /** How many of each. */
  readonly harms: Readonly<Partial<Record<Harm, number>>>;
  /** After this, tables that have not finished are given up. */
  readonly mostSeconds: number;
}

/** So that each harm falls on servers that are at work. */
const MOVES_BETWEEN_HARMS = 15;

const TABLES = [
  { game: 'blueprints', people: 4, bots: 0, options: { rounds: 1 } },
  { game: 'borderlords', people: 9, bots: 1, options: { rounds: 1, seconds: null } },
  { game: 'borderlords', people: 2, bots: 1, options: { rounds: 2, seconds: 2 } },
  { game: 'blueprints', people: 1, bots: 2, options: { rounds: 1, turnSeconds: 1 } },
  { game: 'borrowed-blueprint', people: 2, bots: 0, options: { readSeconds: null, buildSeconds: null } },
  { game: 'borderlords', people: 4, bots: 0, options: { seconds: null } },
  { game: 'blueprints', people: 5, bots: 0, options: { rounds: 1, turnSeconds: 1 } },
  { game: 'blueprints', people: 2, bots: 0, options: { rounds: 2 } },
];

export async function runFaults(plan: Plan, onHarm = (_count: number) => {}) {
  const cluster = await startCluster(plan.store, plan.processes);
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), plan.mostSeconds * 1000);
  setMaxListeners(0, stop.signal);
  const counts = { acknowledged: 0, cut: 0, delay: 0, repeat: 0, stale: 0 };
  const world = { counts, signal: stop.signal, anyUrl: cluster.anyUrl, thinkMilliseconds: plan.thinkMilliseconds };
  const matches: MatchEvidence[] = [];
  const suffered: Harm[] = [];
  let opened = 0;
  let isCalm = false;

  async function keepPlaying(): Promise<void> {
    while (!isCalm && !stop.signal.aborted) await playTable(plan.seed, opened++, world, matches);
  }

  let log = '';
  try {
    const harming = doHarm(plan, cluster, world, (harm) => onHarm(suffered.push(harm))).finally(() => {
      isCalm = true;
    });
    await Promise.all([harming, ...range(plan.tablesAtOnce).map(keepPlaying)]);
    const random = seeded(plan.seed, 'records');
    async function fetched(path: string) {
      const { status, body } = await insist(world, random, null, 'GET', `api/tables/${path}`);
      return status === 200 ? body : null;
    }
    for (const match of matches) {
      match.record = await fetched(`${match.id}/record?game=${match.number}`);
      match.table = await fetched(match.id);
    }
  } finally {
    clearTimeout(timer);
    stop.abort();
    log = await cluster.close();
  }
  return { matches, counts, suffered, crashes: cluster.crashes, log };
}

async function doHarm(plan: Plan, cluster: Cluster, { counts, signal }: ViewContext, done: (harm: Harm) => void) {
  const random = seeded(plan.seed, 'harms');
  const harms = Object.entries(plan.harms).flatMap(([harm, count]) => range(count).map(() => harm as Harm));
  for (const harm of shuffled(harms, random)) {
    const due = counts.acknowledged + MOVES_BETWEEN_HARMS;
    while (counts.acknowledged < due && !signal.aborted) await delay(5);
    if (signal.aborted) return;
    await cluster.suffer(harm, random);
    done(harm);
  }
}

async function playTable(seed: Seed, number: number, world: ViewContext, matches: MatchEvidence[]): Promise<void> {
  const { game, people, bots, options } = at(TABLES, number % TABLES.length);
  const random = seeded(seed, 'table', number);
  const tokens = range(people).map(newToken);
  async function post(seat: number, path: string, body?: object) {
    const answer = await insist(world, random, at(tokens, seat), 'POST', `api/tables${path}`, body);
    if (answer.status >= 400) throw new Error(`POST ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  const { id } = await post(0, '', { game, options });
  if (people > 4) await post(0, `/${id}/actions`, { action: { type: 'configure', split: true } });
  for (const seat of tokens.keys()) await post(seat, `/${id}/seats`, { name: `Player ${seat}` });
  for (const bot of range(bots)) {
    await post(0, `/${id}/actions`, { id: `bot ${bot}`, action: { type: 'add-bot', level: 'random' } });
  }
  const see = async (token: string | null): Promise<TableView> =>
    (await insist(world, random, token, 'GET', `api/tables/${id}`)).body;
  const { nextMatches, next } = await see(null);
  await post(0, `/${id}/actions`, { id: 'start', action: { type: 'start' } });

  // The lobby's promise says who is expected where, so a match that a kill lost would be missed.
  const witnessOf = (token: string | null, seat: number | null): Witness => ({
    token,
    seat,
    moves: [],
    drafts: [],
    sockets: [],
    hasSeenTheEnd: false,
  });
  const audience = witnessOf(null, null);
  const players = nextMatches.map((ids) =>
    ids.flatMap((person, seat) => {
      const token = tokens[next.indexOf(person)];
      return token ? witnessOf(token, seat) : [];
    }),
  );
  const hasClock = Boolean(options.seconds ?? options.turnSeconds);
  for (const [index, own] of players.entries()) {
    matches.push({ id, number: index + 1, witnesses: [...own, audience], hasClock, record: null, table: null });
  }
  const table = { id, game: findGame(games, game) };
  await Promise.all(
    [...players.flat(), audience].map((witness, index) =>
      new Device(table, witness, world, seeded(seed, number, index)).play(),
    ),
  );
}

/** Sends a request until some process gives an answer that is not "try again". */
async function insist(
  { anyUrl, signal }: ViewContext,
  random: Random,
  token: string | null,
  ...request: [method: string, path: string, body?: object]
) {
  for (;;) {
    const url = anyUrl(random);
    const client = url === null ? null : clientOf(url, token);
    const answer = await client?.call(...request).catch(() => null);
    if (answer && answer.status !== 503) return answer;
    if (signal.aborted) throw new Error('The run is out of time, and the servers do not answer.');
    await delay(RETRY_MILLISECONDS);
  }
}
