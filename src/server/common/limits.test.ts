import { expect, test } from 'vitest';
import { guess } from '../../table/testing/guess.ts';
import { hide } from '../../table/testing/sit-down.ts';
import { finish, ok, outcomeOf } from '../testing/client.ts';
import { Live } from '../testing/live.ts';
import { poolOf, serve } from '../testing/serve.ts';

const PATIENCE = { timeout: 30_000 };
const inWords = (answer) => `${outcomeOf(answer)}: ${answer.body.error?.message}`;
const figures = (server) => ok(server.client().call('GET', 'metrics'));
const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;
const makeTable = (client) => client.call('POST', 'api/tables', { game: 'guess' });

test('the size of a body, a frame and the headers', async () => {
  const server = await serve();
  const { host } = await server.gather();
  const huge = { name: 'x'.repeat(65_536) };
  expect(inWords(await host.send('POST', '/seats', huge))).toBe('413 too-large: A message can have up to 65536 bytes.');
  expect(outcomeOf(await makeTable(server.client('x'.repeat(20_000))))).toBe('431 too-large');
  const live = await host.live();
  await live.send(huge);
  expect(await live.closed).toBe(1009);
});

test('nesting', async () => {
  const { host } = await (await serve()).gather();
  expect(outcomeOf(await host.send('POST', '/moves', nested(16)))).toBe('400 malformed');
  expect(inWords(await host.send('POST', '/moves', nested(17)))).toBe(
    '400 too-deep: A message can nest up to 16 levels.',
  );
  expect(await (await host.live()).exchange(nested(30_000))).toMatchObject({ error: { code: 'too-deep' } });
});

test('names, chat and guests', async () => {
  const server = await serve({ limits: { maxNameLength: 4, maxChatLength: 5, maxGuests: 1 } });
  const { id, host } = await server.gather({ isStarted: false });
  const queue = (name) => server.client().at(id).act({ type: 'queue', name });
  expect(inWords(await queue('Edith'))).toBe('400 bad-name: A name can have up to 4 characters.');
  await ok(queue('Edie'));
  expect(inWords(await queue('Flo'))).toBe('409 full: Too many people are waiting at this table.');
  await ok(host.act({ type: 'chat', text: 'Hello' }));
  expect(inWords(await host.act({ type: 'chat', text: 'Hello!' }))).toMatch('400 bad-message: A message has 1 to 5');
});

test("events in a game: one seat can't use up another's, and the game can still be finished", async () => {
  const { host, seats } = await (await serve({ limits: { maxEventsPerGame: 13 } })).gather();
  for (const _ of ['hide', 'guess', 'guess']) await host.act({ type: 'go-on', phase: (await host.see()).phase });
  for (const _ of [0, 1, 2]) await ok(host.move({ type: 'wave' }));
  expect(inWords(await host.move({ type: 'wave' }))).toMatch('409 too-many-events: You have used your share');
  await ok(seats[1].move({ type: 'wave' }));
  for (const player of seats) await ok(player.move({ type: 'ready' }));
  expect((await host.see()).status).toBe('over');
});

test("steps in a table's life: a host who has used their share can still end the game", async () => {
  const { host, seats } = await (await serve({ limits: { maxStepsPerTable: 6 } })).gather();
  for (const number of [1, 2]) await ok(host.draft(hide(number)));
  expect(inWords(await host.draft(hide(3)))).toMatch('409 too-many-steps: You have used your share');
  await ok(seats[1].draft(hide(1)));
  await ok(host.act({ type: 'end' }));
});

test('at a table that spectators have filled, the latest makes way for a player, who has only their share', async () => {
  const server = await serve({ limits: { maxSocketsPerTable: 4 } });
  const { id, host, seats } = await server.gather();
  const spectators = [];
  for (const _ of [0, 1, 2, 3]) spectators.push(await server.client().at(id).live());
  for (const _ of [0, 1]) await seats[1].live();
  await expect(seats[1].live()).rejects.toThrow('rate-limited');
  expect((await (await host.live()).move(hide(1))).type).toBe('ack');
  expect(await Promise.all(spectators.slice(1).map(({ closed }) => closed))).toEqual([1013, 1013, 1013]);
  await spectators[0].until(({ ready }) => ready.includes(0));
});

