import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hide } from '../../table/testing/sit-down.ts';
import { copyIn, copyOut, formatBackup, parseBackup } from '../store/index.ts';
import { bothStores, opened, sharedPostgres } from '../store/testing/stores.ts';
import { ok, outcomeOf } from '../testing/client.ts';
import { scratchFolder, serve } from '../testing/serve.ts';
import { settableTime } from '../testing/time.ts';
import { startPushService } from './testing/service.ts';

const postgres = sharedPostgres();
const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];
const CLAIM = 60 * SECOND;
const MONDAY = Date.parse('2027-01-04T17:00Z');
const [TURN, REMINDER] = ['Your turn in Guess', 'Still your turn in Guess'];
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 25 });

/** Ada and Ben at a slow table. On PostgreSQL two servers share it, and each player uses another. */
async function slowTable(location = { data: scratchFolder() }, opening = {}, settings = {}) {
  const service = await startPushService();
  onTestFinished(service.close);
  const time = settableTime(MONDAY);
  const start = () => serve({ ...location, time, pushHosts: service.origin, ...settings });
  const startAll = async () => [await start(), ...(location.database ? [await start()] : [])];
  let servers = await startAll();
  const { id, code, seats } = await servers[0].gather({ slowHours: 72, ...opening });
  const player = (seat) => servers.at(-seat).client(seats[seat].token).at(id);
  const rows = () => servers[0].store.sql.selectFrom('subscriptions').selectAll().execute();
  /** Until no server has a notice to see to. */
  const isIdle = ({ due_at, held_until, failures }) =>
    failures > 0
      ? held_until > time.now() && held_until !== time.now() + CLAIM
      : held_until === 0 && (due_at ?? Number.POSITIVE_INFINITY) > time.now();
  const settle = () => eventually(async () => (await rows()).every(isIdle)).toBe(true);

  return {
    id,
    code,
    time,
    service,
    player,
    rows,
    settle,
    server: () => servers[0],
    async subscribe(seat, { answers = [], ...more } = {}) {
      const browser = service.newBrowser(...answers);
      await ok(player(seat).send('PUT', '/notices', { ...browser.subscription, timeZone: 'Europe/Paris', ...more }));
      return browser;
    },
    async pass(milliseconds) {
      await settle();
      time.set(time.now() + milliseconds);
      await settle();
    },
    /** Every server stops, and new ones start at this time. Some other has served meanwhile, so no time is owed. */
    async restartAt(then) {
      for (const server of servers) await server.close();
      await sql`update heartbeat set beat_at = ${then}`.execute((await opened(location)).sql);
      time.set(then);
      servers = await startAll();
      await settle();
    },
  };
}

