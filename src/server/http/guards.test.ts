import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { guess } from '../../table/testing/guess.ts';
import { hide } from '../../table/testing/sit-down.ts';
import { finish, newToken, ok, outcomeOf } from '../testing/client.ts';
import { serve } from '../testing/serve.ts';

const makeTable = async (client) => outcomeOf(await client.call('POST', 'api/tables', { game: 'guess' }));

test("a socket opens for our own pages and for scripts, but not for another site's", async () => {
  const server = await serve({ publicUrl: 'https://games.example/play/' });
  const { id } = await server.gather();
  const openFrom = (origin) => server.client(null, { origin }).at(id).live();
  await openFrom(new URL(server.url).origin);
  await openFrom('https://games.example');
  for (const origin of ['https://other.example', 'http://games.example', 'http://127.0.0.1:1', 'null']) {
    await expect(openFrom(origin)).rejects.toThrow('403');
  }
  expect(server.log.filter(({ level }) => level === 'warn')).toMatchObject([{ code: 'wrong-origin' }]);
});

test.each([
  ['no proxy is trusted', undefined, '429 rate-limited'],
  ['another proxy is trusted', '10.0.0.0/8', '429 rate-limited'],
  ['its sender is trusted', '10.0.0.0/8, 127.0.0.1', '201'],
])('X-Forwarded-For, when %s', async (_, trustProxy, second) => {
  const server = await serve({ trustProxy, limits: { maxNewTablesPerHour: 1 } });
  const from = (address) => makeTable(server.client(undefined, { 'x-forwarded-for': address }));
  expect([await from('192.0.2.1'), await from('192.0.2.2')]).toEqual(['201', second]);
  expect(await from('192.0.2.3, 192.0.2.1'), 'what the client wrote itself').toBe('429 rate-limited');
});

/** Devices behind one address, as the app names them. */
async function school(limits) {
  const server = await serve({ limits });
  const { code } = await server.gather();
  return (name) => {
    const call = async (...request) => outcomeOf(await server.client(null, { 'x-device': name }).call(...request));
    return {
      lookUp: (typed = code) => call('GET', `api/codes/${typed}`),
      ask: () => call('GET', 'api/server'),
      makeTable: () => makeTable(server.client(newToken(), { 'x-device': name })),
    };
  };
}

/** How many of some tries are not refused for their rate. */
async function allowed(tries, attempt) {
  let count = 0;
  for (const index of range(tries)) if ((await attempt(index)) !== '429 rate-limited') count++;
  return count;
}

const wrongCode = (index) => `A${String(index).padStart(4, '0')}`;

test('one wrong code, sent again and again, is one guess', async () => {
  const ada = (await school({ maxWrongCodesPerHour: 4 }))('Ada');
  expect(await allowed(12, (index) => ada.lookUp(index % 2 ? 'AAAAA' : 'aaaaa'))).toBe(12);
  expect(await ada.lookUp()).toBe('200');
});

test('a device that guesses codes loses right ones too, and the rest of its school does not', async () => {
  const device = await school({ maxWrongCodesPerHour: 8 });
  expect(await allowed(20, (index) => device('Ada').lookUp(wrongCode(index)))).toBe(4);
  expect(await device('Ada').lookUp()).toBe('429 rate-limited');
  expect([await device('Ben').lookUp('AEIOU'), await device('Ben').lookUp()]).toEqual(['404 no-such-code', '200']);
});

test('a guesser who passes for many devices gets no more guesses than its address has', async () => {
  const device = await school({ maxWrongCodesPerHour: 8 });
  expect(await allowed(20, (index) => device(`Ada ${index}`).lookUp(wrongCode(index)))).toBe(8);
  expect(await device('Ada again').lookUp()).toBe('429 rate-limited');
});

test.each([
  ['requests', { maxRequestsPerMinute: 20 }, 'ask', '200'],
  ['new tables', { maxNewTablesPerHour: 20 }, 'makeTable', '201'],
])("one device can't use up its school's %s", async (_, limits, action, success) => {
  const device = await school(limits);
  expect(await allowed(30, device('Ada')[action])).toBeLessThanOrEqual(10);
  expect(await device('Ben')[action]()).toBe(success);
});

