import { expect, test } from 'vitest';
import { hide } from '../../table/testing/sit-down.ts';
import { finish, ok, outcomeOf } from '../testing/client.ts';
import { serve } from '../testing/serve.ts';

const guess = (number) => ({ type: 'guess', number });
const eventsOf = async (player, type) =>
  (await ok(player.send('GET', '/record'))).events.filter((event) => event.type === type);

async function startGuessing(opening = {}) {
  const server = await serve();
  const table = await server.gather(opening);
  for (const player of table.seats) await ok(player.move(hide(1)));
  const [seat] = (await table.host.see()).waitingFor;
  return { ...table, server, mover: table.seats[seat], other: table.seats[1 - seat] };
}

test('a seat sees its own secret, and a stranger sees what the audience does', async () => {
  const server = await serve();
  const { id, seats, audience } = await server.gather();
  await seats[0].move(hide(2));
  await seats[1].move(hide(3));
  const seen = await Promise.all([...seats, audience].map((viewer) => viewer.see()));
  expect(seen.map(({ view }) => view.mine)).toEqual([2, 3, null]);
  expect(await server.client().at(id).see()).toEqual(seen[2]);
});

test('who is locked in is public, and "unlock" takes it back', async () => {
  const { host, audience } = await (await serve()).gather();
  await ok(host.move(hide(2)));
  expect((await audience.see()).waitingFor).toEqual([1]);
  expect(outcomeOf(await host.move(hide(3)))).toBe('409 locked-in');
  await ok(host.move({ type: 'unlock' }));
  expect((await audience.see()).waitingFor).toEqual([0, 1]);
});

test('moves that arrive together all count', async () => {
  const { host, seats } = await (await serve()).gather({ players: 4 });
  const { phase } = await host.see();
  const answers = await Promise.all(seats.map((player, seat) => player.move(hide(1 + (seat % 3)), { phase })));
  expect(answers.map(outcomeOf)).toEqual(['200', '200', '200', '200']);
  await finish(host);
  expect((await eventsOf(host, 'hide')).map(({ number }) => number)).toEqual([1, 2, 3, 1]);
});

test('a move sent again changes nothing, even at once, after a restart, or when the game is over', async () => {
  const { id, server, mover } = await startGuessing();
  const request = { id: 'once', phase: (await mover.see()).phase };
  const answers = await Promise.all([1, 2, 3].map(() => mover.move(guess(3), request)));
  expect(answers.map(outcomeOf)).toEqual(['200', '200', '200']);

  await server.close();
  const restarted = await serve({ data: server.data });
  const again = restarted.client(mover.token).at(id);
  expect(outcomeOf(await again.move({ number: 3, type: 'guess' }, request))).toBe('200');
  expect(outcomeOf(await again.move(guess(2), request))).toBe('409 id-reused');
  expect((await again.see()).view.guesses).toHaveLength(1);
});

test("ids are each seat's own, and a refused move does not use its id up", async () => {
  const { host, seats } = await (await serve()).gather();
  expect(outcomeOf(await host.move(hide(9), { id: 1 }))).toBe('400 malformed');
  for (const [seat, player] of seats.entries()) await ok(player.move(hide(seat + 1), { id: 1 }));
  await finish(host);
  expect(outcomeOf(await host.move(hide(1), { id: 1 }))).toBe('200');
  expect((await eventsOf(host, 'hide')).map(({ number }) => number)).toEqual([1, 2]);
});

