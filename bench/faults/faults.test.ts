import { beforeAll, describe, expect, test } from 'vitest';
import { keyOf } from '../../src/server/common/tokens.ts';
import { hasPostgres } from '../../src/server/store/testing/postgres.ts';
import { findBreaches } from './checks.ts';
import { runFaults } from './run.ts';

const NONE = { finishes: [], replays: [], exactlyOnce: [], countsOnce: [], secrets: [] };
const SHORT = { seed: 'short', tablesAtOnce: 7, thinkMilliseconds: 10, mostSeconds: 240 };
const PATIENCE = 300_000;

function expectUnharmed({ matches, crashes, log }) {
  expect({ ...findBreaches(matches), crashes }).toEqual({ ...NONE, crashes: [] });
  expect(matches.some(({ number }) => number > 1)).toBe(true);
  const tokens = matches.flatMap(({ witnesses }) => witnesses.flatMap(({ token }) => token ?? []));
  expect(tokens.filter((token) => log.includes(token))).toEqual([]);
}

test.skipIf(!hasPostgres)('two processes on PostgreSQL keep every promise', { timeout: PATIENCE }, async () => {
  const harms = { kill: 3, drain: 1, restartDatabase: 1, dropListeners: 1 };
  const run = await runFaults({ ...SHORT, store: 'PostgreSQL', processes: 2, harms });
  expect(run.suffered).toHaveLength(6);
  expectUnharmed(run);
});

describe('one process on SQLite', () => {
  let run: Awaited<ReturnType<typeof runFaults>>;
  beforeAll(async () => {
    run = await runFaults({ ...SHORT, store: 'SQLite', processes: 1, harms: { kill: 2 } });
  }, PATIENCE);

  test('keeps every promise', () => {
    expect(run.suffered).toHaveLength(2);
    expectUnharmed(run);
  });

  const isMove = ({ type }) => type === 'move';
  const tableFrame = ({ sockets }) => sockets[0][0];

  // A piece can be put where it already is, and moved again, so these records still replay.
  test.each([
    [
      'a lost move',
      'exactlyOnce',
      'borrowed-blueprint',
      ({ record: { events } }) => events.splice(events.findIndex(isMove), 1),
    ],
    [
      'a doubled move',
      'exactlyOnce',
      'borrowed-blueprint',
      ({ record: { events } }) => events.splice(events.findIndex(isMove), 0, events.find(isMove)),
    ],
    [
      'a refused move that was played',
      'exactlyOnce',
      'blueprints',
      ({ witnesses }) => Object.assign(witnesses[0].moves[0], { isAcknowledged: false }),
    ],
    ['a table that never ends', 'finishes', 'blueprints', (table) => Object.assign(table, { record: null })],
    [
      'a player who is not told of the end',
      'finishes',
      'blueprints',
      ({ witnesses }) => Object.assign(witnesses[1], { hasSeenTheEnd: false }),
    ],
    ['a result that counts twice', 'countsOnce', 'blueprints', ({ table }) => table.standings[0].played++],
    ['a result that is lost', 'countsOnce', 'blueprints', ({ table }) => table.matches.pop()],
    ['an illegal record', 'replays', 'blueprints', ({ record }) => record.events.shift()],
    ['a record that stops short', 'replays', 'blueprints', ({ record }) => record.events.pop()],
    [
      "another seat's view",
      'secrets',
      'blueprints',
      ({ witnesses }) => witnesses.at(-1).sockets.push(witnesses[0].sockets[0].slice(0, 1)),
    ],
    [
      "another seat's draft",
      'secrets',
      'blueprints',
      ({ witnesses }) =>
        Object.assign(tableFrame(witnesses.at(-1)).table.wall[0], { draft: witnesses[0].moves[0].move }),
    ],
    [
      'the hash of a token',
      'secrets',
      'blueprints',
      ({ witnesses }) => Object.assign(tableFrame(witnesses[1]), { host: keyOf(witnesses[0].token) }),
    ],
  ])('would be caught out by %s', (_, check, game, spoil) => {
    const table = structuredClone(run.matches.find(({ record, hasClock }) => record.game === game && !hasClock));
    spoil(table);
    expect(findBreaches([table])[check]).not.toEqual([]);
  });
});
