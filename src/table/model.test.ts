/** Whatever a group does, in whatever order, and however often or late it asks. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../base/random.ts';
import { replay } from '../engine/record.ts';
import { borrowedBlueprint } from '../games/borrowed-blueprint/game.ts';
import { carryOut, finishedMatch, foldAll, phaseOf, seated, tableView } from './index.ts';
import { guess } from './testing/guess.ts';
import { codeOf, sitDown } from './testing/sit-down.ts';

const games = [guess, { ...borrowedBlueprint, bots: [] }];
const DEVICES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'spare phone'];
const OPENINGS = [
  ...games.map(({ id }) => ({ game: id, names: DEVICES.slice(0, 4) })),
  { game: guess.id, names: DEVICES.slice(0, 6), split: true },
  { game: guess.id, names: DEVICES.slice(0, 6), split: true, slowHours: 1 },
];
const OWNERS_ACTS = ['configure', 'plan', 'pass-host', 'let-back'];

/** What the draws came to, so that the test can't pass by never getting anywhere. */
const reached = new Set();

/** The model knows who owns the table and who has been removed, what has been sent, and each result as it first was. */
const newModel = () => ({ owner: 'Ada', removed: new Set(), sent: [], held: [], results: new Map(), ids: 0 });

const everybody = (view) => [...view.players, ...view.guests, ...view.absent];
const keyOf = ({ people }, id) => people.find((person) => person.id === id)?.key;
const submit = (real, { key, request }) => codeOf(real.live.liveTable.submit((step) => carryOut(step, key, request)));

async function send(model, real, sent) {
  const { key, request } = sent;
  const action = request.action ?? request;
  const before = real.live.liveTable.table;
  const subject = keyOf(before, action.person);
  const claim = before.claims.find(({ id }) => id === action.guest);
  const answer = await submit(real, sent);
  expect(answer, 'a refusal, and never a fault').toBeTypeOf('string');
  reached.add(`${action.type} ${answer}`);
  if (answer !== 'accepted') return answer;
  model.sent.push(sent);
  checkOthersUntouched(before, real.live.liveTable.table, action);

  const isOnAnother = ['remove', 'rename'].includes(action.type) && subject && subject !== key;
  const movesOwner = action.type === 'admit' && keyOf(before, claim.person) === model.owner;
  if (OWNERS_ACTS.includes(action.type) || isOnAnother || movesOwner) expect(key, action.type).toBe(model.owner);
  if (action.type === 'pass-host') model.owner = subject;
  if (movesOwner) model.owner = claim.key;
  if (action.type === 'remove' && isOnAnother) model.removed.add(subject);
  if (action.type === 'let-back') model.removed.delete(subject);
  return answer;
}

function checkOthersUntouched(before, after, { type, match, phase }) {
  if (before.heat.length < 2 || !['move', 'go-on', 'pause', 'resume', 'end'].includes(type) || !(match ?? phase))
    return;
  for (const [index, other] of before.heat.entries()) {
    if (other.number !== match && phaseOf(other) !== phase)
      expect(after.heat[index], 'no match touches another').toBe(other);
  }
  reached.add(`${type} in one of many`);
}

function checkInvariants(model, real) {
  const { table } = real.live.liveTable;
  expect(table.owner).toBe(model.owner);
  const holders = seated(table).map(({ id }) => id);
  expect(new Set(holders).size, 'nobody holds two seats').toBe(holders.length);
  const keys = table.people.flatMap(({ key }) => key ?? []);
  expect(new Set(keys).size, 'no device is two people').toBe(keys.length);
  for (const key of model.removed)
    expect(real.live.see(key)).toMatchObject({ seat: null, isHost: false, wish: 'removed' });

  for (const { number } of table.outcomes) {
    const finished = finishedMatch(table, null, number);
    if (!model.results.has(number)) {
      const { game, states } = replay(games, finished.record);
      expect(game.result(states.at(-1))).toEqual(finished.result);
      model.results.set(number, JSON.stringify(finished));
      reached.add(`${finished.result.over ? 'played out' : 'ended'}${finished.record.spells ? ' with spells' : ''}`);
    }
    expect(JSON.stringify(finished), 'no finished result changes').toBe(model.results.get(number));
  }
  const { status, match, seats } = real.live.see();
  const named = (some) => some.map(({ name }) => name);
  if (status === 'over') expect(named(seats)).toEqual(named(JSON.parse(model.results.get(match)).seats));
  if (table.settings.slowHours) {
    expect(table.game.needsPresence, 'a slow table plays no game that needs its players there').toBeFalsy();
    for (const { progress } of table.heat)
      expect(progress?.deadline, 'a slow match never waits for ever').not.toBeNull();
  }
  for (const { played } of table.heat.flatMap(({ lapses }) => lapses)) reached.add(`a lapse to a ${played}`);
  if (table.standIn) reached.add('a stand-in');

  const { standings, evening, nextMatches, next } = real.live.see();
  const playedOut = table.outcomes.filter(({ result }) => result.over);
  for (const { person, played } of standings) {
    const own = playedOut.filter(({ credited }) => credited.some(({ id }) => id === person));
    expect(played, 'each result counts once').toBe(own.length);
  }
  if (status !== 'playing') expect(nextMatches.flat().sort(), 'everybody has one seat').toEqual([...next].sort());
  if (status === 'over' && table.heat.length > 1 && playedOut.length > 1) reached.add('a heat of many');
  if (evening.isOver) reached.add('a podium');
  if (table.howTo) reached.add('a how-to');
}

