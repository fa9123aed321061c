/** What somebody did stays theirs, and who plays next follows who is here. */

import { describe, expect, test } from 'vitest';
import { games } from '../../entry/games.ts';
import { finishedMatch, mayLook, tableView } from '../index.ts';
import { guess } from '../testing/guess.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

const FOUR = ['Ada', 'Ben', 'Cy', 'Di'];
const namesOf = (people) => people.map(({ name }) => name);
const join = (table, name) => table.act(name, { type: 'join', name });

/** A finished duel, in which only Ben guessed right. */
async function wonByBen() {
  const table = await sitDown();
  await table.move('Ada', hide(1));
  await table.move('Ben', hide(2));
  await table.finish();
  expect(table.see().result.winners).toEqual([1]);
  return table;
}

describe('who plays next', () => {
  test('five friends take turns to sit out, and each is told', async () => {
    const table = await sitDown({ names: FOUR });
    await join(table, 'Eve');
    const resting = [];
    for (const _ of [...FOUR, 'Eve']) {
      const { next } = table.see();
      await table.finish();
      await table.act('Ada', { type: 'start' });
      expect(table.see().seats.map(({ id }) => id)).toEqual(next);
      resting.push(...namesOf(table.see().guests));
    }
    expect(resting.sort()).toEqual([...FOUR, 'Eve']);
  });

  test('somebody whose seat was handed on is not seated again, until they ask', async () => {
    const table = await sitDown();
    const { act, idOf, finish, see } = table;
    await join(table, 'Cy');
    await act('Ada', { type: 'hand-over', person: idOf('Ben'), guest: idOf('Cy') });
    await finish();
    await act('Ada', { type: 'start' });
    expect(namesOf(see().seats)).toEqual(['Ada', 'Cy']);
    await join(table, 'Ben');
    await finish();
    await act('Ada', { type: 'start' });
    expect(namesOf(see().seats)).toEqual(['Ada', 'Cy', 'Ben']);
  });

  test.each([
    ['is still away sits out', ['Ada', 'Cy'], ['Ada', 'Cy']],
    ['is back plays for themselves', ['Ada', 'Ben', 'Cy'], ['Ada', 'Ben', 'Cy']],
  ])('somebody for whom a bot played, and who %s', async (_, connected, next) => {
    const { act, idOf, finish, see, liveTable } = await sitDown({ names: ['Ada', 'Ben', 'Cy'] });
    liveTable.attend(new Set(['Ada', 'Ben', 'Cy']));
    await act('Ada', { type: 'set-bot', person: idOf('Ben'), level: 'random' });
    await finish();
    liveTable.attend(new Set(connected));
    await act('Ada', { type: 'start' });
    expect(see().seats).toMatchObject(next.map((name) => ({ name, bot: null })));
  });

  test('a guest who is handed a seat after the game has it in the next, ahead of those who waited longer', async () => {
    const table = await sitDown({ names: FOUR });
    for (const name of ['Eve', 'Flo', 'Gus', 'Hal', 'Ivy']) await join(table, name);
    await table.finish();
    await table.act('Ada', { type: 'hand-over', person: 2, guest: table.idOf('Ivy') });
    await table.act('Ada', { type: 'start' });
    expect(namesOf(table.see().seats)).toEqual(['Eve', 'Flo', 'Gus', 'Ivy']);
  });

  test('a leaver who comes back after the game plays the next one in their own hands', async () => {
    const table = await sitDown();
    await table.act('Ben', { type: 'leave' });
    await table.finish();
    await join(table, 'Ben');
    await table.act('Ada', { type: 'start' });
    expect(table.see().seats[1]).toMatchObject({ name: 'Ben', bot: null });
  });

  test('a guest gets the seat of somebody who leaves the lobby, and one in a larger game', async () => {
    const deps = { games: [guess, { ...guess, id: 'larger', players: { min: 2, max: 5 } }] };
    const table = await sitDown({ names: FOUR, isStarted: false, deps });
    const { act, see } = table;
    for (const name of ['Eve', 'Flo']) await join(table, name);
    await act('Ben', { type: 'leave' });
    expect([see('Eve').seat, see('Flo').seat]).toEqual([3, null]);
    await act('Ada', { type: 'choose', game: 'larger' });
    expect(see('Flo').seat).toBe(4);
    await act('Ada', { type: 'choose', game: 'guess' });
    expect(see('Flo')).toMatchObject({ seat: null, wish: 'play', next: [1, 3, 4, 5] });
  });
});

