import { expect, test } from 'vitest';
import { resultLines } from '../index.ts';
import { crowdOf } from '../testing/crowd.ts';
import { guess } from '../testing/guess.ts';
import { codeOf } from '../testing/sit-down.ts';

const START = { type: 'start' };
const sharpest = {
  id: 'sharpest',
  best: 'most',
  read: (state) => guess.result(state).scores.map((value, seat) => ({ seats: [seat], value })),
};
const other = { ...guess, id: 'other', feats: [sharpest] };
const PLAYLIST = [{ game: 'other' }, { game: 'guess', options: { seconds: 45 } }];

async function evening(people, games = PLAYLIST) {
  const table = await crowdOf(people, { isStarted: false, deps: { games: [guess, other] } });
  const plan = (games, more) => table.act('Ada', { type: 'plan', games, ...more });
  await plan(games);
  const rows = (...keys) => table.see().evening.standings.map((row) => keys.map((key) => `${row[key]}`).join(' '));
  return { ...table, plan, rows };
}

test('a playlist is played in order, with one start for each game, and outlasts a restart', async () => {
  const { act, see, playHeat, process } = await evening(5);
  expect(see()).toMatchObject({ game: 'other', isNextGameNew: true, evening: { playlist: PLAYLIST } });
  await act('Ada', START);
  await playHeat('Ada');
  expect(see()).toMatchObject({ game: 'other', nextGame: 'guess', evening: { isOver: false, honours: [] } });
  expect((await process()).see().evening).toEqual(see().evening);
  await act('Ada', START);
  expect(see()).toMatchObject({ game: 'guess', playedOptions: { seconds: 45 }, evening: { isOver: false } });
  await playHeat();
  expect(see().evening).toMatchObject({
    isOver: true,
    heats: [
      { game: 'other', matches: [1, 2] },
      { game: 'guess', matches: [3, 4] },
    ],
    honours: [{ game: 'other', feat: 'sharpest', value: 1, holders: [{ name: 'Ada', match: 1 }] }],
  });
});

test('a playlist splits the table, so that nobody sits the evening out', async () => {
  const { act, see } = await crowdOf(4, { isStarted: false, split: false });
  await act('Eve', { type: 'join', name: 'Eve' });
  await act('Ada', { type: 'plan', games: [{ game: 'guess' }] });
  expect(see().nextMatches).toHaveLength(2);
});

test('standings share places, and say who has moved and who missed a heat', async () => {
  const { act, playHeat, rows } = await evening(4);
  await act('Ada', START);
  await playHeat('Ben');
  expect(rows('place', 'name', 'formerPlace')).toEqual(['1 Ben null', '2 Ada null', '2 Cy null', '2 Di null']);
  await act('Ben', { type: 'watch' });
  await act('Ada', START);
  await playHeat('Cy');
  expect(rows('place', 'name', 'formerPlace', 'gained', 'played')).toEqual([
    '1 Cy 2 100 2',
    '2 Ben 1 0 1',
    '3 Ada 2 25 2',
    '3 Di 2 25 2',
  ]);
});

test('a fresh evening counts no earlier game, and the table still does', async () => {
  const { act, see, plan, playHeat, rows } = await evening(2, null);
  await act('Ada', START);
  await playHeat('Ben');
  await plan(PLAYLIST, { fresh: true });
  await act('Ada', START);
  await playHeat('Ada');
  expect(rows('name', 'points')).toEqual(['Ada 100', 'Ben 0']);
  expect(see().standings.map(({ points }) => points)).toEqual([100, 100]);
});

test('an evening can be ended at any time, carried on, and followed by another', async () => {
  const { act, see, plan, playHeat, rows, liveTable } = await evening(2);
  await plan([]);
  expect(see().evening).toMatchObject({ isOver: false, playlist: null });
  await act('Ada', START);
  await playHeat('Ben');
  await plan([]);
  await act('Ada', { type: 'reopen' });
  expect(see().evening.isOver).toBe(true);
  await plan([{ game: 'guess' }]);
  await act('Ada', START);
  await playHeat('Ben');
  expect([see().evening.isOver, ...rows('name', 'points')]).toEqual([true, 'Ben 200', 'Ada 0']);
  await act('Ada', START);
  expect(see().evening).toMatchObject({ isOver: false, playlist: null, standings: [] });
  expect(resultLines(liveTable.table, null)).toMatchObject([
    { number: 1, heat: 1, game: 'other', names: ['Ada', 'Ben'], scores: [0, 1], winners: [1], over: true },
    { number: 2, heat: 2, game: 'guess' },
  ]);
});

test("a game that is chosen in the lobby takes the next one's place", async () => {
  const { act, see } = await evening(2);
  await act('Ada', { type: 'choose', game: 'guess', options: { seconds: 9 } });
  expect(see().evening.playlist).toMatchObject([{ game: 'guess', options: { seconds: 9 } }, PLAYLIST[1]]);
});

test("a bad playlist is refused by its game's number, and only the owner plans", async () => {
  const { act, see, plan } = await evening(2);
  await expect(plan([PLAYLIST[0], { game: 'guess', options: { seconds: 'long' } }])).rejects.toThrow(
    /^game 2: .*seconds/i,
  );
  expect(await codeOf(plan([{ game: 'chess' }]))).toBe('unknown-game');
  expect(await codeOf(act('Ben', { type: 'plan', games: null }))).toBe('host-only');
  expect(see().evening.playlist).toEqual(PLAYLIST);
});

test.each([
  ['is shared by three', ['Ada', 'Ben', 'Eve'], 3],
  ['singles nobody out', ['Ada', 'Ben', 'Di', 'Eve'], undefined],
])('a feat that %s', async (_, winners, holders) => {
  const { act, see, playHeat } = await evening(5, [{ game: 'other' }]);
  await act('Ada', START);
  await playHeat(...winners);
  expect(see().evening.honours[0]?.holders.length).toBe(holders);
});

test("a feat is not somebody's if a bot had a hand in their game", async () => {
  const { act, move, see, plan, rows, time } = await evening(2, [{ game: 'other' }, ...PLAYLIST]);
  await act('Ada', START);
  for (const name of ['Ada', 'Ben']) await move(name, { type: 'hide', number: 2 });
  for (const _ of ['first', 'second']) {
    const { name } = see().seats[see().waitingFor[0]];
    await move(name, { type: 'guess', number: name === 'Ben' ? 2 : 3 });
  }
  await act('Ada', { type: 'set-bot', person: 2, level: 'random' });
  await act('Ada', { type: 'go-on', phase: see().phase });
  await time.pass(1);
  for (const _ of ['once', 'twice']) await plan([]);
  expect(rows('name', 'points')).toEqual(['Ben 100', 'Ada 0']);
  expect(see().evening).toMatchObject({ isOver: true, honours: [], unplayed: PLAYLIST });
});