function command(name, run) {
  return {
    check: () => true,
    toString: () => name,
    async run(model, real) {
      await run(model, real);
      checkInvariants(model, real);
    },
  };
}

/** A request as the app would make it, from what its sender sees. */
function requestFor(model, real, who, { one = 0, other = 0, ...action }) {
  const { table } = real.live.liveTable;
  const key = who === 'the host' ? (table.standIn ?? table.owner) : who;
  const view = real.live.see(key);
  const id = `request ${model.ids++}`;
  const idOf = (people, place) => people[place % people.length]?.id ?? 0;
  const [person, guest] = [idOf(everybody(view), one), idOf(view.guests, other)];
  const named = action.type === 'move' ? undefined : table.heat[one % table.heat.length]?.number;
  const { phase, gameNumber: match } = tableView(table, { key }, { connected: new Set() }, named);
  const scope = other < 3 ? { heat: table.heat[0]?.number ?? match } : { match };
  const order = view.next.map((_, place) => view.next[(place + one) % view.next.length]);
  if (action.type === 'move') {
    const game = games.find((each) => each.id === view.game);
    const move = (view.seat !== null && view.view && game.randomMove(view.view, seeded(id))) || { type: 'ready' };
    return { key, request: { type: 'move', id, phase, move } };
  }
  const fields = {
    join: { name: key },
    claim: { person },
    admit: { guest },
    rename: { person, name: `Name ${other}` },
    remove: { person },
    'let-back': { person: idOf(view.absent, one) },
    'pass-host': { person },
    'set-bot': { person, match, level: other % 2 ? 'random' : null },
    'hand-over': { person: idOf(view.players, one), guest, match },
    configure: {
      locked: other % 3 === 0,
      split: one > 2,
      leadersMeet: one % 2 === 0,
      ...(other < 2 && { slowHours: other || null }),
    },
    plan: { games: games.slice(0, one % 3).map((game) => ({ game: game.id })), fresh: other < 5 },
    group: { phase, matches: [order.slice(0, 2 + (other % 3)), order.slice(2 + (other % 3))] },
    choose: { phase, game: games[other % 2].id },
    arrange: {
      phase,
      people: everybody(view)
        .map((each) => each.id)
        .slice(one % 2, 4)
        .reverse(),
    },
    'add-bot': { phase },
    start: { phase, howTo: other < 2 },
    reopen: { phase },
    'go-on': { phase },
    pause: scope,
    resume: scope,
    end: scope,
  };
  return { key, request: { type: 'action', id, action: { ...action, ...fields[action.type] } } };
}

const device = fc.constantFrom(...DEVICES);
const drawn = (who, types) =>
  fc.tuple(who, fc.record({ type: fc.constantFrom(...types.split(' ')), one: fc.nat(9), other: fc.nat(9) }));
const HOSTS_ACTS =
  'rename remove let-back pass-host admit set-bot hand-over configure plan choose arrange group add-bot reopen pause resume end';
const intention = fc.oneof(
  drawn(device, 'join join join leave watch claim move move'),
  drawn(fc.constant('the host'), 'start start go-on hand-over'),
  drawn(fc.constant('the host'), HOSTS_ACTS),
  drawn(device, HOSTS_ACTS),
);

const ask = intention.map(([who, action]) =>
  command(`${who}: ${JSON.stringify(action)}`, (model, real) =>
    send(model, real, requestFor(model, real, who, action)),
  ),
);

const askOffline = drawn(fc.constant('the host'), 'end pause start reopen go-on choose hand-over').map(
  ([who, action]) =>
    command(`offline, ${who}: ${JSON.stringify(action)}`, (model, real) => {
      model.held.push({ ...requestFor(model, real, who, action), match: real.live.see().gameNumber });
    }),
);

