import { expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { games } from '../../entry/games.ts';
import { finishedMatch } from '../index.ts';
import { crowdOf, namesOf } from '../testing/crowd.ts';
import { guess } from '../testing/guess.ts';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

const START = { type: 'start' };

test.each(games.map((game) => [game.id, game]))('%s seats every number from 5 to 40', async (game, { players }) => {
  const { act, see, liveTable } = await sitDown({
    game,
    names: namesOf(4),
    split: true,
    isStarted: false,
    deps: { games },
  });
  for (const count of range(41).slice(5)) {
    await act(`P${count}`, { type: 'sit', name: `P${count}` });
    const promised = see().nextMatches;
    await act('Ada', START);
    const heat = see().matches.map(({ people }) => people);
    const sizes = heat.map(({ length }) => length);
    expect(heat).toEqual(promised);
    expect([heat.flat().length, new Set(heat.flat()).size]).toEqual([count, count]);
    expect(heat).toHaveLength(Math.ceil(count / players.max));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(players.min, Math.max(...sizes) - 1));
    await act('Ada', { type: 'end' });
    await act('Ada', { type: 'reopen' });
  }
  expect(await codeOf(act('late', { type: 'sit', name: 'Late' }))).toBe('full');
  await liveTable.stop();
});

test('a split seats those who wait, and its end gives the seats to those who came first', async () => {
  const { act, see } = await sitDown({ names: namesOf(4), isStarted: false });
  expect(await codeOf(act('Eve', { type: 'sit', name: 'Eve' }))).toBe('full');
  await act('Eve', { type: 'join', name: 'Eve' });
  expect(await codeOf(act('Ben', { type: 'configure', split: true }))).toBe('host-only');
  await act('Ada', { type: 'configure', split: true });
  expect(see()).toMatchObject({
    guests: [],
    seatLimit: 40,
    nextMatches: [
      [1, 2, 3],
      [4, 5],
    ],
  });
  await act('Ada', { type: 'configure', split: false });
  expect(see()).toMatchObject({ guests: [{ name: 'Eve' }], nextMatches: [[1, 2, 3, 4]] });
});

test('each match gets the options that suit its size', async () => {
  const { seeMatch, liveTable } = await crowdOf(5, { game: 'borderlords', suggests: true, deps: { games } });
  const [three, two] = [1, 2].map((number) => seeMatch(number).playedOptions.rewards);
  expect([three.length > 1, two]).toEqual([true, [1]]);
  await liveTable.stop();
});

test("the host's grouping is played, and holds for that heat alone", async () => {
  const { act, see, written, playHeat } = await crowdOf(6, { isStarted: false });
  const group = (...matches) => codeOf(act('Ada', { type: 'group', matches }));
  expect(await group([1], [2, 3, 4, 5, 6])).toBe('player-count');
  expect(await group([1, 2], [3, 4], [5, 6])).toBe('player-count');
  expect(await group([1, 2], [2, 3, 4])).toBe('malformed');
  expect(await group([1, 2], [3, 9])).toBe('no-such-person');
  expect(await group([1, 6], [2, 3, 4, 5])).toBe('accepted');
  await act('Ada', START);
  expect(written()).toBe('Ada P5 | Ben Cy Di Eve');
  await playHeat();
  expect([see().isGrouped, see().nextMatches.map(({ length }) => length)]).toEqual([false, [3, 3]]);
});

test('bots are spread over the matches', async () => {
  const { act, written } = await crowdOf(3, { isStarted: false });
  for (const _ of range(6)) await act('Ada', { type: 'add-bot' });
  expect(written()).toBe('Ada Abacus Lantern | Ben Quill Trowel | Cy Compass Thimble');
});

test("the host's grouping outlasts a change of game, and leaves no match to bots alone", async () => {
  const { act, written } = await crowdOf(7, { isStarted: false, deps: { games: [guess, { ...guess, id: 'other' }] } });
  await act('Ada', {
    type: 'group',
    matches: [
      [1, 2, 7],
      [3, 4, 5, 6],
    ],
  });
  await act('Ada', { type: 'choose', game: 'other' });
  expect(written()).toBe('Ada Ben P6 | Cy Di Eve P5');
  for (const _ of range(2)) await act('Ada', { type: 'add-bot' });
  expect(written()).toBe('Ada Ben P6 | Cy Di Eve Abacus | P5 Quill');
});

test('leaders meet', async () => {
  const { act, written, playHeat } = await crowdOf(6);
  await playHeat('Ben', 'Di', 'P5');
  await act('Ada', { type: 'configure', leadersMeet: true });
  expect(written()).toBe('Ben Di P5 | Ada Cy Eve');
});

test('a move, a pause and an ending stay in their own match', async () => {
  const { act, move, see, seeMatch, time } = await crowdOf(9, { options: { seconds: 30 } });
  const untouched = () => ({ ...seeMatch(1, 'Ben'), matches: null });
  const before = untouched();
  expect(await codeOf(move('Di', hide(1), { phase: before.phase }))).toBe('late');
  await move('Di', hide(1));
  await act('Ada', { type: 'pause', match: 2 });
  await act('Ada', { type: 'add-time', match: 3, seconds: 5 });
  await act('Ada', { type: 'end', match: 3 });
  expect(untouched()).toEqual(before);
  expect(see().matches.map(({ status }) => status)).toEqual(['playing', 'playing', 'over']);
  await time.pass(30);
  expect([1, 2].map((number) => seeMatch(number).phase)).toEqual(['1:guess.0', '2:hide']);
});