describe('a result', () => {
  test.each([
    ['the winner leaves', 'Ben', () => ({ type: 'leave' })],
    ['the winner is renamed', 'Ben', (idOf) => ({ type: 'rename', person: idOf('Ben'), name: 'Loser' })],
    ['the winner is removed', 'Ada', (idOf) => ({ type: 'remove', person: idOf('Ben') })],
    ['the seat is handed on', 'Ada', (idOf) => ({ type: 'hand-over', person: idOf('Ben'), guest: idOf('Cy') })],
  ])('stays on every screen, and in the standings, when %s', async (_, sender, action) => {
    const table = await wonByBen();
    await join(table, 'Cy');
    await table.act(sender, action(table.idOf));
    expect(table.see()).toMatchObject({
      status: 'over',
      seats: [{ name: 'Ada' }, { name: 'Ben', wins: 1 }],
      credits: { names: ['Ada', 'Ben'] },
      standings: [
        { person: 2, played: 1, wins: 1, points: 100 },
        { person: 1, played: 1, wins: 0, points: 0 },
      ],
    });
  });

  test('is still theirs when they come back', async () => {
    const table = await wonByBen();
    await table.act('Ben', { type: 'leave' });
    await table.act('Ada', { type: 'reopen' });
    await join(table, 'Ben');
    expect(table.see('Ben')).toMatchObject({ person: 2, played: [1], seats: [{ wins: 0 }, { wins: 1 }] });
  });

  test("is nobody's win if it is an all-round draw, and nothing if it was ended early", async () => {
    const { act, finish, see } = await sitDown();
    await finish();
    await act('Ada', { type: 'start' });
    await act('Ada', { type: 'end' });
    expect(see().standings).toMatchObject([1, 2].map((person) => ({ person, played: 1, wins: 0, points: 50 })));
  });
});

describe('a stand-in', () => {
  async function withAdaAsleep() {
    const table = await sitDown({ names: ['Ada', 'Ben', 'Cy'] });
    table.liveTable.attend(new Set(['Ada', 'Ben', 'Cy']));
    await table.time.pass(1);
    table.liveTable.attend(new Set(['Ben', 'Cy']));
    await table.time.pass(31);
    await table.act('impostor', { type: 'claim', person: 1 });
    return table;
  }

  test.each([
    [{ type: 'pause' }, 'accepted'],
    [{ type: 'go-on', phase: '1:hide' }, 'accepted'],
    [{ type: 'set-bot', person: 1, level: 'random' }, 'accepted'],
    [{ type: 'end' }, 'host-only'],
    [{ type: 'pass-host', person: 2 }, 'host-only'],
    [{ type: 'configure', locked: false }, 'host-only'],
    [{ type: 'remove', person: 3 }, 'host-only'],
    [{ type: 'rename', person: 1, name: 'Fool' }, 'host-only'],
    [{ type: 'admit', guest: 4 }, 'host-only'],
  ])('who asks for %j is answered %s', async (action, code) => {
    expect(await codeOf((await withAdaAsleep()).act('Ben', action))).toBe(code);
  });

  test.each([
    ['whose phone has died', ['Ben'], false, 'accepted'],
    ['who is connected', ['Ben', 'Cy'], false, 'host-only'],
    ['at a locked table', ['Ben'], true, 'host-only'],
  ])('who admits a claim to a player %s is answered as is safe', async (_, connected, locked, code) => {
    const { act, liveTable } = await withAdaAsleep();
    await act('Ada', { type: 'configure', locked });
    liveTable.attend(new Set(connected));
    await act('spare phone', { type: 'claim', person: 3 });
    expect(await codeOf(act('Ben', { type: 'admit', guest: 5 }))).toBe(code);
  });

  test('may end the game once the owner has left the table', async () => {
    const { act, see } = await withAdaAsleep();
    await act('Ada', { type: 'leave' });
    expect(see('Ada').keptSeat).toBe(0);
    expect(await codeOf(act('Ben', { type: 'end' }))).toBe('accepted');
  });

  test('is announced, and so is the return of the owner', async () => {
    const { liveTable, see, time } = await withAdaAsleep();
    expect(see('Ben')).toMatchObject({ isHost: true, isOwner: false });
    liveTable.attend(new Set(['Ada', 'Ben']));
    await time.pass(1);
    expect(see('Ben').isHost).toBe(false);
    expect(see().news.slice(-2)).toMatchObject([{ kind: 'stands-in', name: 'Ben' }, { kind: 'owner-back' }]);
  });
});

