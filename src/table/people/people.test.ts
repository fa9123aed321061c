import { describe, expect, test } from 'vitest';
import { guess } from '../testing/guess.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

const lobby = (setting) => sitDown({ isStarted: false, ...setting });
const namesOf = (people) => people.map(({ name }) => name);

test('six people join four seats at once, and one of them twice', async () => {
  const { act, see } = await lobby({ names: [] });
  const joining = ['Ada', 'Ben', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];
  const answers = await Promise.all(joining.map((name) => codeOf(act(name, { type: 'sit', name }))));
  expect(answers.slice(-2)).toEqual(['full', 'full']);
  expect([namesOf(see().seats), see().guests]).toEqual([['Ada', 'Ben', 'Cy', 'Di'], []]);
});

test.each([
  ['ada ', 'name-taken'],
  ['Ａｄａ', 'name-taken'],
  ['A\u200bda', 'name-taken'],
  ['abacus', 'name-taken'],
  ['  \u200b ', 'bad-name'],
  ['x'.repeat(33), 'bad-name'],
  ['Adam', 'accepted'],
])('beside Ada and a bot, the name %j is %s', async (name, code) => {
  const { act } = await lobby({ names: ['Ada'] });
  await act('Ada', { type: 'add-bot' });
  expect(await codeOf(act('new', { type: 'sit', name }))).toBe(code);
});

test('a name keeps its markup as text, and loses control characters', async () => {
  const { act, see } = await lobby({ names: [] });
  await act('new', { type: 'sit', name: ' <b>Jo\u0000\n\u202eSo</b> ' });
  expect(namesOf(see().seats)).toEqual(['<b>Jo So</b>']);
});

test.each([
  { type: 'start' },
  { type: 'add-bot' },
  { type: 'choose', game: 'guess' },
  { type: 'configure', locked: true },
  { type: 'arrange', people: [2, 1] },
  { type: 'rename', person: 1, name: 'Fool' },
  { type: 'remove', person: 1 },
  { type: 'set-bot', person: 1, level: 'random' },
  { type: 'pass-host', person: 2 },
  { type: 'pause' },
  { type: 'end' },
])('only the host may $type', async (action) => {
  const { act } = await lobby();
  expect(await codeOf(act('Ben', action))).toBe('host-only');
});

test('a locked table lets nobody new in', async () => {
  const { act } = await lobby();
  await act('Ada', { type: 'configure', locked: true });
  expect(await codeOf(act('Cy', { type: 'sit', name: 'Cy' }))).toBe('locked');
  expect(await codeOf(act('Cy', { type: 'queue', name: 'Cy' }))).toBe('locked');
});

test('the host reorders seats, and whoever is left out watches', async () => {
  const { act, see, idOf } = await lobby({ names: ['Ada', 'Ben', 'Cy'] });
  await act('Ada', { type: 'arrange', people: [idOf('Cy'), idOf('Ada')] });
  expect([namesOf(see().seats), namesOf(see().guests), see('Ada').seat]).toEqual([['Cy', 'Ada'], ['Ben'], 1]);
});

test("a latecomer watches with the audience's view, and sits at the rematch", async () => {
  const { act, see, finish } = await sitDown();
  expect(await codeOf(act('Cy', { type: 'sit', name: 'Cy' }))).toBe('started');
  await act('Cy', { type: 'queue', name: 'Cy' });
  expect(see('Cy').view).toEqual(see().view);
  await finish();
  await act('Ada', { type: 'start' });
  expect(see('Cy')).toMatchObject({
    seat: 2,
    gameNumber: 2,
    seats: [{ name: 'Ada' }, { name: 'Ben' }, { name: 'Cy' }],
  });
});

test('options hold over rematches, and over a change of game and back', async () => {
  const deps = { games: [guess, { ...guess, id: 'other' }] };
  const { act, see, finish, time } = await sitDown({ deps, options: { seconds: 30 } });
  await finish();
  await act('Ada', { type: 'start' });
  await finish();
  await act('Ada', { type: 'choose', game: 'other' });
  expect(see().options.seconds).toBeNull();
  await act('Ada', { type: 'choose', game: 'guess' });
  await act('Ada', { type: 'start' });
  expect(see().deadline).toBe(time.now() + 30_000);
});

describe('during a game', () => {
  test('a seat goes to a bot, and its player takes it back', async () => {
    const { act, move, see, idOf, time } = await sitDown();
    await act('Ada', { type: 'set-bot', person: idOf('Ben'), level: 'random' });
    expect(await codeOf(move('Ben', hide(1)))).toBe('bot-playing');
    await act('Ben', { type: 'set-bot', person: idOf('Ben'), level: null });
    await time.pass(10);
    expect(see().ready).toEqual([]);
    expect(await codeOf(move('Ben', hide(1)))).toBe('accepted');
  });

  test('a bot plays on for somebody who is removed, and their token ends', async () => {
    const { act, see, idOf, time } = await sitDown();
    await act('Ada', { type: 'remove', person: idOf('Ben') });
    await time.pass(2);
    expect(see('Ben')).toMatchObject({ seat: null, ready: [1] });
  });

  test('a seat goes to a newcomer with its draft, and back', async () => {
    const { act, draft, see, idOf } = await sitDown();
    await draft('Ben', hide(3));
    await act('Cy', { type: 'queue', name: 'Cy' });
    await act('Ada', { type: 'hand-over', person: idOf('Ben'), guest: idOf('Cy') });
    expect([see('Cy').draft, see('Ben').draft]).toEqual([hide(3), null]);
    await act('Ada', { type: 'hand-over', person: idOf('Cy'), guest: idOf('Ben') });
    expect(see('Ben').seat).toBe(1);
  });

  test.each([
    ['Ada', 'accepted', 1],
    ['Ben', 'accepted', 1],
    ['Cy', 'host-only', null],
    ['new phone', 'host-only', null],
  ])("a claim to Ben's seat, admitted by %s, is %s", async (admitter, code, seat) => {
    const { act, see, idOf } = await sitDown({ names: ['Ada', 'Ben', 'Cy'] });
    await act('new phone', { type: 'claim', person: idOf('Ben') });
    expect(await codeOf(act(admitter, { type: 'admit', guest: idOf('Ben') }))).toBe(code);
    expect([see('new phone').seat, see('Ben').seat]).toEqual([seat, seat === null ? 1 : null]);
  });

  test('the host ends it with no winner, and the record opens', async () => {
    const { act, see } = await sitDown();
    await act('Ada', { type: 'end' });
    expect(see()).toMatchObject({ status: 'over', result: { over: false, winners: [] } });
  });
});

describe('chat', () => {
  const hello = { type: 'chat', text: 'Hello' };

  test('is closed while the game could be given away, and when the host says so', async () => {
    const { act, see } = await sitDown();
    expect(await codeOf(act('Ben', hello))).toBe('chat-closed');
    await act('Ada', { type: 'go-on', phase: see().phase });
    await act('Ben', hello);
    await act('Ada', { type: 'configure', chat: false });
    expect(await codeOf(act('Ben', hello))).toBe('chat-closed');
    expect(see().chat).toEqual([{ number: 1, name: 'Ben', text: 'Hello', isOwner: false }]);
  });

  test('gives no voice to a stranger, nor to a device that merely claims a name', async () => {
    const { act, idOf } = await lobby();
    await act('impostor', { type: 'claim', person: idOf('Ben') });
    expect([await codeOf(act('stranger', hello)), await codeOf(act('impostor', hello))]).toEqual([
      'not-seated',
      'not-seated',
    ]);
  });
});