test('without a match, the host acts on the whole heat, and on no later one', async () => {
  const { act, see, seeMatch } = await crowdOf(5, { options: { seconds: 30 } });
  const both = (read) => [1, 2].map((number) => read(seeMatch(number)));
  await act('Ada', { type: 'add-time', heat: 1, seconds: 5 });
  await act('Ada', { type: 'pause' });
  expect(both(({ paused }) => paused.secondsLeft)).toEqual([35, 35]);
  await act('Ada', { type: 'resume' });
  expect(both(({ paused }) => paused)).toEqual([null, null]);
  await act('Ada', { type: 'end' });
  expect(see().status).toBe('over');
  await act('Ada', START);
  expect(see().matches.map(({ number }) => number)).toEqual([3, 4]);
  expect(await codeOf(act('Ada', { type: 'end', heat: 1 }))).toBe('late');
});

test('any match can be looked at, then and later, and only its own players see their secrets', async () => {
  const { act, move, see, seeMatch, playOut, liveTable } = await crowdOf(5);
  await playOut(1, 'Ada');
  await move('Di', hide(3));
  expect(see('Ada')).toMatchObject({ status: 'playing', match: 1, result: { winners: [0] } });
  expect(seeMatch(2, 'Ada')).toMatchObject({ match: 2, seat: null, draft: null, result: null, waitingFor: [1] });
  expect(seeMatch(2, 'Di')).toMatchObject({ seat: 0, draft: hide(3) });
  expect(finishedMatch(liveTable.table, 'Ben').number).toBe(1);
  expect(() => finishedMatch(liveTable.table, 'Di')).toThrow(/when the game is over/);
  await act('Ada', { type: 'end' });
  await act('Ada', { type: 'reopen' });
  expect(see()).toMatchObject({ match: null, matches: [{ number: 1 }, { number: 2 }] });
  expect(seeMatch(1, 'Ben')).toMatchObject({ seat: 1, view: { hidden: [2, 2, 2] }, result: { over: true } });
  expect(() => seeMatch(3)).toThrow('This table has finished 2 games.');
});

test('latecomers and leavers are dealt in and out by the next heat', async () => {
  const { act, see, playOut, time } = await crowdOf(5);
  await act('Flo', { type: 'join', name: 'Flo' });
  await playOut(1, 'Cy');
  await act('Cy', { type: 'leave' });
  await act('Eve', { type: 'leave' });
  expect(see('Eve')).toMatchObject({ match: 2, seat: null, keptSeat: 1 });
  await time.pass(5);
  await act('Ada', { type: 'end' });
  await act('Ada', START);
  expect(see().players.map(({ name }) => name)).toEqual(['Ada', 'Ben', 'Di', 'Flo']);
  expect(see().standings[0]).toMatchObject({ name: 'Cy', points: 100 });
});

test('when a whole match goes home, the host ends it: the next heat seats none of them, and their points stay', async () => {
  const { act, see, playHeat, playOut, goAway, time, written } = await crowdOf(9);
  await playHeat('Di');
  await act('Ada', START);
  const gone = see().matches.find(({ people }) => people.includes(4));
  const names = written([gone.people]).split(' ');
  for (const { number } of see().matches.filter((match) => match.number !== gone.number)) await playOut(number);
  goAway(...names);
  await time.pass(600);
  expect(see().matches.filter(({ status }) => status === 'playing')).toEqual([gone]);
  await act('Ada', { type: 'end', match: gone.number });
  await act('Ada', START);
  expect(see().guests.map(({ name }) => name)).toEqual(names);
  expect(see().players).toHaveLength(6);
  expect(see().standings.find(({ name }) => name === 'Di')).toMatchObject({ played: 1, points: 100 });
});

test('a bot plays for somebody who keeps a match waiting for a minute, and the next heat goes on without them', async () => {
  const { act, see, goAway, time } = await crowdOf(6);
  const botOf = (name) => see().players.find((player) => player.name === name).bot;
  goAway('Cy', 'Di');
  await time.pass(59);
  goAway('Di');
  await time.pass(1);
  expect([botOf('Cy'), botOf('Di')]).toEqual([null, 'random']);
  await act('Ada', { type: 'end' });
  expect(see().nextNames).not.toContain('Di');
});

test('a phone that sleeps after its match has ended is still dealt in', async () => {
  const { see, playHeat, goAway, time } = await crowdOf(6);
  await playHeat();
  goAway('Cy');
  await time.pass(600);
  expect(see().nextNames).toContain('Cy');
});

test.each([
  ['half the group has broken off', 6, ['Cy', 'Eve', 'P5'], []],
  ['the heat is paused', 6, ['Cy'], [{ type: 'pause' }]],
  ['there is only one match', 4, ['Cy'], []],
])('no bot takes a seat while %s', async (_, count, away, actions) => {
  const { act, see, goAway, time } = await crowdOf(count);
  for (const action of actions) await act('Ada', action);
  goAway(...away);
  await time.pass(600);
  expect(see().players.filter(({ bot }) => bot)).toEqual([]);
});
