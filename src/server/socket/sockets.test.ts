import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actionSchema } from '../../table/index.ts';
import { hide } from '../../table/testing/sit-down.ts';
import { finish, newToken, ok, outcomeOf } from '../testing/client.ts';
import { Live } from '../testing/live.ts';
import { serve } from '../testing/serve.ts';

test('a socket gets the table, and then patches that keep it equal to what HTTP answers', async () => {
  const { host, seats, audience } = await (await serve()).gather({ isStarted: false });
  const viewers = [seats[1], audience];
  const lives = await Promise.all(viewers.map((viewer) => viewer.live()));
  for (const play of [() => host.start(), () => seats[1].move(hide(2)), () => finish(host), () => host.start()]) {
    await play();
    for (const [index, live] of lives.entries()) {
      await live.catchUp();
      expect(live.table).toEqual(await viewers[index].see());
    }
  }
  expect(lives[0].frames.map(({ type }) => type).join(' ')).toMatch(/^table( patch| pong)+$/);
});

test('a move is answered by its id, after the patch that it causes', async () => {
  const { seats } = await (await serve()).gather();
  const live = await seats[1].live();
  expect(await live.move(hide(2), { id: 7 })).toEqual({ type: 'ack', id: 7 });
  expect(live.table.waitingFor).toEqual([0]);
  expect(await live.move(hide(2), { id: 7 })).toEqual({ type: 'ack', id: 7 });
  expect(outcomeOf(await seats[1].move(hide(3), { id: 7 }))).toBe('409 id-reused');
  expect(await live.move(hide(2), { id: 'old', phase: '1:lobby' })).toEqual({
    type: 'error',
    id: 'old',
    error: expect.objectContaining({ code: 'late', message: 'Too late: the game has moved on.' }),
  });
});

test('frames sent without waiting, from the very first, are answered in order', async () => {
  const server = await serve();
  const { id, host } = await server.gather();
  const { phase } = await host.see();
  const live = new Live(server.url, id);
  await live.send({ token: host.token });
  for (const [id, move] of [hide(1), { type: 'unlock' }, hide(2), hide(3)].entries()) {
    await live.send({ type: 'move', id, phase, move });
  }
  await live.request({ type: 'action', id: 4, action: { type: 'pause' } });
  const answers = live.frames.filter((frame) => 'id' in frame).map(({ type, id }) => `${type} ${id}`);
  expect(answers).toEqual(['ack 0', 'ack 1', 'ack 2', 'error 3', 'ack 4']);
  expect(live.table.draft).toEqual(hide(2));
});

test('a socket that was opened before its token sat down follows it to the seat', async () => {
  const server = await serve();
  const { id } = await server.gather({ isStarted: false });
  const cy = server.client().at(id);
  const live = await cy.live();
  await cy.sit('Cy');
  expect((await live.until(({ seat }) => seat !== null)).seat).toBe(2);
});

test("a seat's secret changes no frame that another seat or the audience is sent", async () => {
  const server = await serve();
  async function framesSeen(drafts, secret) {
    const { id, code, seats, audience } = await server.gather({ players: 3 });
    const lives = [await seats[2].live(), await audience.live()];
    for (const number of drafts) await ok(seats[1].draft(hide(number)));
    await ok(seats[1].move(hide(secret)));
    await ok(seats[0].move(hide(secret)));
    for (const live of lives) await live.catchUp();
    const frames = lives.map((live) => live.frames.filter(({ type }) => type !== 'pong'));
    return JSON.stringify(frames).replaceAll(id, 'id').replaceAll(code, 'code');
  }
  const plain = await framesSeen([], 1);
  expect(plain).toContain('"patch"');
  expect(await framesSeen([2, 1, 3], 3)).toBe(plain);
});

test("a secret in one match changes no frame in another or on the wall, and a move there sends another's players none", async () => {
  const server = await serve();
  async function framesSeen(drafts, secret) {
    const { id, code, seats, audience } = await server.gather({ players: 5, split: true });
    const lives = [await seats[1].live(), await seats[0].live({ wall: true }), await audience.live({ wall: true })];
    for (const number of drafts) await ok(seats[3].draft(hide(number)));
    await ok(seats[3].move(hide(secret)));
    const asked = await ok(seats[2].send('GET', '?match=2'));
    for (const live of lives) await live.catchUp();
    const frames = lives.map((live) => live.frames.filter(({ type }) => type !== 'pong'));
    expect(lives.map(({ table }) => table.wall?.[1].waitingFor)).toEqual([undefined, [1], [1]]);
    expect(JSON.stringify(frames[0].slice(1))).not.toMatch(/waitingFor|ready/);
    return JSON.stringify([frames, asked]).replaceAll(id, 'id').replaceAll(code, 'code');
  }
  expect(await framesSeen([2, 1, 3], 3)).toBe(await framesSeen([], 1));
});

test('a socket has the wall for as long as it wants it', async () => {
  const { seats } = await (await serve()).gather({ players: 5, split: true });
  const live = await seats[0].live();
  for (const [wanted, seat] of [
    [true, 3],
    [false, 4],
  ]) {
    await live.send({ type: 'wall', wanted });
    await ok(seats[seat].move(hide(1)));
    await live.catchUp();
    expect(live.table).toEqual(await ok(seats[0].send('GET', `?wall=${wanted}`)));
    expect(live.table.wall?.length).toBe(wanted ? 2 : undefined);
  }
  expect(outcomeOf(await seats[0].send('GET', '?match=3'))).toBe('404 no-such-game');
});

