import { expect, test } from 'vitest';
import { hide } from '../../table/testing/sit-down.ts';
import { finish, ok, outcomeOf } from '../testing/client.ts';
import { serve } from '../testing/serve.ts';

test('whoever makes a table is its host, and has no seat yet', async () => {
  const ada = (await serve()).client();
  const { status, body } = await ada.call('POST', 'api/tables', { game: 'guess', options: { seconds: 30 } });
  expect({ status, body }).toEqual({
    status: 201,
    body: { id: expect.stringMatching(/^[a-z\d]{24}$/), code: expect.stringMatching(/^[A-Z]{5}$/) },
  });
  expect(await ada.at(body.id).see()).toMatchObject({
    status: 'lobby',
    phase: expect.any(String),
    waitingFor: [],
    deadline: null,
    view: null,
    isHost: true,
    seat: null,
    options: { seconds: 30 },
  });
});

test('a request for a table whose reply was lost gets the same table, until that table is used', async () => {
  const server = await serve();
  const ada = server.client();
  const make = (client) => ok(client.call('POST', 'api/tables', { game: 'guess' }));
  const [first, again] = await Promise.all([make(ada), make(ada)]);
  expect(again).toEqual(first);
  expect((await make(server.client())).id).not.toBe(first.id);
  await ada.at(first.id).sit('Ada');
  expect((await make(ada)).id).not.toBe(first.id);
});

test.each([
  [{ game: 'chess' }, '400 unknown-game', 'The games are guess.'],
  [{}, '400 malformed', '"game" is missing.'],
  [{ Game: 'guess' }, '400 malformed', '"Game" must be written "game".'],
  [{ game: 'guess', options: { seconds: 'ten' } }, '400 malformed', 'options: "seconds" can\'t be "ten"'],
  [{ game: 'guess', options: { second: 10 } }, '400 malformed', '"second"'],
  [{ game: 'guess', hints: 'yes' }, '400 malformed', '"hints" can\'t be "yes"'],
  ['{"game":', '400 not-json', 'not valid JSON'],
  ['[]', '400 malformed', 'expected object'],
])('the opening %j is refused with its cause', async (opening, outcome, cause) => {
  const answer = await (await serve()).client().call('POST', 'api/tables', opening);
  expect([outcomeOf(answer), answer.body.error.message]).toEqual([outcome, expect.stringContaining(cause)]);
});

test('a code leads to its table, however it is typed', async () => {
  const server = await serve();
  const { id, code } = await server.gather();
  const lookUp = (typed) => server.client(null).call('GET', `api/codes/${typed}`);
  expect((await lookUp(code)).body).toEqual({ id });
  expect((await lookUp([...code.toLowerCase()].join(' '))).body).toEqual({ id });
  expect(outcomeOf(await lookUp('AAAAA'))).toBe('404 no-such-code');
  expect((await lookUp('AAAAA')).body.error).toEqual({
    code: 'no-such-code',
    message: 'No table has that code. Check it with the host.',
    text: { key: 'protocol:code.unknown' },
  });
});

test('a token gets the next seat, or the one that it has', async () => {
  const server = await serve();
  const { id, seats } = await server.gather({ isStarted: false });
  expect(await ok(server.client().at(id).sit('Cy'))).toEqual({ seat: 2 });
  expect(await ok(seats[1].sit('Somebody else'))).toEqual({ seat: 1 });
  expect(outcomeOf(await server.client().at(id).sit('ben '))).toBe('409 name-taken');
  await seats[0].start();
  expect(await ok(seats[1].sit('Ben'))).toEqual({ seat: 1 });
  expect(outcomeOf(await server.client().at(id).sit('Di'))).toBe('409 started');
});