test('tables in memory, until one falls idle', async () => {
  const server = await serve({ limits: { maxTables: 1, tableIdleSeconds: 1 } });
  const live = await (await server.gather()).host.live();
  expect(inWords(await makeTable(server.client()))).toMatch(/^429 rate-limited: .* limit of 1 tables/);
  await live.close();
  await expect.poll(async () => outcomeOf(await makeTable(server.client())), PATIENCE).toBe('201');
});

test.each([
  ['maxSockets', 'This server'],
  ['maxSocketsPerAddress', 'Your address'],
  ['maxSocketsPerTable', 'This table'],
])('%s, until one closes', async (limit, who) => {
  const server = await serve({ limits: { [limit]: 2 } });
  const { id, audience } = await server.gather();
  const [first] = [await audience.live(), await audience.live()];
  const third = new Live(server.url, id);
  await third.send({}).catch(() => {});
  expect(await third.closed).toBe(1013);
  expect(third.frames).toMatchObject([{ error: { message: `${who} has reached its limit of 2 sockets.` } }]);
  await first.close();
  await expect.poll(() => figures(server), PATIENCE).toMatch(/^paravent_sockets 1$/m);
  await audience.live();
});

test('requests from one address, but not health checks', async () => {
  const client = (await serve({ limits: { maxRequestsPerMinute: 4 } })).client();
  for (const _ of [0, 1]) await ok(client.call('GET', 'api/server'));
  const refused = await client.call('GET', 'api/server');
  expect(inWords(refused)).toMatch(/^429 rate-limited: Too many requests from your device. Try again in \d+ s.$/);
  expect(refused.headers.get('retry-after')).toMatch(/^\d+$/);
  await ok(client.call('GET', 'healthz'));
});

test('new tables from one address', async () => {
  const server = await serve({ limits: { maxNewTablesPerHour: 1 } });
  const { host } = await server.gather();
  expect(inWords(await makeTable(server.client()))).toMatch('429 rate-limited: Too many new tables');
  await ok(host.move(hide(1)));
});

test('wrong codes, even all at once, while right ones cost nothing', async () => {
  const server = await serve({ limits: { maxWrongCodesPerHour: 3 } });
  const { code } = await server.gather();
  const lookUp = async (typed) => outcomeOf(await server.client().call('GET', `api/codes/${typed}`));
  for (let times = 0; times < 5; times++) expect(await lookUp(code)).toBe('200');
  const guesses = await Promise.all([...'AEIOU'].map((vowel) => lookUp(vowel.repeat(5))));
  expect(guesses.sort()).toEqual([...Array(3).fill('404 no-such-code'), ...Array(2).fill('429 rate-limited')]);
  expect(await lookUp(code), 'a right guess must look like a wrong one').toBe('429 rate-limited');
});

test('frames on a socket, which is dropped if it takes no notice', async () => {
  const server = await serve({ limits: { maxFramesPerMinute: 2 } });
  const { host } = await server.gather();
  const [live, pinger] = [await host.live(), await host.live()];
  for (const _ of [0, 1]) await live.catchUp();
  expect(await live.move(hide(1), { id: 'third' })).toMatchObject({ id: 'third', error: { code: 'rate-limited' } });
  for (const _ of [0, 1]) await live.send({ type: 'ping' });
  for (let pings = 0; pings < 5; pings++) pinger.socket.ping();
  await Promise.all([live.closed, pinger.closed]);
  expect(await figures(server)).toContain('paravent_sockets_dropped_total{cause="flood"} 2');
});

test('a reader that falls behind is dropped, and the others play on', async () => {
  const server = await serve({ limits: { maxMessageBytes: 1e6, maxChatLength: 1e6, maxUnsentBytes: 4e6 } });
  const { host, audience } = await server.gather({ isStarted: false });
  const [slow, quick] = [await audience.live(), await audience.live()];
  slow.socket.pause();
  while (!(await figures(server)).includes('{cause="slow"} 1')) {
    await ok(host.act({ type: 'chat', text: 'x'.repeat(900_000) }));
    await quick.catchUp();
  }
  await ok(host.start());
  await quick.until(({ status }) => status === 'playing');
  slow.socket.resume();
  expect(await slow.closed).toBe(1006);
});

