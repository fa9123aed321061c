import { expect, test } from 'vitest';
import { borrowedBlueprint } from '../../games/borrowed-blueprint/game.ts';
import { catchUpFor } from '../index.ts';
import { guess } from '../testing/guess.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

const HOUR = 3600;
const sitSlowly = (more) => sitDown({ slowHours: 72, options: { seconds: 30 }, ...more });
const lapsesOf = (table) =>
  table.see().news.flatMap(({ kind, name }) => (/^lapsed/.test(kind) ? `${name} ${kind}` : []));
const storyOf = (table, key) => catchUpFor(table.liveTable.table, key);

test("a move may take the table's hours, whatever the game's own clock says", async () => {
  const table = await sitSlowly();
  expect(table.see().deadline).toBe(table.time.now() + 72 * HOUR * 1000);
  await table.time.pass(72 * HOUR - 1);
  expect(table.see()).toMatchObject({ phase: '1:hide', waitingFor: [0, 1] });
});

test('a missed deadline plays the draft, or else a bot moves, and the table is told', async () => {
  const bots = [
    { level: 'medium', play: (view, _, random) => (view.stage === 'hide' ? hide(2) : guess.randomMove(view, random)) },
  ];
  const table = await sitSlowly({ names: ['Ada', 'Ben', 'Cy'], deps: { games: [{ ...guess, bots }] } });
  await table.draft('Ada', hide(3));
  await table.move('Cy', hide(1));
  await table.time.pass(72 * HOUR + 5);

  expect(['Ada', 'Ben', 'Cy'].map((key) => table.see(key).view.mine)).toEqual([3, 2, 1]);
  expect(lapsesOf(table)).toEqual(['Ada lapsed-draft', 'Ben lapsed-bot']);
  expect(table.see().seats.map(({ bot }) => bot)).toEqual([null, null, null]);
  await table.time.pass(71 * HOUR);
  expect(table.see().phase, 'the next move has its own three days').toBe('1:guess.0');
});

test('a game that everybody has forgotten plays itself out, in phases of every mode', async () => {
  const table = await sitSlowly();
  await table.time.pass(4 * 72 * HOUR + 60);
  expect(table.see().result.over).toBe(true);
  expect(lapsesOf(table)).toHaveLength(6);
  expect(table.see().lapses.filter(({ seat }) => seat === 0)).toHaveLength(3);
  expect(table.faults).toEqual([]);
});

test('a bot that has nothing to do for somebody holds nothing up', async () => {
  const bots = [
    { level: 'medium', play: (view, _, random) => (view.stage === 'wave' ? null : guess.randomMove(view, random)) },
  ];
  const table = await sitSlowly({ deps: { games: [{ ...guess, bots }] } });
  await table.time.pass(4 * 72 * HOUR + 120);
  expect(table.see().result.over).toBe(true);
});

test('nobody is stood in for, replaced or left out for being offline', async () => {
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo'];
  const table = await sitSlowly({ names, split: true });
  table.liveTable.attend(new Set(names));
  await table.time.pass(1);
  table.liveTable.attend(new Set(names.slice(1)));
  await table.time.pass(HOUR);
  expect(table.see().players.filter(({ isHost }) => isHost)).toMatchObject([{ name: 'Ada', bot: null }]);
  await table.act('Ada', { type: 'end' });
  expect(table.see().nextNames.toSorted()).toEqual(names);
});

test('an owner who has said that they are leaving is stood in for', async () => {
  const table = await sitSlowly();
  await table.act('Ada', { type: 'leave' });
  table.liveTable.attend(new Set(['Ben']));
  await table.time.pass(31);
  expect(table.see('Ben').isHost).toBe(true);
});

test('no how-to holds up the start', async () => {
  const table = await sitSlowly({ isStarted: false });
  await table.act('Ada', { type: 'start', howTo: true });
  expect(table.see()).toMatchObject({ status: 'playing', howTo: null });
});

test('a game can turn slow part-way, and back', async () => {
  const table = await sitDown({ options: { seconds: 30 } });
  await table.act('Ada', { type: 'configure', slowHours: 24 });
  await table.time.pass(HOUR);
  expect(table.see().deadline).toBe(table.time.now() + 23 * HOUR * 1000);
  expect(storyOf(table, 'Ben').moments).toEqual([]);
  await table.act('Ada', { type: 'configure', slowHours: null });
  expect(table.see().deadline).toBe(table.time.now() + 30_000);
});

test('a game that needs its players there is refused by every way in', async () => {
  const deps = { games: [guess, borrowedBlueprint] };
  const game = borrowedBlueprint.id;
  const slow = await sitSlowly({ deps, isStarted: false });
  const planned = await sitDown({ deps, isStarted: false });
  await planned.act('Ada', { type: 'plan', games: [{ game: 'guess' }, { game }] });
  const chosen = await sitDown({ deps, game });
  const tries = [
    sitSlowly({ deps, game, options: {} }),
    slow.act('Ada', { type: 'choose', game }),
    slow.act('Ada', { type: 'plan', games: [{ game: 'guess' }, { game }] }),
    planned.act('Ada', { type: 'configure', slowHours: 24 }),
    chosen.act('Ada', { type: 'configure', slowHours: 24 }),
  ];
  expect(await Promise.all(tries.map(codeOf))).toEqual(tries.map(() => 'needs-presence'));
});

test('a game can be finished slowly, and the rest of its evening waits until the table plays live again', async () => {
  const table = await sitDown({ deps: { games: [guess, borrowedBlueprint] } });
  const game = borrowedBlueprint.id;
  await table.act('Ada', { type: 'plan', games: [{ game }] });
  await table.act('Ada', { type: 'configure', slowHours: 24 });
  expect(table.see().deadline).toBe(table.time.now() + 24 * HOUR * 1000);
  await table.time.pass(4 * 24 * HOUR + 60);

  expect(await codeOf(table.act('Ada', { type: 'start' }))).toBe('needs-presence');
  expect(table.see()).toMatchObject({ status: 'over', evening: { playlist: [{ game }] } });
  await table.act('Ada', { type: 'configure', slowHours: null });
  await table.act('Ada', { type: 'start' });
  expect(table.see()).toMatchObject({ status: 'playing', game });
});

test('a seat is told what it has missed, in its own views, until it has seen it', async () => {
  const table = await sitSlowly({ options: { revealSeconds: 10 } });
  expect(storyOf(table, 'Ben')).toMatchObject({ isFirstLook: true, isNewGame: true, moments: [{ hasReveal: true }] });
  await table.move('Ben', hide(2));
  await table.move('Ada', hide(3));
  const [guesser] = table.see().waitingFor;
  await table.time.pass(72 * HOUR + 5);

  const { from, moments, isFirstLook } = storyOf(table, 'Ben');
  expect({ from, isFirstLook }).toMatchObject({ from: { stage: 'hide' }, isFirstLook: false });
  expect(moments).toMatchObject([
    { view: { mine: 2, hidden: null, guesses: [] }, lapses: [] },
    { view: table.see('Ben').view, lapses: [{ seat: guesser, played: 'bot' }] },
  ]);
  await table.act('Ben', { type: 'seen', phase: table.see().phase });
  expect(storyOf(table, 'Ben').moments).toEqual([]);
  expect(storyOf(table, 'Ada').moments).toHaveLength(2);
  expect(() => storyOf(table, 'a stranger')).toThrow('no seat');
});