test('when six people join four seats at once, each twice, four sit and two are told why not', async () => {
  const server = await serve();
  const { id, host } = await server.gather({ players: 0, isStarted: false });
  const joinTwice = (name, player = server.client().at(id)) => Promise.all([player.sit(name), player.sit(name)]);
  const answers = await Promise.all(['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => joinTwice(name)));
  for (const [first, second] of answers) expect(second.body).toEqual(first.body);
  expect(answers.map(([{ body }]) => body.seat ?? body.error.code).sort()).toEqual([0, 1, 2, 3, 'full', 'full']);
  expect(new Set((await host.see()).seats.map(({ name }) => name)).size).toBe(4);
});

test('only the host seats bots, starts and deletes', async () => {
  const { host, seats } = await (await serve()).gather({ isStarted: false });
  for (const [method, route] of [
    ['POST', '/bots'],
    ['POST', '/start'],
    ['DELETE', ''],
  ]) {
    expect(outcomeOf(await seats[1].send(method, route, { level: 'random' }))).toBe('403 host-only');
  }
  expect(outcomeOf(await host.send('POST', '/bots', { level: 'genius' }))).toBe('400 unknown-level');
  expect(await ok(host.send('POST', '/bots', { level: 'random' }))).toEqual({ seat: 2 });
  await ok(host.send('DELETE', ''));
  expect(outcomeOf(await host.send('GET', ''))).toBe('404 no-such-table');
});

test('a start needs enough players, and sent again it changes nothing', async () => {
  const server = await serve();
  const { id, host } = await server.gather({ players: 1, isStarted: false });
  expect(outcomeOf(await host.start())).toBe('409 player-count');
  await server.client().at(id).sit('Ben');
  await ok(host.start());
  await host.move(hide(2));
  const before = await host.see();
  await ok(host.start());
  expect(await host.see()).toEqual(before);
});

test('a host with no seat can watch bots play a game out', async () => {
  const { host } = await (await serve()).gather({ players: 0, isStarted: false });
  for (const _ of [0, 1]) await ok(host.send('POST', '/bots', { level: 'random' }));
  await ok(host.start());
  expect((await (await host.live()).until(({ status }) => status === 'over')).result.over).toBe(true);
});

test('a record is refused while its game is played, and earlier games stay open', async () => {
  const { host, audience } = await (await serve()).gather({ isStarted: false });
  const record = (query = '') => audience.send('GET', `/record${query}`);
  expect(outcomeOf(await record())).toBe('404 no-such-game');
  await host.start();
  await host.move(hide(3));
  expect(outcomeOf(await record())).toBe('409 still-playing');
  await finish(host);
  const first = await ok(record());
  expect(first).toEqual({
    format: 1,
    game: 'guess',
    players: ['Ada', 'Ben'],
    options: { seconds: null, revealSeconds: 0 },
    events: expect.arrayContaining([{ by: 0, type: 'hide', number: 3 }]),
  });

  await host.start();
  expect(await ok(record('?game=1'))).toEqual(first);
  const others = await Promise.all(['', '?game=2', '?game=3', '?game=0', '?game=x'].map(record));
  expect(others.map(outcomeOf)).toEqual([
    '409 still-playing',
    '409 still-playing',
    '404 no-such-game',
    '400 malformed',
    '400 malformed',
  ]);
});

const NEEDING_A_TOKEN = ['POST /seats', 'POST /bots', 'POST /start', 'POST /moves', 'PUT /draft', 'GET /hint'];

test.each([
  ['no token', null],
  ['a token of 31 characters', 'x'.repeat(31)],
])('with %s, nothing can be made or changed', async (_, token) => {
  const server = await serve();
  const { id } = await server.gather();
  const stranger = server.client(token);
  const answers = await Promise.all([
    stranger.call('POST', 'api/tables', { game: 'guess' }),
    ...NEEDING_A_TOKEN.map((route) => stranger.at(id).send(...route.split(' '))),
  ]);
  expect(new Set(answers.map(outcomeOf))).toEqual(new Set(['401 bad-token']));
});

test.each([
  ['GET', `api/tables/${'a'.repeat(24)}`, '404 no-such-table'],
  ['GET', 'api/tables/nonsense/record', '404 no-such-table'],
  ['GET', 'api/tables/%E0%A4%A', '400 bad-request'],
  ['GET', 'api/nothing', '404 not-found'],
  ['PATCH', 'api/tables', '404 not-found'],
])('%s %s is answered in JSON', async (method, path, outcome) => {
  expect(outcomeOf(await (await serve()).client().call(method, path))).toBe(outcome);
});

test.each(['text/plain', 'application/x-www-form-urlencoded', 'application/json; charset=utf-8'])(
  'a body is JSON even if a script calls it %s',
  async (type) => {
    const script = (await serve()).client(undefined, { 'content-type': type });
    expect(outcomeOf(await script.call('POST', 'api/tables', '\uFEFF{"game":"guess"}\r\n'))).toBe('201');
  },
);