test('a socket that answers no pings, or never says who it is, is dropped', async () => {
  const server = await serve({ limits: { heartbeatSeconds: 0.2 } });
  const { id } = await server.gather();
  const [deaf, mute] = [new Live(server.url, id, { autoPong: false }), new Live(server.url, id)];
  await deaf.send({}).catch(() => {});
  await Promise.all([deaf.closed, mute.closed]);
  expect(await figures(server)).toContain('paravent_sockets_dropped_total{cause="silent"} 2');
});

test("an idle table's code expires, and the table gets a new one when it is used again", async () => {
  const server = await serve({ limits: { codeIdleSeconds: 0.5 } });
  const { code, host } = await server.gather();
  await expect.poll(async () => outcomeOf(await host.send('GET', `/../../codes/${code}`)), PATIENCE).toMatch('404');
  expect((await host.see()).code).toMatch(/^[A-Z]{5}$/);
});

test.each([
  ['an abandoned lobby is deleted, and a game is kept', { limits: { lobbyIdleSeconds: 1 } }, 'game'],
  ['with a retention, an old game is deleted', { retentionDays: 1 / 86_400 }, 'lobby'],
])('%s', async (_, settings, kept) => {
  const first = await serve();
  const tables = { lobby: await first.gather({ isStarted: false }), game: await first.gather() };
  await finish(tables.game.host);
  await first.close();
  const { store } = await serve({ ...settings, data: first.data });
  const stored = () => store.sql.selectFrom('steps').select('table_id').distinct().execute();
  await expect.poll(stored, PATIENCE).toEqual([{ table_id: tables[kept].id }]);
});

/** A thread that answers only when it is told to. */
function heldThread() {
  const asked = [];
  const hold = (request, answer) =>
    new Promise((resolve) => asked.push({ question: request.input, answer: () => resolve(answer(request)) }));
  return { asked, pool: poolOf([guess], hold) };
}

test("hints that wait for a thread: one seat gets only its share, and holds up nobody else's", async () => {
  const { asked, pool } = heldThread();
  const { seats } = await (await serve({ pool, limits: { maxWaitingHints: 6 } })).gather({ hints: true });
  const greedy = [0, 1, 2, 3].map(() => seats[0].send('GET', '/hint'));
  expect(inWords(await Promise.race(greedy))).toMatch('429 rate-limited: Too many hints');
  const other = seats[1].send('GET', '/hint');
  await seats[1].see();
  for (const turn of [0, 1, 2, 3]) {
    await expect.poll(() => asked, PATIENCE).toHaveLength(turn + 1);
    asked[turn].answer();
    if (turn === 1) await ok(other);
  }
  expect((await Promise.all(greedy)).map(outcomeOf).sort()).toEqual(['200', '200', '200', '429 rate-limited']);
});

test("under a backlog of bots' tables, a table with a person goes first, and the others think less", async () => {
  const { asked, pool } = heldThread();
  const server = await serve({ pool });
  async function startWithBots(players, bots) {
    const { host } = await server.gather({ players, isStarted: false });
    for (let seated = 0; seated < bots; seated++) await ok(host.send('POST', '/bots', {}));
    await ok(host.start());
    return host;
  }
  for (let tables = 0; tables < 4; tables++) await startWithBots(0, 4);
  const person = await (await startWithBots(1, 1)).live();
  await expect.poll(() => figures(server), PATIENCE).toContain('paravent_bot_backlog 16');
  for (const turn of [0, 1]) {
    asked[turn].answer();
    await expect.poll(() => asked, PATIENCE).toHaveLength(turn + 2);
  }
  await person.until(({ ready }) => ready.includes(1));
  expect(asked[1].question.effort).toBe(1);
  expect(asked[2].question.effort).toBeLessThan(0.5);
});