describe('a removal', () => {
  test('holds until the owner lets them back, as themselves and in their seat', async () => {
    const { act, see } = await sitDown();
    await act('Ada', { type: 'remove', person: 2 });
    const tries = [
      act('Ben', { type: 'join', name: 'Benny' }),
      act('Ben', { type: 'claim', person: 1 }),
      act('another phone', { type: 'claim', person: 2 }),
      act('another phone', { type: 'join', name: 'Ben' }),
      act('Ben', { type: 'set-bot', person: 2, level: null }),
    ];
    expect(await Promise.all(tries.map(codeOf))).toEqual([
      'removed',
      'removed',
      'no-such-person',
      'name-taken',
      'host-only',
    ]);
    await act('Ada', { type: 'let-back', person: 2 });
    expect(see('Ben')).toMatchObject({ person: 2, seat: 1, seats: [{}, { name: 'Ben', bot: null }] });
  });

  test.each(['Host', 'h0st', 'The Host!', 'Ｈｏｓｔ'])('does not let %j pass for the host', async (name) => {
    const { act } = await sitDown();
    expect(await codeOf(act('Ben', { type: 'rename', person: 2, name }))).toBe('name-taken');
    expect(await codeOf(act('Ada', { type: 'rename', person: 1, name }))).toBe('accepted');
  });
});

test('a guest with a claim is not seated meanwhile, and can withdraw it', async () => {
  const table = await sitDown();
  await join(table, 'Cy');
  await table.act('Cy', { type: 'claim', person: 2 });
  expect(table.see().next).toEqual([1, 2]);
  await table.act('Cy', { type: 'leave' });
  expect(table.see('Cy')).toMatchObject({ person: 3, guests: [{ name: 'Cy', claims: null }] });
});

test('a locked table is open to its people and to screens that were there, and to nobody else', async () => {
  const { act, liveTable } = await sitDown({ names: ['Ada', 'Ben', 'Cy'] });
  liveTable.attend(new Set(['Cy', 'the TV']));
  await act('Ada', { type: 'configure', locked: true });
  await act('Ada', { type: 'remove', person: 3 });
  await act('Ben', { type: 'leave' });
  await act('new phone', { type: 'claim', name: 'ada' });
  const knocks = ['stranger', 'new phone', 'Cy'].map((key) => codeOf(act(key, { type: 'seen', phase: '1:hide' })));
  expect(await Promise.all(knocks)).toEqual(['locked', 'unadmitted', 'removed']);
  const keys = ['Ada', 'Ben', 'Cy', 'the TV', 'new phone', 'stranger', null];
  expect(keys.filter((key) => mayLook(liveTable.table, key))).toEqual(['Ada', 'Ben', 'the TV']);
});

test.each([
  { type: 'end', match: 1 },
  { type: 'pause', match: 1 },
  { type: 'set-bot', match: 1, person: 2, level: 'random' },
  { type: 'reopen', phase: '1:over' },
])('%j does not land in the next match', async (action) => {
  const { act, finish } = await sitDown();
  await finish();
  await act('Ada', { type: 'start' });
  expect(await codeOf(act('Ada', action))).toBe('late');
});

describe('a class', () => {
  const PUPILS = Array.from({ length: 9 }, (_, index) => `Pupil ${index + 1}`);
  const teams = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
  ];

  async function classOf(isStarted = true) {
    const table = await sitDown({
      game: 'borrowed-blueprint',
      deps: { games },
      names: PUPILS,
      options: { teams },
      isStarted,
    });
    const until = async (phase) => {
      while (table.see().phase !== phase) await table.act('Ada', { type: 'go-on', phase: table.see().phase });
    };
    const teamsByName = () => {
      const { seats, view, options } = table.see();
      return (view ?? options).teams.map((team) =>
        team
          .map((seat) => seats[seat].name.replace('Pupil ', ''))
          .sort()
          .join(' '),
      );
    };
    return { ...table, until, teamsByName };
  }

  test('keeps its teams when one pupil leaves the lobby and another comes', async () => {
    const table = await classOf(false);
    await table.act('Pupil 4', { type: 'leave' });
    expect(table.teamsByName()).toEqual(['1 2 3', '5 6', '7 8 9']);
    await join(table, 'Zoë');
    expect(table.teamsByName()).toEqual(['1 2 3', '5 6 Zoë', '7 8 9']);
  });

  test("deals latecomers in from the next round, a leaver's seat first, and credits each with their rounds", async () => {
    const table = await classOf();
    await table.until('1:2.build');
    await table.act('Pupil 5', { type: 'leave' });
    for (const name of ['Yan', 'Zoë']) await join(table, name);
    expect(table.see('Zoë').seat).toBeNull();
    await table.until('1:3.read');
    expect(table.teamsByName()).toEqual(['1 2 3 Zoë', '4 6 Yan', '7 8 9']);
    await table.finish();
    const { record, credits } = finishedMatch(table.liveTable.table, null);
    expect([credits.names[4], record.players.at(-1)]).toEqual(['Yan', 'Zoë']);
    expect(record.spells).toEqual([
      { seat: 4, name: 'Pupil 5', from: 1 },
      { seat: 4, name: 'Yan', from: 3 },
      { seat: 9, name: 'Zoë', from: 3 },
    ]);
    await table.act('Ada', { type: 'start' });
    expect(table.teamsByName()).toEqual(['1 2 3 Zoë', '4 6 Yan', '7 8 9']);
  });

  test('loses the seat of a pupil who was removed, and goes on speaking', async () => {
    const { act, see, finish, teamsByName } = await classOf();
    await act('Ada', { type: 'set-bot', person: 1, level: 'random' });
    await act('Ada', { type: 'remove', person: 1 });
    await finish();
    await act('Ada', { type: 'start' });
    expect([see().playedOptions.talk, teamsByName()]).toEqual(['spoken', ['2 3', '4 5 6', '7 8 9']]);
  });

  test('counts the round at whose check it is ended', async () => {
    const { act, see, until } = await classOf();
    await until('1:2.check');
    await act('Ada', { type: 'end' });
    expect([see().result.over, see().result.detail.rounds.length]).toEqual([false, 2]);
  });

  test('charges one slip for calls that come together, and another for a later one', async () => {
    const { move, see, until, time } = await classOf();
    await until('1:1.build');
    const call = { type: 'slip', team: 0, piece: null };
    for (const caller of ['Pupil 4', 'Pupil 7']) await move(caller, call);
    expect(see('Pupil 1').view.mine.choicesOwed).toBe(1);
    await time.pass(6);
    await move('Pupil 4', call);
    expect(see('Pupil 1').view.mine.choicesOwed).toBe(2);
  });
});

