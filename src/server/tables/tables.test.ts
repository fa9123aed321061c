import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../base/lists.ts';
import { guess } from '../../table/testing/guess.ts';
import { hide } from '../../table/testing/sit-down.ts';
import { keyOf } from '../common/tokens.ts';
import { hasPostgres } from '../store/testing/postgres.ts';
import { bothStores, sharedPostgres } from '../store/testing/stores.ts';
import { finish, ok, outcomeOf } from '../testing/client.ts';
import { poolOf, serve } from '../testing/serve.ts';

const postgres = sharedPostgres();
const WHOLE_GAME = ['first', 'hide', 'hide', 'guess', 'guess', 'bell'];

const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 50 });
const eventsAt = async (player) => (await ok(player.send('GET', '/record'))).events.map(({ type }) => type);
const connected = ({ seats }) => seats.map(({ isConnected }) => isConnected).join();

async function botTable(server) {
  const table = await server.gather({ players: 0, isStarted: false });
  for (const _ of range(2)) await ok(table.host.send('POST', '/bots', {}));
  return table;
}

/** Reads the store, because asking a server about a table would wake it. */
async function isFinished({ store }, id) {
  const steps = await store.sql.selectFrom('steps').select('entries').where('table_id', '=', id).execute();
  return steps.some(({ entries }) => entries.includes('"finished"'));
}

for (const { name, isMissing, locate } of bothStores(postgres)) {
  describe.skipIf(isMissing)(`on ${name}`, () => {
    test('a bot that was thinking when its process ended moves once, though nobody asks for the table', async () => {
      const location = await locate();
      const run = vi.fn(() => new Promise(() => {}));
      const first = await serve({ ...location, pool: poolOf([guess], run) });
      const { id, host } = await botTable(first);
      await ok(host.start());
      await eventually(() => run.mock.calls.length).toBe(1);
      await first.close();

      const second = await serve(location);
      await eventually(() => isFinished(second, id)).toBe(true);
      expect(await eventsAt(second.client().at(id))).toEqual(WHOLE_GAME);
    });

    test('a commit that was stored, though its answer was lost, reaches the sockets and counts once', async () => {
      const server = await serve(await locate());
      const { host, audience } = await server.gather();
      const live = await audience.live();
      const { commit } = server.store;
      vi.spyOn(server.store, 'commit').mockImplementationOnce(async (appends) => {
        await commit(appends);
        throw new Error('Connection terminated unexpectedly');
      });
      expect(outcomeOf(await host.move(hide(1), { id: 'once' }))).toBe('503 unavailable');
      await live.until(({ ready }) => ready.includes(0));
      expect(outcomeOf(await host.move(hide(1), { id: 'once' }))).toBe('200');
    });

    test.each([
      ['is not JSON', '[{"type":"ev'],
      ['is not a list', 'null'],
      ['breaks the rules', '[{"type":"event","match":1,"event":{"by":0,"type":"wave"}}]'],
      ['is missing', null],
    ])('a table with a step that %s harms no other', async (_, entries) => {
      const location = await locate();
      const first = await serve(location);
      const [damaged, sound] = [await first.gather(), await first.gather()];
      const store = first.store.sql;
      const spoil = entries === null ? store.deleteFrom('steps') : store.updateTable('steps').set({ entries });
      await spoil.where('table_id', '=', damaged.id).where('sequence', '=', 1).execute();
      await store.updateTable('tables').set({ wake_at: 0 }).execute();
      await first.close();

      const second = await serve(location);
      const [lost, host] = [damaged, sound].map((table) => second.client(table.host.token).at(table.id));
      expect(outcomeOf(await lost.send('GET', ''))).toBe('500 damaged');
      await expect(lost.live()).rejects.toThrow('damaged');
      await finish(host);
      expect(await eventsAt(host)).toEqual(WHOLE_GAME);
      const wakes = second.store.sql.selectFrom('tables').select('wake_at').where('id', '=', damaged.id);
      await eventually(async () => (await wakes.executeTakeFirst()).wake_at).toBeGreaterThan(Date.now() + 600_000);
    });
  });
}

test('a full disk refuses a step clearly, loses nothing, and recovers', async () => {
  const server = await serve();
  const { host } = await server.gather({ isStarted: false });
  const live = await host.live();
  const allow = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(server.store.sql);
  const chat = (id) => live.request({ type: 'action', id, action: { type: 'chat', text: 'Hello. '.repeat(40) } });
  await allow(1);
  let said = 0;
  while (said < 90 && (await chat(said)).type === 'ack') said++;

  const full = { code: 'unavailable', message: "The server's disk is full. Try again shortly." };
  expect((await chat(said)).error).toMatchObject(full);
  expect([live.table.chat.length, (await host.see()).chat.length]).toEqual([said, said]);
  await allow(100_000);
  expect((await chat(said)).type).toBe('ack');
  await server.close();
  const restarted = await serve({ data: server.data });
  expect((await restarted.client().at(live.table.id).see()).chat).toHaveLength(said + 1);
});

