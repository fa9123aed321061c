import { expect, test } from 'vitest';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

const options = { seconds: 60 };

test('the bell plays each draft', async () => {
  const { draft, time, see } = await sitDown({ options });
  await draft('Ada', hide(3));
  await time.pass(59);
  expect(see().view.stage).toBe('hide');
  await time.pass(1);
  expect(see('Ada').view).toMatchObject({ stage: 'guess', mine: 3 });
});

test('a reveal does not eat into the clock', async () => {
  const { time, see } = await sitDown({ options: { ...options, revealSeconds: 8 } });
  expect(see()).toMatchObject({ opensAt: time.now() + 8000, deadline: time.now() + 68_000 });
});

test('the clock starts early once everyone has seen the reveal', async () => {
  const { time, see, act } = await sitDown({ options: { ...options, revealSeconds: 8 } });
  await act('Ada', { type: 'seen', phase: see().phase });
  expect(see().deadline).toBe(time.now() + 68_000);
  await time.pass(2);
  await act('Ben', { type: 'seen', phase: see().phase });
  expect(see().deadline).toBe(time.now() + 60_000);
});

test('a pause holds the time left, over a restart, and the bell rings once', async () => {
  const { time, act, move, liveTable, process } = await sitDown({ options });
  await time.pass(40);
  await act('Ada', { type: 'pause' });
  expect(await codeOf(move('Ben', hide(1)))).toBe('paused');
  await liveTable.stop();
  await time.pass(600);

  const restarted = await process();
  expect(restarted.see()).toMatchObject({ deadline: null, paused: { secondsLeft: 20 } });
  await restarted.act('Ada', { type: 'resume' });
  expect(restarted.see().deadline).toBe(time.now() + 20_000);
  await time.pass(20);
  expect(restarted.see().phase).toBe('1:guess.0');
});

test.each([
  ['well before the bell', 10, 7, 60 + 7],
  ['and back just before the bell', 50, 4, 54 + 20],
  ['and back just after it', 50, 11, 61 + 20],
  ['for an hour', 10, 3600, 60 + 3600],
])('a server that is down %s gives that time back, once', async (_, stopsAt, seconds, deadline) => {
  const { time, liveTable, process } = await sitDown({ options });
  const started = time.now();
  await time.pass(stopsAt);
  await liveTable.stop();
  await time.pass(seconds);
  const outage = { from: started + stopsAt * 1000, to: time.now() };
  for (const _ of ['the first process', 'another']) {
    const restarted = await process(undefined, outage);
    await time.pass(1);
    expect(restarted.see()).toMatchObject({ phase: '1:hide', deadline: started + deadline * 1000 });
  }
});

test('a bell that is found long overdue, with no outage known, gives players time to come back', async () => {
  const { time, liveTable, process } = await sitDown({ options });
  await liveTable.stop();
  await time.pass(600);
  const restarted = await process();
  await time.pass(0);
  expect(restarted.see()).toMatchObject({ phase: '1:hide', deadline: time.now() + 20_000 });
});

test('going on does not cancel a pause', async () => {
  const { act, see } = await sitDown({ options });
  await act('Ada', { type: 'pause' });
  expect(await codeOf(act('Ada', { type: 'go-on', phase: see().phase }))).toBe('paused');
  expect(see()).toMatchObject({ phase: '1:hide', paused: { secondsLeft: 60 } });
});

test('the host adds time to one phase, and to no other', async () => {
  const { time, act, see } = await sitDown({ options });
  const { phase } = see();
  await act('Ada', { type: 'add-time', phase, seconds: 30 });
  expect(see().deadline).toBe(time.now() + 90_000);
  await time.pass(90);
  expect(await codeOf(act('Ada', { type: 'add-time', phase, seconds: 30 }))).toBe('late');
});

test('a table without clocks has no deadline', async () => {
  const { see } = await sitDown({ options, clocks: false });
  expect(see().deadline).toBeNull();
});