test.each([
  ['the app', { suggests: true }, ['1', 'ranked', 'ranked', '1']],
  ['the API', {}, ['1', '1', '1', '1']],
  ['the app, once the host has chosen', { suggests: true, options: { rewards: [1] } }, ['1', '1', '1', '1']],
])("Borderlords' rewards for two, three, four and two players, from %s", async (_, opening, expected) => {
  const table = await sitDown({ game: 'borderlords', deps: { games }, isStarted: false, ...opening });
  const rewards = [String(table.see().options.rewards)];
  for (const name of ['Cy', 'Di']) {
    await join(table, name);
    rewards.push(String(table.see().options.rewards));
  }
  for (const name of ['Cy', 'Di']) await table.act(name, { type: 'leave' });
  expect([...rewards, String(table.see().options.rewards)]).toEqual(expected);
});

test('a game that is chosen later starts in the language of whoever opened the table, until the host picks another', async () => {
  const { act, see } = await sitDown({ game: 'borderlords', deps: { games }, isStarted: false, language: 'es' });
  const langAfter = async (game, options) => {
    await act('Ada', { type: 'choose', game, options });
    return see().options.lang;
  };
  expect(await langAfter('borrowed-blueprint')).toBe('es');
  expect(await langAfter('borrowed-blueprint', { ...see().options, lang: 'en' })).toBe('en');
  expect(await langAfter('blueprints')).toBeUndefined();
  expect(await langAfter('borrowed-blueprint')).toBe('en');
});

test("a claim is offered to the owner and to the person's own device, but not to their TV", async () => {
  const { act, idOf, see, liveTable } = await sitDown({ names: ['Ada', 'Ben', 'Cy'] });
  await act('new phone', { type: 'claim', person: idOf('Ben') });
  const claim = see('new phone').person;
  expect(['Ada', 'Ben', 'Cy', 'new phone'].map((key) => see(key).mayAdmit)).toEqual([[claim], [claim], [], []]);
  const onTv = (key) => tableView(liveTable.table, { key, isTv: true }, { id: '', code: null, connected: new Set() });
  expect(['Ada', 'Ben'].map((key) => onTv(key).mayAdmit)).toEqual([[claim], []]);
});

test('who plays next is told by the names that people have now', async () => {
  const { act, finish, idOf, see } = await sitDown();
  await finish();
  await act('Ben', { type: 'rename', person: idOf('Ben'), name: 'Zed' });
  expect(see().seats.map(({ name }) => name)).toEqual(['Ada', 'Ben']);
  expect(see().nextNames).toEqual(['Ada', 'Zed']);
});

test('nobody stands in for an owner who reads along', async () => {
  const { liveTable, time, see } = await sitDown({ names: ['Ben', 'Cy'], readAlong: true });
  liveTable.attend(new Set(['Ada', 'Ben', 'Cy']));
  await time.pass(0);
  liveTable.attend(new Set(['Ben', 'Cy']));
  await time.pass(600);
  expect([see('Ben').isHost, see('Cy').isHost]).toEqual([false, false]);
});