describe.skipIf(!hasPostgres)('two processes on PostgreSQL', () => {
  /** Ada plays through one process, and Ben through the other. */
  async function apart(opening) {
    const database = await postgres.newDatabase();
    const [one, other] = [await serve({ database }), await serve({ database })];
    const { id, code, seats } = await one.gather(opening);
    return { database, one, other, id, code, ada: seats[0], ben: other.client(seats[1].token).at(id) };
  }

  test('find the same table by its code, and tell each other of moves', async () => {
    const { other, id, code, ada, ben } = await apart();
    expect(await ok(other.client().call('GET', `api/codes/${code}`))).toEqual({ id });
    const lives = [await ada.live(), await ben.live()];
    const answers = await Promise.all(lives.map((live, seat) => live.move(hide(seat + 1))));
    expect(answers.map(({ type }) => type)).toEqual(['ack', 'ack']);
    const tables = await Promise.all(lives.map((live) => live.until(({ view }) => view.stage === 'guess')));
    expect(tables.map(({ view }) => view.mine)).toEqual([1, 2]);
  });

  test('count a move once that is sent to both, and joins that arrive together', async () => {
    const { one, other, id, ada } = await apart({ isStarted: false });
    const joins = await Promise.all([one, other].map((server, index) => server.client().at(id).sit(`Late ${index}`)));
    expect(joins.map(({ body }) => body.seat).sort()).toEqual([2, 3]);
    await ok(ada.start());
    while ((await ada.see()).view.stage !== 'wave') await ada.act({ type: 'go-on', phase: (await ada.see()).phase });
    const twice = [ada, other.client(ada.token).at(id)].map((player) => player.move({ type: 'wave' }, { id: 7 }));
    expect((await Promise.all(twice)).map(outcomeOf)).toEqual(['200', '200']);
    expect((await ada.see()).view.waves).toEqual([0]);
  });

  test('ring each bell once', async () => {
    const { ada, ben } = await apart({ isStarted: false, options: { seconds: 0.1 } });
    const lives = [await ada.live(), await ben.live()];
    await ok(ada.start());
    await Promise.all(lives.map((live) => live.until(({ status }) => status === 'over')));
    expect(await eventsAt(ben)).toEqual(WHOLE_GAME);
  });

  test('move each bot once', async () => {
    const { one, other } = await apart();
    const { id, host, audience } = await botTable(one);
    const lives = [await audience.live(), await other.client(null).at(id).live()];
    await ok(host.start());
    await Promise.all(lives.map((live) => live.until(({ status }) => status === 'over')));
    expect(await eventsAt(host)).toEqual(WHOLE_GAME);
    expect([...one.log, ...other.log].filter(({ level }) => level === 'error')).toEqual([]);
  });

  test('ring the bells of one that has gone', async () => {
    const { one, other, id, ben } = await apart({ options: { seconds: 0.5 } });
    await one.close();
    await eventually(() => isFinished(other, id)).toBe(true);
    expect(await eventsAt(ben)).toEqual(WHOLE_GAME);
  });

  test('show who is connected to either', async () => {
    const { one, ada, ben } = await apart();
    const bens = await ben.live();
    const adas = await ada.live();
    await Promise.all([adas, bens].map((live) => live.until((table) => connected(table) === 'true,true')));
    await adas.close();
    await bens.until((table) => connected(table) === 'false,true');
    await ada.live();
    await bens.until((table) => connected(table) === 'true,true');
    await one.close();
    await bens.until((table) => connected(table) === 'false,true');
  });

  test('say again who is connected, if they have been given up for dead', async () => {
    const { database, ada, ben } = await apart();
    const lives = [await ada.live(), await ben.live()];
    await Promise.all(lives.map((live) => live.until((table) => connected(table) === 'true,true')));
    await postgres.query('delete from processes', database);
    await eventually(() => postgres.query('select from presence', database)).toHaveLength(2);
  });

  test('forget the devices of one that died without a word', async () => {
    const { database, one } = await apart();
    const ghost = await one.gather();
    await postgres.query(
      `insert into processes values ('ghost', now() + interval '1 hour');
       insert into presence values ('${ghost.id}', 'ghost', '{${keyOf(ghost.host.token)}}')`,
      database,
    );
    const live = await ghost.audience.live();
    expect(connected(live.table)).toBe('true,false');
    await postgres.query("update processes set seen_at = now() - interval '1 hour' where id = 'ghost'", database);
    await live.until((table) => connected(table) === 'false,false');
  });

  test('catch up on what was said while they could not listen', async () => {
    const { database, id, ada, ben } = await apart();
    const live = await ben.live();
    const chat = JSON.stringify([{ type: 'chat', name: 'Ada', text: 'Unannounced' }]);
    await postgres.query(`insert into steps select '${id}', max(sequence) + 1, '${chat}' from steps`, database);
    expect(await postgres.dropListeners(database)).toBe(2);
    await live.until((table) => table.chat.length === 1);
    await ok(ada.move(hide(1)));
    await live.until(({ ready }) => ready.includes(0));
  });

  test('close the sockets of a table that the other deletes', async () => {
    const { ada, ben } = await apart();
    const live = await ben.live();
    await ok(ada.send('DELETE', ''));
    expect(await live.closed).toBe(4404);
  });

  test('refuse moves while the database is down, keep their sockets, and go on when it is back', async () => {
    const { one, other, ada, ben } = await apart();
    const [adas, bens] = [await ada.live(), await ben.live()];
    await adas.move(hide(3));
    await postgres.crash();
    expect((await bens.move(hide(2))).error.code).toBe('unavailable');
    expect((await one.client().call('GET', 'healthz')).status).toBe(503);
    await postgres.restart();
    await eventually(async () => (await bens.move(hide(2), { id: 1, phase: '1:hide' })).type).toBe('ack');
    expect((await adas.until(({ view }) => view.stage === 'guess')).view.mine).toBe(3);
    expect(JSON.stringify([one.log, other.log])).not.toContain(postgres.password);
  });
});