for (const { name, isMissing, locate } of bothStores(postgres)) {
  describe.skipIf(isMissing)(name, () => {
    test('three days a turn, over restarts: one notice, one reminder, one bell, and the next player is told', async () => {
      const table = await slowTable(await locate());
      const { player, time } = table;
      const keys = await Promise.all([0, 1].map(async (seat) => (await ok(player(seat).send('GET', '/notices'))).key));
      const browsers = [await table.subscribe(0), await table.subscribe(1)];
      const titles = () => browsers.map((browser) => browser.titles());

      await table.restartAt(MONDAY + 60 * SECOND);
      expect(titles()).toEqual([[TURN], [TURN]]);
      const [{ notice, headers, key, claims }] = browsers[0].requests;
      expect(notice).toEqual({ table: table.id, language: 'en', title: TURN, body: 'You have until Thursday 18:00.' });
      expect(headers.ttl).toBe(String(3 * 86_400 - 60));
      expect(JSON.stringify(headers)).not.toContain(table.id);
      expect([...keys, claims.aud]).toEqual([key, key, table.service.origin]);

      await ok(player(0).move(hide(3)));
      await table.restartAt(MONDAY + DAY);
      expect(titles()).toEqual([[TURN], [TURN]]);
      await table.restartAt(MONDAY + 54 * HOUR);
      await ok(player(1).act({ type: 'rename', person: 2, name: 'Benny' }));
      await table.restartAt(MONDAY + 3 * DAY - SECOND);
      expect(titles()).toEqual([[TURN], [TURN, REMINDER]]);

      time.set(MONDAY + 3 * DAY + SECOND);
      await eventually(async () => (await player(0).see()).phase).toBe('1:guess.0');
      await table.restartAt(time.now() + 60 * SECOND);
      const { news, waitingFor, phase, deadline } = await player(0).see();
      expect(news.filter(({ kind }) => kind.startsWith('lapsed'))).toMatchObject([
        { kind: 'lapsed-bot', name: 'Benny' },
      ]);
      expect([phase, deadline]).toEqual(['1:guess.0', MONDAY + 6 * DAY + SECOND]);
      expect(titles()).toEqual(
        [[TURN], [TURN, REMINDER]].map((sent, seat) => (waitingFor[0] === seat ? [...sent, TURN] : sent)),
      );
      expect(new Set(browsers.flatMap(({ requests }) => requests.map((request) => request.key)))).toEqual(
        new Set([key]),
      );
    });

    test('a lobby that waits for friends keeps its code, and is not swept for five weeks', async () => {
      const table = await slowTable(await locate(), { isStarted: false }, { retentionDays: 1 });
      const tables = [
        await table.server().gather({ slowHours: 336 }),
        await table.server().gather({ isStarted: false }),
      ];
      await ok(tables[0].host.act({ type: 'pause' }));
      const left = async () =>
        (await table.server().store.sql.selectFrom('tables').select('code').execute()).map(({ code }) => code).sort();
      await table.restartAt(MONDAY + 34 * DAY);
      await eventually(left).toEqual([table.code, tables[0].code].sort());
      await table.restartAt(MONDAY + 36 * DAY);
      await eventually(left).toEqual([]);
    });

    test('a backup takes the keys and what each was told to a server that has keys of its own', async () => {
      const first = await slowTable();
      const browser = await first.subscribe(1);
      await first.pass(11 * SECOND);
      const { store } = first.server();
      const text = Readable.from(formatBackup(copyOut(store, { tables: 0, steps: 0 }), store.format)).map(Buffer.from);

      const location = await locate();
      const second = await slowTable(location, {}, { pushHosts: first.service.origin });
      const keyOf = async () => (await ok(second.player(0).send('GET', '/notices'))).key;
      const own = await keyOf();
      await copyIn(await opened(location), await parseBackup(text));
      await first.server().close();
      await second.restartAt(MONDAY + HOUR);
      await second.restartAt(MONDAY + 55 * HOUR);
      expect(browser.titles()).toEqual([TURN, REMINDER]);
      expect(browser.requests[1].key).toBe(browser.requests[0].key);
      expect(await keyOf()).toBe(own);
    });

    test('a subscription goes with its person, or with its table', async () => {
      const table = await slowTable(await locate());
      const browsers = [await table.subscribe(0), await table.subscribe(1)];
      await ok(table.player(1).act({ type: 'leave' }));
      await table.settle();
      expect(await table.rows()).toMatchObject([{ endpoint: browsers[0].subscription.endpoint }]);
      await ok(table.player(0).send('DELETE', ''));
      expect(await table.rows()).toEqual([]);
    });
  });
}

test('somebody who has seen their turn is only reminded, and nobody is while the game is paused', async () => {
  const table = await slowTable();
  const browser = await table.subscribe(0);
  await ok(table.player(0).act({ type: 'seen', phase: '1:hide' }));
  await ok(table.player(0).act({ type: 'pause' }));
  await table.restartAt(MONDAY + 60 * HOUR);
  await ok(table.player(0).act({ type: 'resume' }));
  await table.restartAt(MONDAY + 61 * HOUR);
  expect(browser.titles()).toEqual([]);
  await table.restartAt(MONDAY + 120 * HOUR);
  expect(browser.titles()).toEqual([REMINDER]);
});