test.each([
  ['out of range', ({ mover }) => mover.move(guess(4)), '400 malformed', 'move: "number" can\'t be 4'],
  ['of no known type', ({ mover }) => mover.move({ type: 'cheat' }), '400 malformed', '"type" can\'t be "cheat"'],
  ['for another seat', ({ mover }) => mover.move({ by: 1, ...guess(1) }), '400 malformed', '"by"'],
  ["that is chance's", ({ mover }) => mover.move({ type: 'first', seat: 0 }), '400 malformed', '"first"'],
  ['that is no object', ({ mover }) => mover.move('guess'), '400 malformed', '"move" can\'t be "guess"'],
  ['with no id', ({ mover }) => mover.send('POST', '/moves', { phase: '', move: guess(1) }), '400 malformed', '"id"'],
  ['against the rules', ({ mover }) => mover.move(hide(1)), '409 not-now', 'It is time to guess.'],
  ['of "ready" in a turn', ({ mover }) => mover.move({ type: 'ready' }), '409 not-now', 'waiting for your move'],
  ['out of turn', ({ other }) => other.move(guess(1)), '409 out-of-turn', 'It is not your turn'],
  ['for a past phase', ({ mover }) => mover.move(hide(1), { phase: '1:hide' }), '409 late', 'Too late'],
  ['from a stranger', ({ server, id }) => server.client().at(id).move(guess(1)), '403 not-seated', 'no seat'],
])('a move %s is refused with its cause, and changes nothing', async (_, send, outcome, cause) => {
  const table = await startGuessing();
  const seeAll = () => Promise.all(table.seats.map((player) => player.see()));
  const before = await seeAll();
  const answer = await send(table);
  expect([outcomeOf(answer), answer.body.error.message]).toEqual([outcome, expect.stringContaining(cause)]);
  expect(await seeAll()).toEqual(before);
});

test('a move is refused before the start, after the end, and in the rematch', async () => {
  const { host } = await (await serve()).gather({ isStarted: false });
  expect(outcomeOf(await host.move(hide(1)))).toBe('409 not-started');
  await host.start();
  const { phase } = await host.see();
  await finish(host);
  expect(outcomeOf(await host.move(hide(1), { phase }))).toBe('409 late');
  await host.start();
  expect(outcomeOf(await host.move(hide(1), { phase }))).toBe('409 late');
});

test('a draft is shown to its seat alone, and is played at the bell', async () => {
  const { host, seats } = await (await serve()).gather({ options: { seconds: 600 } });
  const { phase, deadline } = await host.see();
  expect(deadline).toBeGreaterThan(Date.now());
  await ok(seats[1].draft(hide(2)));
  await ok(seats[1].draft(hide(3)));
  expect(outcomeOf(await seats[1].draft(hide(4)))).toBe('400 malformed');
  expect([(await host.see()).draft, (await seats[1].see()).draft]).toEqual([null, hide(3)]);
  await ok(host.act({ type: 'go-on', phase }));
  expect((await seats[1].see()).view.mine).toBe(3);
  expect(outcomeOf(await seats[1].draft(hide(1), phase))).toBe('409 late');
});

test("the server's clock ends a game in which nobody moves", async () => {
  const { audience } = await (await serve()).gather({ options: { seconds: 0.02 } });
  await (await audience.live()).until(({ status }) => status === 'over');
  expect(await eventsOf(audience, 'bell')).toEqual([{ by: 'clock', type: 'bell' }]);
});

test('a hint is for the seat whose turn it is, at a table that allows hints', async () => {
  const { id, server, mover, other } = await startGuessing({ hints: true });
  const hint = (player, query = '') => player.send('GET', `/hint${query}`);
  expect(outcomeOf(await hint(other))).toBe('409 out-of-turn');
  expect(outcomeOf(await hint(server.client().at(id)))).toBe('403 not-seated');
  expect(outcomeOf(await hint(mover, '?level=genius'))).toBe('400 unknown-level');
  expect(Object.keys(await ok(hint(mover, '?level=')))).toEqual(['move', 'words', 'reason', 'text']);
  await ok(mover.move((await ok(hint(mover, '?level=random'))).move));
  expect(outcomeOf(await hint((await server.gather()).host))).toBe('403 no-hints');
});

test('an action with an id is safe to send again', async () => {
  const { host } = await (await serve()).gather({ isStarted: false });
  for (const _ of [0, 1]) await ok(host.send('POST', '/actions', { id: 'bot', action: { type: 'add-bot' } }));
  expect((await host.see()).seats).toHaveLength(3);
});
