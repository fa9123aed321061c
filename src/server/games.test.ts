/** The real games, played through the API alone. */
import { expect, test } from 'vitest';
import { replay } from '../engine/record.ts';
import { games } from '../entry/games.ts';
import { ok, outcomeOf } from './testing/client.ts';
import { serve } from './testing/serve.ts';

/** Plays every person's seat from its hints, and lets the bots play theirs. */
async function playOut({ seats, audience }, level) {
  const tv = await audience.live();
  for (;;) {
    await tv.catchUp();
    const { status, phase, waitingFor } = tv.table;
    if (status === 'over') return tv.table;
    const awaited = seats.filter((_, seat) => waitingFor.includes(seat));
    if (awaited.length === 0) await tv.until((table) => table.phase !== phase);
    const moves = await Promise.all(awaited.map((player) => ok(player.send('GET', `/hint?level=${level}`))));
    await Promise.all(awaited.map((player, index) => ok(player.move(moves[index].move, { phase }))));
  }
}

test.each([
  ['blueprints', 2, [], {}],
  ['blueprints', 3, ['easy'], { rounds: 1, openScores: true, turnSeconds: 600 }],
  ['borderlords', 2, [], {}],
  ['borderlords', 2, ['easy', 'random'], { rounds: 2, seconds: null, favouredValue: 3 }],
  ['borrowed-blueprint', 2, [], {}],
  [
    'borrowed-blueprint',
    4,
    [],
    {
      talk: 'typed',
      deck: 'fresh',
      teams: [
        [0, 3],
        [2, 1],
      ],
    },
  ],
])('%s for %i and the bots %j is played out on hints, and its record replays', async (game, players, bots, options) => {
  const table = await (await serve({ games })).gather({ game, options, players, hints: true, isStarted: false });
  for (const level of bots) await ok(table.host.send('POST', '/bots', { level }));
  await ok(table.host.start());
  const { result, view } = await playOut(table, 'easy');

  const record = await ok(table.audience.send('GET', '/record'));
  const replayed = replay(games, record);
  expect(record.options).toMatchObject(options);
  expect(replayed.record, 'every option is written out').toEqual(record);
  expect(replayed.game.result(replayed.states.at(-1))).toEqual({ ...result, over: true });
  expect(replayed.game.view(replayed.states.at(-1), 'audience')).toEqual(view);
});

test('a move that a game forbids is a 422, in its own words', async () => {
  const { host } = await (await serve({ games })).gather({ game: 'borderlords' });
  expect(outcomeOf(await host.move({ type: 'place', meeples: { wheat: 5, oil: 1 } }))).toMatch(/^422 /);
});

test('a class of 40 behind one address, with a TV, typos and reloads, meets no limit', {
  timeout: 240_000,
}, async () => {
  const server = await serve({ games });
  const options = { talk: 'typed', readSeconds: null, buildSeconds: null };
  const { id, code, host, audience } = await server.gather({
    game: 'borrowed-blueprint',
    options,
    players: 0,
    isStarted: false,
  });
  const tv = await audience.live();

  async function arrive(_, number) {
    const client = server.client();
    for (const typo of 'AEIOU') await client.call('GET', `api/codes/${typo}${code.slice(1)}`);
    const pupil = client.at((await ok(client.call('GET', `api/codes/${code}`))).id);
    await ok(pupil.sit(`Maria-Magdalena Oyelaran ${number}`));
    // The sockets from before a reload may linger.
    await Promise.all([pupil.live(), pupil.live()]);
    const live = await pupil.live();
    await live.request({ type: 'action', action: { type: 'chat', text: 'Hello! '.repeat(20) } });
    return live;
  }
  const pupils = await Promise.all(Array.from({ length: 40 }, arrive));
  await ok(host.start());

  async function work(live) {
    const { stage, mine } = live.table.view;
    if (stage === 'build' && mine.job === 'director') await live.move({ type: 'say', text: 'Put A in a corner.' });
    if (stage === 'build' && mine.job === 'builder') await live.move({ type: 'move', piece: 'A', cell: 'A1' });
  }
  for (let table = await host.see(); table.status === 'playing'; table = await host.see()) {
    await Promise.all(pupils.map((live) => live.catchUp()));
    await Promise.all(pupils.map(work));
    await ok(host.act({ type: 'go-on', phase: table.phase }));
  }

  await tv.until(({ status }) => status === 'over');
  const { players, events } = await ok(server.client().call('GET', `api/tables/${id}/record`));
  expect([players.length, events.filter(({ type }) => type === 'move').length]).toEqual([40, 60]);
  const figures = await ok(server.client().call('GET', 'metrics'));
  expect(figures.match(/^paravent_(problems|sockets).*/gm)).toEqual([
    'paravent_problems_total{code="no-such-code"} 200',
    'paravent_sockets 121',
  ]);
});