test('the addresses of one IPv6 network count as one', async () => {
  const server = await serve({ trustProxy: '127.0.0.1', limits: { maxSocketsPerAddress: 1 } });
  const { id } = await server.gather();
  const from = (address) => server.client(null, { 'x-forwarded-for': address }).at(id).live();
  await from('2001:db8::1');
  await from('2001:db8:1::1');
  await expect(from('2001:db8::2')).rejects.toThrow('1013');
});

test.each(['true', '10.0.0.0/33', '127.0.0.1,'])('--trust-proxy %s is refused', async (trustProxy) => {
  await expect(serve({ trustProxy })).rejects.toThrow(/^--trust-proxy: ".*" is not an address or a range/);
});

test("an operator's key is needed to make a table, and not to join one", async () => {
  const server = await serve({ createKey: 'open sesame' });
  const withKey = (key) => server.client(undefined, { 'x-create-key': key });
  expect((await ok(server.client().call('GET', 'api/server'))).needsKey).toBe(true);
  expect([await makeTable(server.client()), await makeTable(withKey('open'))]).toEqual(Array(2).fill('403 needs-key'));
  const { id } = await ok(withKey('open sesame').call('POST', 'api/tables', { game: 'guess' }));
  await ok(server.client().at(id).sit('Ada'));
});

test('no token reaches the store, the log or another viewer, and the log has no names, ids or codes', async () => {
  const server = await serve();
  const { id, code, host, seats, audience } = await server.gather();
  const [tv, live] = [await audience.live(), await seats[1].live()];
  await live.move(hide(2));
  await live.exchange(`{"token":"${seats[1].token}`);
  await host.send('GET', `/nothing?token=${host.token}`);
  await host.send('GET', `/../../codes/${code}`);
  await finish(host);
  await tv.catchUp();

  const stored = readdirSync(server.data).map((file) => readFileSync(join(server.data, file), 'latin1'));
  expect(stored.join()).toContain('"Ada"');
  for (const { token } of seats) expect(JSON.stringify([stored, server.log, tv.frames])).not.toContain(token);
  expect(server.log).toContainEqual(
    expect.objectContaining({ msg: 'request', route: '/api/codes/:code', status: 200 }),
  );
  expect(JSON.stringify(server.log)).not.toMatch(new RegExp(`"Ada"|${id}|${code}`));
});

test("a game's own fault is a 500, is logged without its words, and changes nothing", async () => {
  const apply = (state, event) => {
    if (event.number === 3) throw new TypeError('The secret is three.');
    return guess.apply(state, event);
  };
  const server = await serve({ games: [{ ...guess, apply }] });
  const { id, host } = await server.gather();
  const answer = await host.move(hide(3));
  expect(outcomeOf(answer)).toBe('500 internal');
  expect(server.log.filter(({ level }) => level === 'error')).toMatchObject([
    { msg: 'fault', table: id.slice(0, 6), error: { type: 'TypeError', frames: expect.any(Array) } },
  ]);
  expect(JSON.stringify([answer.body, server.log])).not.toContain('secret is');
  await ok(host.move(hide(2)));
});

test('a request that offers an upgrade to HTTP/2 gets a plain answer', async () => {
  const { url } = await serve();
  const headers = { authorization: `Bearer ${newToken()}`, connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c' };
  const response = await new Promise((resolve, reject) =>
    request(`${url}api/tables`, { method: 'POST', headers }, resolve).on('error', reject).end('{"game":"guess"}'),
  );
  expect(await json(response)).toHaveProperty('code');
});

test.each([
  ['after its request', 'GET /api/server HTTP/1.1\r\nHost: x\r\n\r\n'],
  [
    'half-way through its body',
    `POST /api/tables HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${newToken()}\r\nContent-Length: 99\r\n\r\n{`,
  ],
  ['after speaking no HTTP', '\x16\x03\x01 hello'],
])("a client that vanishes %s is not logged as the server's fault", async (_, text) => {
  const server = await serve();
  const socket = connect(new URL(server.url).port, '127.0.0.1');
  await once(socket, 'connect');
  socket.write(text);
  await once(socket.resetAndDestroy(), 'close');
  await ok(server.client().call('GET', 'api/server'));
  expect(server.log.filter(({ level }) => level === 'error')).toEqual([]);
});