test.each([
  ['is not JSON', 'hello', 'not-json'],
  ['is a move', { type: 'move', id: 1 }, 'malformed'],
  ['has a short token', { token: 'short' }, 'bad-token'],
])('a first frame that %s is refused, with a close code that says not to come back', async (_, frame, code) => {
  const server = await serve();
  const live = new Live(server.url, (await server.gather()).id);
  expect(await live.exchange(frame)).toMatchObject({ type: 'error', id: null, error: { code } });
  expect(await live.closed).toBe(4400);
});

test('a later frame that is refused leaves the socket open', async () => {
  const { host, audience } = await (await serve()).gather();
  const live = await host.live();
  expect(await live.exchange('{')).toMatchObject({ id: null, error: { code: 'not-json' } });
  expect(await live.exchange({ type: 'dance', id: 'x' })).toMatchObject({ id: 'x', error: { code: 'malformed' } });
  expect(await live.exchange({ type: 'ping' })).toEqual({ type: 'pong', now: expect.any(Number), build: 'first' });
  expect(await (await audience.live()).move(hide(1))).toMatchObject({ error: { code: 'bad-token' } });
});

test('a table that is deleted, or never was, closes its sockets with 4404', async () => {
  const server = await serve();
  const { id, host, audience } = await server.gather();
  const watching = await audience.live();
  await ok(host.send('DELETE', ''));
  const late = new Live(server.url, id);
  await late.send({});
  expect([await watching.closed, await late.closed]).toEqual([4404, 4404]);
});

test('a server that stops tells its sockets to come back', async () => {
  const server = await serve();
  const live = await (await server.gather()).host.live();
  await server.close();
  expect(await live.closed).toBe(1012);
});

test('a seat stays connected while any of its tabs is open', async () => {
  const { seats, audience } = await (await serve()).gather();
  const [older, newer, tv] = [await seats[1].live(), await seats[1].live(), await audience.live()];
  await older.close();
  await newer.catchUp();
  expect((await audience.see()).seats[1].isConnected).toBe(true);
  await newer.close();
  await tv.until((table) => !table.seats[1].isConnected);
});

test('a request for the socket that has lost its Upgrade header is told so', async () => {
  const { host } = await (await serve()).gather();
  expect(outcomeOf(await host.send('GET', '/live'))).toBe('426 not-a-socket');
});

test('whatever a socket is sent, it answers once, the server makes no mistake, and the table still opens', async () => {
  const server = await serve({ limits: { maxFramesPerMinute: 1e6 } });
  const { id, seats } = await server.gather({ players: 3, isStarted: false });
  const lives = await Promise.all([...seats, server.client(newToken()).at(id)].map((player) => player.live()));

  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('__proto__', '\0', '\ud800', 1e308, -1));
  const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 6 }, junk);
  const small = fc.integer({ min: 0, max: 5 });
  const fields = {
    ...{ person: small, guest: small, to: small, seconds: small, people: fc.array(small, { maxLength: 4 }) },
    ...{ name: fc.string({ unit: 'binary' }), text: fc.string({ unit: 'binary' }), phase: fc.constant('NOW') },
    ...{ level: fc.constantFrom('random', null), game: fc.constant('guess'), options: fc.constant({}) },
    // A lock would close the socket of anybody who had been removed.
    ...{ match: small, locked: fc.constant(false) },
  };
  const action = fc.oneof(
    ...actionSchema.options.map(({ shape }) =>
      fc.record({
        ...Object.fromEntries(Object.keys(shape).map((key) => [key, mostly(fields[key] ?? fc.boolean())])),
        type: fc.constant(shape.type.value),
      }),
    ),
  );
  const move = fc.oneof(
    fc.record({ type: fc.constantFrom('hide', 'guess'), number: mostly(small) }),
    fc.record({ type: fc.constantFrom('wave', 'ready', 'unlock') }),
  );
  const request = { id: mostly(fc.uuid()), phase: mostly(fields.phase) };
  const frame = fc.oneof(
    { arbitrary: fc.record({ ...request, type: fc.constant('action'), action: mostly(action) }), weight: 4 },
    { arbitrary: fc.record({ ...request, type: fc.constantFrom('move', 'draft'), move: mostly(move) }), weight: 3 },
    junk,
  );

  const outcomes = new Set();
  for (const [sender, sent] of fc.sample(fc.tuple(fc.nat(3), frame), { seed: 1, numRuns: 1500 })) {
    const live = lives[sender];
    const text = typeof sent === 'string' ? sent : JSON.stringify(sent).replaceAll('NOW', live.table.phase);
    const answer = await live.exchange(text);
    outcomes.add(answer.error?.code ?? answer.type);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['ack', 'not-json', 'malformed', 'host-only', 'late']));
  expect(lives.flatMap(({ frames }) => frames.filter((answer) => 'id' in answer))).toHaveLength(1500);
  expect(server.log.filter(({ level }) => level === 'error')).toEqual([]);

  await server.close();
  await ok((await serve({ data: server.data })).client().at(id).send('GET', ''));
});
