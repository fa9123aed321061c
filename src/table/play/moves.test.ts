import { describe, expect, test } from 'vitest';
import { finishedMatch, USUAL_LIMITS } from '../index.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';
import { hintQuestion } from './bots.ts';

const recordOf = (table, number) => finishedMatch(table, null, number).record;

async function atWaving(setting) {
  const table = await sitDown(setting);
  while (table.see().view.stage !== 'wave') await table.act('Ada', { type: 'go-on', phase: table.see().phase });
  return table;
}

describe('a sealed phase', () => {
  test('tells others that a seat has locked in, and nothing more', async () => {
    const { move, see } = await sitDown();
    const before = see('Ben');
    await move('Ada', hide(3));
    expect(see('Ben')).toEqual({ ...before, waitingFor: [1], ready: [0] });
    expect(see('Ada').draft).toEqual(hide(3));
  });

  test('lets a seat unlock and change its move until the last locks in', async () => {
    const { move, see } = await sitDown();
    await move('Ada', hide(3));
    expect(await codeOf(move('Ada', hide(2)))).toBe('locked-in');
    await move('Ada', { type: 'unlock' });
    await move('Ada', hide(2));
    await move('Ben', hide(1));
    expect(see('Ada').view).toMatchObject({ stage: 'guess', mine: 2 });
  });

  test('counts four moves that arrive together, once each', async () => {
    const names = ['Ada', 'Ben', 'Cy', 'Di'];
    const { move, liveTable } = await sitDown({ names });
    await Promise.all(names.map((name) => move(name, hide(2))));
    expect(liveTable.table.heat[0].events.filter(({ type }) => type === 'hide')).toHaveLength(4);
  });
});

test.each([
  ['malformed', 'Ada', { type: 'hide', number: 9 }, {}, 'malformed'],
  ['not a move at all', 'Ada', null, {}, 'malformed'],
  ['made in the name of another seat', 'Ada', { by: 1, ...hide(1) }, {}, 'malformed'],
  ['illegal', 'Ada', { type: 'guess', number: 1 }, {}, 'not-now'],
  ['late', 'Ada', hide(1), { phase: '1:lobby' }, 'late'],
  ['from a stranger', 'Zed', hide(1), {}, 'not-seated'],
  ['a "ready" where a move is due', 'Ada', { type: 'ready' }, {}, 'not-now'],
  ['an unlock with nothing locked', 'Ada', { type: 'unlock' }, {}, 'not-locked'],
])('a move that is %s is refused and stores nothing', async (_, key, bad, more, code) => {
  const { move, stored } = await sitDown();
  const before = [...stored];
  expect(await codeOf(move(key, bad, more))).toBe(code);
  expect(stored).toEqual(before);
});

test('a move out of turn names whom the table waits for', async () => {
  const { move, act, see } = await sitDown();
  await act('Ada', { type: 'go-on', phase: see().phase });
  const [awaited, other] = see().waitingFor[0] === 0 ? ['Ada', 'Ben'] : ['Ben', 'Ada'];
  await expect(move(other, { type: 'guess', number: 1 })).rejects.toThrow(`waiting for ${awaited}`);
});

test('an id sent again changes nothing, even in a later phase, and is refused for another move', async () => {
  const { move, see, stored } = await sitDown();
  const { phase } = see();
  await move('Ada', hide(3), { id: 'same' });
  await move('Ben', hide(3), { id: 'same' });
  const before = [...stored];
  expect(await codeOf(move('Ada', { number: 3, type: 'hide' }, { id: 'same', phase }))).toBe('accepted');
  expect(await codeOf(move('Ada', hide(1), { id: 'same', phase }))).toBe('id-reused');
  expect(stored).toEqual(before);
});

test("a move for the last game's phase does not land in the rematch", async () => {
  const { move, act, see, finish } = await sitDown();
  const { phase } = see();
  await finish();
  await act('Ada', { type: 'start' });
  expect(await codeOf(move('Ada', hide(1), { phase }))).toBe('late');
});

describe('a draft', () => {
  test('is seen by its own seat alone', async () => {
    const { draft, see } = await sitDown();
    const before = [see('Ben'), see()];
    await draft('Ada', hide(3));
    expect([see('Ben'), see()]).toEqual(before);
    expect(see('Ada').draft).toEqual(hide(3));
  });

  test('is refused now if the bell could not play it', async () => {
    const { draft } = await sitDown();
    expect(await codeOf(draft('Ada', { type: 'guess', number: 1 }))).toBe('not-now');
  });
});

describe('an open phase', () => {
  test('ends when all are ready, and a move by hand takes "ready" back', async () => {
    const { move, see } = await atWaving();
    await move('Ada', { type: 'ready' });
    await move('Ada', { type: 'wave' });
    await move('Ben', { type: 'ready' });
    expect(see().waitingFor).toEqual([0]);
    await move('Ada', { type: 'ready' });
    expect(see().status).toBe('over');
  });

  test("records a helper's move as the lender's, until the loan is taken back", async () => {
    const { move, act, see } = await atWaving({ names: ['Ada', 'Ben', 'Cy'] });
    await act('Ada', { type: 'lend', to: 1 });
    expect([see('Ben').loan, see('Cy').loan]).toEqual([{ from: 0, to: 1 }, null]);
    await move('Ben', { type: 'wave' });
    await act('Ada', { type: 'lend', to: null });
    await move('Ben', { type: 'wave' });
    expect(see().view.waves).toEqual([0, 1]);
  });

  test('can still end when the game has reached its limit of events', async () => {
    const { move, see } = await atWaving({ deps: { limits: { ...USUAL_LIMITS, eventsPerGame: 9 } } });
    await move('Ada', { type: 'wave' });
    expect(await codeOf(move('Ada', { type: 'wave' }))).toBe('too-many-events');
    await move('Ada', { type: 'ready' });
    await move('Ben', { type: 'ready' });
    expect(see().status).toBe('over');
  });
});

test('a record opens only when its game is over', async () => {
  const { liveTable, finish, act } = await sitDown();
  expect(() => recordOf(liveTable.table)).toThrow('when the game is over');
  await finish();
  await act('Ada', { type: 'start' });
  expect(() => recordOf(liveTable.table)).toThrow('when the game is over');
  expect(recordOf(liveTable.table, 1)).toMatchObject({
    format: 1,
    players: ['Ada', 'Ben'],
    options: { seconds: null },
  });
});

test.each([
  [true, 'accepted'],
  [false, 'no-hints'],
])('with hints %s, asking for one is %s', async (hints, code) => {
  const { liveTable } = await sitDown({ hints });
  expect(await codeOf(liveTable.submit((step) => hintQuestion(step, 'Ada')))).toBe(code);
});