const comeOnline = command('what was asked offline arrives', async (model, real) => {
  for (const held of model.held.splice(0)) {
    const before = real.live.see();
    const answer = await send(model, real, held);
    if (held.match === before.gameNumber) continue;
    expect(real.live.see(), 'a late request lands nowhere').toEqual(before);
    reached.add(`held ${answer}`);
  }
});

const repeat = fc.nat().map((place) =>
  command(`repeat request ${place}`, async (model, real) => {
    const sent = model.sent[place % model.sent.length];
    const { length } = real.stored;
    if (sent) await submit(real, sent);
    expect(real.stored, 'a repeat changes nothing').toHaveLength(length);
  }),
);

const sleep = fc.subarray(DEVICES).map((awake) =>
  command(`only ${awake} stay connected`, async (_, real) => {
    real.live.liveTable.attend(new Set(awake));
    const { settings, heat } = real.live.liveTable.table;
    await real.time.pass(settings.slowHours ? 3700 : 31);
    const seatsOf = (matches) => matches.map(({ seats }) => seats);
    if (settings.slowHours)
      expect(seatsOf(real.live.liveTable.table.heat.slice(0, heat.length))).toEqual(seatsOf(heat));
  }),
);

const awaitedMatch = (real) =>
  Math.max(
    0,
    real.live.liveTable.table.heat.findIndex(({ outcome }) => !outcome),
  );

const ringBells = fc.integer({ min: 2, max: 7 }).map((bells) =>
  command(`${bells} bells`, async (model, real) => {
    for (let rung = 0; rung < bells; rung++)
      await send(model, real, requestFor(model, real, model.owner, { type: 'go-on', one: awaitedMatch(real) }));
  }),
);

const restart = command('restart', async (_, real) => {
  await real.live.liveTable.stop();
  const { table } = real.live.liveTable;
  real.live = await real.process();
  expect(real.live.liveTable.table, 'a reload equals the live state').toEqual(table);
});

async function endAndStartAnother(model, real) {
  const act = (action) => real.live.act(model.owner, action);
  await act({ type: 'end' });
  await act({ type: 'reopen' });
  while (real.live.see().seats.length < 2) await act({ type: 'add-bot' });
  // Rival teams wait for a fourth player, unless the host asks for the usual ones.
  const { game, seats } = real.live.see();
  if (seats.length < 4) await act({ type: 'choose', game, options: {} });
  await act({ type: 'start' });
  expect(real.live.see()).toMatchObject({ status: 'playing', paused: null });
}

test('the model holds', { timeout: 120_000 }, async () => {
  const once = [comeOnline, restart, command('the owner starts afresh', endAndStartAnother)].map((each) =>
    fc.constant(each),
  );
  const commands = fc.commands(
    [...Array(8).fill(ask), askOffline, repeat, sleep, ringBells, fc.oneof(...once), fc.constant(comeOnline)],
    {
      maxCommands: 70,
      size: 'max',
    },
  );
  await fc.assert(
    fc.asyncProperty(commands, fc.constantFrom(...OPENINGS), async (drawnCommands, opening) => {
      const live = await sitDown({ ...opening, deps: { games, botPace: 8 } });
      live.liveTable.attend(new Set(DEVICES));
      await live.time.pass(0);
      const [model, real] = [newModel(), { ...live, live }];
      await fc.asyncModelRun(() => ({ model, real }), drawnCommands);
      await endAndStartAnother(model, real);
      await real.live.liveTable.stop();
      expect(
        foldAll(
          null,
          real.stored.flatMap((step) => JSON.parse(step)),
          games,
        ),
      ).toEqual(real.live.liveTable.table);
      expect(real.faults).toEqual([]);
    }),
    { seed: 1, numRuns: 160 },
  );
  const accepted = [...HOSTS_ACTS.split(' '), 'join', 'leave', 'claim', 'move', 'start'].map(
    (type) => `${type} accepted`,
  );
  const inOneOfMany = ['move', 'go-on', 'pause', 'resume', 'end'].map((type) => `${type} in one of many`);
  expect([...reached]).toEqual(
    expect.arrayContaining([...inOneOfMany, 'a heat of many', 'a podium', 'a how-to', 'a lapse to a bot']),
  );
  expect([...reached]).toEqual(
    expect.arrayContaining([...accepted, 'a stand-in', 'held late', 'join removed', 'played out with spells', 'ended']),
  );
});
