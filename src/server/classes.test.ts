/** A teacher's tables, through the API alone. */
import { expect, test, vi } from 'vitest';
import { replay } from '../engine/record.ts';
import { games } from '../entry/games.ts';
import { finish, ok, outcomeOf } from './testing/client.ts';
import { serve } from './testing/serve.ts';

const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==';
const PETS = {
  format: 1,
  game: 'borrowed-blueprint',
  name: 'Pets',
  columns: 3,
  rows: 3,
  pieces: [{ name: 'cat', picture: DOT }, { name: 'dog' }, { name: 'fish' }],
  cards: [
    { name: 'Nap time', cells: { A: 'A1', B: 'C3', C: 'B2' } },
    { name: 'Feeding time', cells: { A: 'B1', B: 'A3', C: 'C2' } },
  ],
  phrases: ['next to', 'between'],
};
const LESSON = { game: PETS.game, pack: PETS, options: { rounds: 2, readSeconds: null, buildSeconds: null } };
const HOUR = 3_600_000;
const cardsIn = (value) => PETS.cards.map(({ name }) => name).filter((name) => JSON.stringify(value).includes(name));
const goOn = async (host) => ok(host.act({ type: 'go-on', phase: (await host.see()).phase }));

/** A table whose owner has no seat. */
async function classOf(server, names, opening) {
  const { id, host: teacher, audience } = await server.gather({ ...LESSON, players: 0, isStarted: false, ...opening });
  const pupils = names.map(() => server.client().at(id));
  for (const [index, pupil] of pupils.entries()) await ok(pupil.sit(names[index]));
  return { id, teacher, pupils, audience };
}

test("a pack's card reaches nobody before the rules show it, and its pictures travel apart", async () => {
  const { teacher, pupils, audience } = await classOf(await serve({ games }), ['Ada', 'Ben']);
  const [director, builder, tv] = await Promise.all([...pupils, audience].map((device) => device.live({ wall: true })));
  await ok(teacher.act({ type: 'choose', game: PETS.game, options: { ...LESSON.options, columns: 6 } }));
  await ok(teacher.start());
  await goOn(teacher);
  for (const live of [director, builder, tv]) await live.catchUp();
  expect([director, builder, tv].map(({ frames }) => cardsIn(frames).length)).toEqual([1, 0, 0]);
  expect(JSON.stringify(director.frames)).not.toContain('base64');
  expect(tv.table.playedOptions).toMatchObject({ columns: 3, pieces: 3, names: { A: 'cat' }, phrases: PETS.phrases });
  expect(await ok(audience.send('GET', '/art'))).toEqual({ A: DOT });
  expect(outcomeOf(await pupils[1].move({ type: 'move', piece: 'D', cell: 'A1' }))).toBe('400 malformed');
  expect(outcomeOf(await pupils[1].move({ type: 'move', piece: 'A', cell: 'D1' }))).toBe('400 malformed');

  await finish(teacher);
  const record = await ok(audience.send('GET', '/record'));
  expect([cardsIn(record).length, record.art]).toEqual([2, tv.table.pack.art]);
  expect(replay(games, record).record).toEqual(record);
});

test('a pack with too few cards goes on with fresh ones of its size', async () => {
  const { teacher } = await classOf(await serve({ games }), ['Ada', 'Ben'], { options: { rounds: 4 } });
  await ok(teacher.start());
  await finish(teacher);
  const cards = (await ok(teacher.send('GET', '/record'))).events.flatMap(({ card }) => card ?? []);
  expect([cardsIn(cards.slice(0, 2)).length, cardsIn(cards.slice(2)).length, cards.length]).toEqual([2, 0, 4]);
});

test.each([
  [{ cards: [PETS.cards[0], { name: 'Walkies', cells: { A: 'A1', B: 'D1', C: 'B2' } }] }, 400, /Walkies.*no cell "D1"/],
  [{ cards: [{ name: 'Pile', cells: { A: 'A1', B: 'A1', C: 'B2' } }] }, 400, /Pile.*both in A1/],
  [{ format: 2 }, 409, /newer Paravent/],
  [{ game: 'blueprints' }, 400, /another game/],
  [{ name: 'x'.repeat(3_000_000) }, 413, /2065536/],
])('the bad pack %# is refused, with the cause', async (change, status, cause) => {
  const answer = await (await serve({ games }))
    .client()
    .call('POST', 'api/tables', { ...LESSON, pack: { ...PETS, ...change } });
  expect([answer.status, answer.body.error.message]).toEqual([status, expect.stringMatching(cause)]);
});

