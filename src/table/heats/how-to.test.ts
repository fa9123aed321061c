import { expect, test } from 'vitest';
import { crowdOf } from '../testing/crowd.ts';
import { codeOf } from '../testing/sit-down.ts';

const HOW_TO = { type: 'start', howTo: true };

async function watching(people) {
  const table = await crowdOf(people, { isStarted: false, options: { seconds: 30 } });
  await table.act('Ada', HOW_TO);
  return { ...table, done: (name) => table.act(name, { type: 'seen', phase: table.see().phase }) };
}

test('the heat starts as the how-to ends, with its whole clock and with those who came meanwhile', async () => {
  const { act, see, time } = await watching(4);
  await time.pass(39);
  await act('Ada', HOW_TO);
  await act('Eve', { type: 'join', name: 'Eve' });
  expect(see().status).toBe('lobby');
  await time.pass(1);
  expect(see()).toMatchObject({ howTo: null, matches: [{}, {}], deadline: time.now() + 30_000, isNextGameNew: false });
});

test('it ends when all who are here have finished with it', async () => {
  const { see, done, goAway } = await watching(3);
  goAway('Cy');
  await done('Ada');
  await done('Ada');
  expect(see().howTo.seen).toEqual([1]);
  await done('Ben');
  expect(see().status).toBe('playing');
});

test.each([
  ['start', 'playing'],
  ['reopen', 'lobby'],
])("the host's %s ends it", async (type, status) => {
  const { act, see, time } = await watching(2);
  await act('Ada', { type });
  await time.pass(41);
  expect(see()).toMatchObject({ howTo: null, status });
});

test('a heat that could not start gets none, and one that no longer can leaves the lobby open', async () => {
  const { act, see, time, faults } = await watching(2);
  await act('Ben', { type: 'leave' });
  await time.pass(40);
  expect([see().status, see().howTo, faults]).toEqual(['lobby', null, []]);
  expect(await codeOf(act('Ada', HOW_TO))).toBe('player-count');
});

test('nothing starts by itself after the server has been down', async () => {
  const { liveTable, process, time } = await watching(2);
  await liveTable.stop();
  await time.pass(3600);
  const { see } = await process();
  await time.pass(1);
  expect(see()).toMatchObject({ status: 'lobby', howTo: null });
});
