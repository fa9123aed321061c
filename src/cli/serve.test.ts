import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range } from '../base/lists.ts';
import { seeded } from '../base/random.ts';
import { blueprints } from '../games/blueprints/game.ts';
import { hasPostgres } from '../server/store/testing/postgres.ts';
import { bothStores, opened, sharedPostgres } from '../server/store/testing/stores.ts';
import { clientOf, finish, gather, ok } from '../server/testing/client.ts';
import { scratchFolder } from '../server/testing/serve.ts';
import { paravent, spawnServer, storeFlags } from './testing/processes.ts';

const postgres = sharedPostgres();
const random = seeded('serve');

async function started(location, ...flags) {
  const server = await spawnServer([...storeFlags(location), ...flags]);
  onTestFinished(() => server.stop());
  return server;
}

/** The same players, at another process. */
const through = ({ url }, { id, seats }) => seats.map(({ token }) => clientOf(url, token).at(id));

/** Answers the event that the server acknowledged. */
async function playTurn(seats) {
  const [by] = (await seats[0].see()).waitingFor;
  const move = blueprints.randomMove((await seats[by].see()).view, random);
  await ok(seats[by].move(move));
  return { by, ...move };
}

async function movesInRecord(host) {
  await finish(host);
  return (await ok(host.send('GET', '/record'))).events.filter(({ by }) => by !== 'chance');
}

/** As if the server had been down for an hour, which a test can't wait for. */
async function ageClock(location, id) {
  const { sql: store } = await opened(location);
  const last = store.selectFrom('steps').select(sql`max(sequence)`.as('last')).where('table_id', '=', id);
  const deadline = Date.now() - 3_600_000;
  const opensAt = deadline - 60_000;
  const entries = JSON.stringify([{ type: 'clock', match: 1, opensAt, deadline, pausedAt: null, setAt: opensAt }]);
  await store
    .insertInto('steps')
    .values({ table_id: id, sequence: sql`${last} + 1`, entries })
    .execute();
  await store.updateTable('tables').set({ wake_at: deadline }).where('id', '=', id).execute();
}

for (const { name, isMissing, locate } of bothStores(postgres)) {
  describe.skipIf(isMissing)(`on ${name}`, () => {
    test('a killed server loses no acknowledged move, and a clock that ran out gives time to come back', async () => {
      const location = await locate();
      const first = await started(location);
      const table = await gather(first.url, { game: 'blueprints', options: { rounds: 1, turnSeconds: 120 } });
      const acknowledged = [];
      for (const _ of range(7)) acknowledged.push(await playTurn(table.seats));
      const before = await table.host.see();
      expect(await first.stop('SIGKILL')).toBe('SIGKILL');
      await ageClock(location, table.id);

      const restartedAt = Date.now();
      const seats = through(await started(location), table);
      const after = await (await seats[0].live()).until(({ deadline }) => deadline > restartedAt);
      expect([after.phase, after.view]).toEqual([before.phase, before.view]);
      expect(after.deadline).toBeGreaterThanOrEqual(restartedAt + 20_000);
      acknowledged.push(await playTurn(seats));
      expect((await movesInRecord(seats[0])).slice(0, 8)).toEqual(acknowledged);
    });

    test('SIGTERM answers every move that it stores, tells sockets to come back, and exits 0', async () => {
      const location = await locate();
      const first = await started(location, '--no-rate-limit');
      const table = await gather(first.url, { game: 'blueprints', isStarted: false });
      const live = await table.host.live();
      const chat = (id) => live.send({ type: 'action', id, action: { type: 'chat', text: String(id) } });
      await Promise.all(range(90).map(chat));
      await live.until((seen) => seen.chat.length > 0);
      expect([await first.stop('SIGTERM'), await live.closed]).toEqual([0, 1012]);

      const answered = live.frames.filter(({ type }) => type === 'ack').map(({ id }) => String(id));
      const [host] = through(await started(location), table);
      expect((await host.see()).chat.map(({ text }) => text)).toEqual(answered);
    });
  });
}

test('a drain is not held up by an unused connection, a deaf socket, or one that opens meanwhile', async () => {
  const server = await started({ data: scratchFolder() });
  const { id } = await gather(server.url, { game: 'blueprints', isStarted: false });
  const handshake =
    `GET /api/tables/${id}/live HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
    `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
  const [_unused, late, deaf] = range(3).map(() =>
    connect(new URL(server.url).port, '127.0.0.1').on('error', () => {}),
  );
  deaf.write(handshake);
  await once(deaf, 'data');

  deaf.once('data', () => late.write(handshake));
  expect(await server.stop('SIGTERM')).toBe(0);
});

test.skipIf(!hasPostgres)('a process plays out the bots of one that was killed, and forgets its devices', async () => {
  const location = { database: await postgres.newDatabase() };
  const [doomed, heir] = await Promise.all(range(2).map(() => started(location, '--bot-pace', '0.05')));
  const { id, host } = await gather(doomed.url, { game: 'blueprints', options: { rounds: 1 }, isStarted: false });
  const live = await host.live();
  for (const { id: person } of live.table.seats) await ok(host.act({ type: 'set-bot', person, level: 'random' }));
  await ok(host.start());
  await live.until(({ view }) => view?.takes.length > 0);
  await doomed.stop('SIGKILL');
  // As if it had been silent for long enough to be given up. The heir beats before it looks for the dead.
  await postgres.query("update processes set seen_at = now() - interval '1 hour'", location.database);

  const audience = await clientOf(heir.url, null).at(id).live();
  const { view } = await audience.until(({ status, seats }) => status === 'over' && !seats[0].isConnected);
  expect(view.takes).toHaveLength(23);
});

test('a database that cannot be used is one plain message, without the password', async () => {
  const { code, stdout, stderr } = await paravent(['serve', '--port', '0', '--database', 'mysql://ada:hunter2@db']);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: --database takes a URL like [^\n]*\n$/);
  expect(stderr).not.toContain('hunter2');
});