test('only an owner who has no seat reads along, and only once everybody is told', async () => {
  const { teacher, pupils } = await classOf(await serve({ games }), ['Ada', 'Ben']);
  const overviews = async (device) => (await ok(device.send('GET', '?wall=true'))).overviews;
  await ok(teacher.start());
  expect([await overviews(teacher), (await ok(teacher.send('GET', '/records'))).matches]).toEqual([null, []]);

  await ok(teacher.act({ type: 'configure', readAlong: true }));
  const [own, projector] = [await teacher.live({ wall: true }), await teacher.live({ wall: true, tv: true })];
  await goOn(teacher);
  await ok(pupils[1].move({ type: 'move', piece: 'A', cell: 'B2' }));
  await own.until((table) => table.overviews[0].benches[0].grid.A === 'B2');
  await projector.catchUp();
  expect([cardsIn(projector.frames), await overviews(pupils[1])]).toEqual([[], null]);
  expect((await pupils[1].see()).settings.readAlong).toBe(true);
  expect(cardsIn(await ok(teacher.send('GET', '/records')))).toHaveLength(1);
  expect(outcomeOf(await pupils[0].send('GET', '/records'))).toBe('403 host-only');

  await ok(teacher.act({ type: 'join', name: 'Teacher' }));
  await ok(teacher.act({ type: 'hand-over', person: 2, guest: (await teacher.see()).person }));
  expect([await overviews(teacher), (await ok(teacher.send('GET', '/records'))).matches]).toEqual([null, []]);
});

test('somebody who is muted can build, and can neither chat nor type a clue', async () => {
  const { teacher, pupils } = await classOf(await serve({ games }), ['Ada', 'Ben']);
  await ok(teacher.act({ type: 'mute', person: 2, muted: true }));
  expect(outcomeOf(await pupils[1].act({ type: 'chat', text: 'Hi' }))).toBe('403 muted');
  expect(outcomeOf(await pupils[1].act({ type: 'mute', person: 2, muted: false }))).toBe('403 host-only');
  expect(outcomeOf(await pupils[1].act({ type: 'rename', person: 2, name: 'Rude' }))).toBe('403 host-only');
  await ok(pupils[1].act({ type: 'leave' }));
  await ok(pupils[1].sit('Rude'));
  expect((await teacher.see()).nextNames).toEqual(['Ada', 'Ben']);
  await ok(teacher.start());
  await goOn(teacher);
  expect(outcomeOf(await pupils[1].move({ type: 'say', text: 'Hi' }))).toBe('403 muted');
  await ok(pupils[1].move({ type: 'move', piece: 'A', cell: 'B2' }));
  await ok(teacher.act({ type: 'mute', person: 2, muted: false }));
  await ok(pupils[1].move({ type: 'say', text: 'Hi' }));
});

test('a register is tidied, and refuses a name that it has twice', async () => {
  const { teacher } = await classOf(await serve({ games }), [], { register: ['  Éloïse ', 'Sam B'] });
  expect((await teacher.see()).register).toEqual(['Éloïse', 'Sam B']);
  expect(outcomeOf(await teacher.act({ type: 'register', names: ['Sam', 'sam'] }))).toBe('409 name-taken');
});

async function homework(server, names = ['Ada', 'Ben']) {
  return classOf(server, names, { homework: { closesAt: Date.now() + HOUR, level: 'random' } });
}

/** Says "ready" whenever the pupil is awaited. */
async function doHomework(pupil) {
  const live = await pupil.live();
  for (;;) {
    const { result } = await live.until((table) => table.result || table.waitingFor.includes(table.seat));
    if (result) return;
    await live.move({ type: 'ready' });
  }
}