test("a notice is in its device's language and zone", async () => {
  const table = await slowTable();
  const browsers = [
    await table.subscribe(0, { language: 'fr-CA', timeZone: 'America/Montreal' }),
    await table.subscribe(0, { language: 'de', timeZone: undefined }),
  ];
  await table.restartAt(MONDAY + HOUR);
  expect(browsers.map(({ requests }) => requests[0].notice)).toMatchObject([
    { language: 'fr', title: 'Guess\u00a0: à vous de jouer', body: expect.stringMatching(/^Échéance.*jeudi 12:00/) },
    { language: 'en', body: 'You have until Thursday, 17:00 UTC.' },
  ]);
});

test.each([404, 410])('after a %i the subscription goes, and its phone can tell', async (status) => {
  const table = await slowTable();
  const { subscription } = await table.subscribe(0, { answers: [[status]] });
  const own = async () => (await ok(table.player(0).send('GET', '/notices'))).endpoints;
  expect(await own()).toEqual([subscription.endpoint]);
  await table.pass(11 * SECOND);
  expect(await own()).toEqual([]);
});

test('a busy service is tried again, later each time or when it says, whatever happens at the table', async () => {
  const table = await slowTable();
  const { requests } = await table.subscribe(0, { answers: [[503], [503], [429, { 'retry-after': '600' }]] });
  const counts = [];
  for (const seconds of [11, 14, 1, 29, 1, 599, 1, 3600]) {
    await ok(table.player(1).draft(hide(1)));
    await table.settle();
    table.time.set(table.time.now() + seconds * SECOND);
    await table.settle();
    counts.push(requests.length);
  }
  expect(counts).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
});

test('a silent service holds up neither play nor other notices, and is tried again', async () => {
  const table = await slowTable();
  const silent = await table.subscribe(0, { answers: ['silence'] });
  await table.settle();
  table.time.set(MONDAY + 11 * SECOND);
  await eventually(silent.titles).toEqual([TURN]);
  await eventually((await table.subscribe(1)).titles).toEqual([TURN]);
  await ok(table.player(1).move(hide(1)));
  table.time.set(MONDAY + 17 * SECOND);
  await table.pass(15 * SECOND);
  expect(silent.titles()).toEqual([TURN, TURN]);
});

test('a redirect is not followed', async () => {
  const table = await slowTable();
  await table.subscribe(0, { answers: [[307, { location: '/elsewhere' }]] });
  await table.pass(11 * SECOND);
  await table.pass(HOUR);
  expect(table.service.paths).toEqual(['/send/0']);
  expect(table.server().log).toContainEqual(expect.objectContaining({ msg: 'notice not taken', status: 307 }));
});

test('nothing is sent to a service that the host has not named, or no longer does', async () => {
  const settings = {};
  const table = await slowTable(undefined, {}, settings);
  await table.subscribe(0);
  settings.pushHosts = undefined;
  await table.restartAt(MONDAY + HOUR);
  const answer = await table.player(0).send('PUT', '/notices', table.service.newBrowser().subscription);
  expect([outcomeOf(answer), await table.rows(), table.service.paths]).toEqual(['400 unknown-service', [], []]);
});

test('only a sound subscription is taken, from somebody at a slow table, who may have five', async () => {
  const table = await slowTable();
  const { subscription } = table.service.newBrowser();
  const put = async (from, more) => outcomeOf(await from.send('PUT', '/notices', { ...subscription, ...more }));
  const offCurve = Buffer.alloc(65, 4).toString('base64url');
  for (const more of [
    { keys: { ...subscription.keys, p256dh: offCurve } },
    { keys: { ...subscription.keys, auth: 'abc' } },
    { timeZone: 'Paris' },
    { language: '' },
  ]) {
    expect(await put(table.player(0), more)).toBe('400 malformed');
  }
  expect(await put(table.server().client().at(table.id))).toBe('409 not-now');
  expect(await put((await table.server().gather()).host)).toBe('409 not-now');

  for (let count = 0; count < 6; count++) await table.subscribe(0);
  const { endpoint } = (await table.rows())[0];
  await ok(table.player(1).send('DELETE', '/notices', { endpoint }));
  expect(await table.rows()).toHaveLength(5);
  await ok(table.player(0).send('DELETE', '/notices', { endpoint }));
  expect(await table.rows()).toHaveLength(4);
});