test('a pupil is shown nothing of another, by any route or frame', async () => {
  const server = await serve({ games });
  const { id, teacher, pupils, audience } = await homework(server, ['Ada']);
  const [ada] = pupils;
  const lives = [
    await ada.live({ wall: true }),
    await audience.live({ wall: true }),
    await teacher.live({ tv: true, wall: true }),
  ];
  const before = await ada.see();
  const ben = server.client().at(id);
  await ok(ben.sit('Benedict'));
  await doHomework(ben);

  expect(await ben.see()).toMatchObject({ status: 'over', match: 2, standings: [{ name: 'Benedict', played: 1 }] });
  expect((await ok(ben.send('GET', '/record'))).players[0]).toBe('Benedict');
  expect(await ada.see()).toEqual(before);
  for (const live of lives) {
    await live.catchUp();
    expect(live.frames.map(({ type }) => type)).toEqual(['table', 'pong']);
  }
  for (const device of [ada, audience]) {
    for (const route of ['?match=2', '/record?game=2', '/result?game=2']) {
      expect(outcomeOf(await device.send('GET', route))).toBe('404 no-such-game');
    }
    expect(await ok(device.send('GET', '/results'))).toEqual({ results: [] });
  }
  const { matches } = await ok(teacher.send('GET', '/records'));
  expect(matches.map(({ isFinished }) => isFinished)).toEqual([false, true]);
  expect([(await teacher.see()).played, (await ben.see()).played], 'no device keeps it').toEqual([[], []]);
});

test('a pupil can give a round up, in their own match alone, and then their work keeps its name', async () => {
  const { teacher, pupils } = await homework(await serve({ games }));
  const [ada, ben] = pupils;
  const rename = async (device, name) =>
    outcomeOf(await device.act({ type: 'rename', person: (await ada.see()).person, name }));
  expect(await rename(ada, 'Adele')).toBe('200');
  expect(outcomeOf(await ben.act({ type: 'go-on', phase: (await ada.see()).phase }))).toBe('409 late');
  for (const _ of ['read', 'build']) await goOn(ada);
  expect(await ada.see()).toMatchObject({ view: { stage: 'check' }, namesKept: [(await ada.see()).person] });
  expect([await rename(ada, 'Cy'), await rename(teacher, 'Ada')]).toEqual(['403 host-only', '200']);
  await ok(teacher.act({ type: 'close-at', closesAt: Date.now() }));
  expect(outcomeOf(await ada.act({ type: 'go-on', phase: (await ada.see()).phase }))).toBe('409 closed');
});

test('no bot does the homework, and no pupil takes the table', async () => {
  const { teacher, pupils } = await homework(await serve({ games }));
  const { person } = await pupils[0].see();
  for (const action of [{ type: 'leave' }, { type: 'set-bot', person, level: 'hard' }, { type: 'remove', person }]) {
    expect(outcomeOf(await pupils[0].act(action))).toBe('409 not-now');
  }
  expect(outcomeOf(await teacher.sit('Teacher'))).toBe('409 not-now');
  expect(await ok(pupils[0].sit('Ada'))).toEqual({ seat: 0 });
  expect((await teacher.see()).matches).toHaveLength(2);
});

test('a pupil carries on from another device once they are let in, and sees nothing until then', async () => {
  const server = await serve({ games });
  const { id, teacher } = await homework(server);
  const tablet = server.client().at(id);
  expect(outcomeOf(await tablet.sit('ben'))).toBe('409 name-taken');
  await ok(tablet.act({ type: 'claim', name: 'ben' }));
  expect(await tablet.see()).toMatchObject({ view: null, matches: [], guests: [{ name: 'Ben' }] });
  await ok(teacher.act({ type: 'admit', guest: (await teacher.see()).mayAdmit[0] }));
  expect(await tablet.see()).toMatchObject({ match: 2, seat: 0 });
});

test("homework closes by the server's clock, and goes on where it stopped if the date is put back", async () => {
  const server = await serve({ games });
  const { id, teacher, pupils } = await homework(server);
  await ok(teacher.act({ type: 'close-at', closesAt: Date.now() }));
  expect(outcomeOf(await pupils[0].move({ type: 'ready' }))).toBe('409 closed');
  expect(outcomeOf(await server.client().at(id).sit('Cy'))).toBe('409 closed');
  await ok(teacher.act({ type: 'close-at', closesAt: Date.now() + HOUR }));
  await doHomework(pupils[0]);
  const late = { ...LESSON, homework: { closesAt: Date.now() - 1 } };
  expect(outcomeOf(await server.client().call('POST', 'api/tables', late))).toBe('400 malformed');
});

test('homework that nobody has begun is not swept away as an idle lobby', async () => {
  const server = await serve({ games, limits: { lobbyIdleSeconds: 1 } });
  const [set, lobby] = [await homework(server, []), await classOf(server, [])];
  const stored = () => server.store.sql.selectFrom('tables').select('id').execute();
  await vi.waitFor(async () => expect(await stored()).not.toContainEqual({ id: lobby.id }), { timeout: 20_000 });
  expect(await stored()).toEqual([{ id: set.id }]);
});
