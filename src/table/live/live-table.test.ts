import { describe, expect, test } from 'vitest';
import { codeOf, hide, sitDown } from '../testing/sit-down.ts';

async function withBot(setting) {
  const table = await sitDown({ names: ['Ada'], isStarted: false, ...setting });
  await table.act('Ada', { type: 'add-bot' });
  await table.act('Ada', { type: 'start' });
  return table;
}

test('nobody is told of a step that could not be stored', async () => {
  const { log, process } = await sitDown();
  let changes = 0;
  const { move, see } = await process(() => changes++);
  log.append = () => Promise.reject(new Error('The disk is full.'));
  await expect(move('Ada', hide(1))).rejects.toThrow('full');
  expect([changes, see().ready]).toEqual([0, []]);
});

test('a log folds to the table that wrote it', async () => {
  const { act, finish, see, process } = await sitDown();
  await finish();
  await act('Ben', { type: 'chat', text: 'Again!' });
  await act('Ada', { type: 'start' });
  expect((await process()).see('Ben')).toEqual(see('Ben'));
});

test('a log from a newer version is refused', async () => {
  const { stored, process } = await sitDown();
  stored[0] = stored[0].replace('"format":2', '"format":3');
  expect(await codeOf(process())).toBe('newer-format');
});

describe('two processes on one log', () => {
  test('both count a move, whichever loses the race', async () => {
    const { move, process, liveTable, see } = await sitDown();
    const other = await process();
    await Promise.all([move('Ada', hide(1)), other.move('Ben', hide(2))]);
    await liveTable.refresh();
    expect(see().view.stage).toBe('guess');
  });

  test('do not refuse a move as late because one of them is behind', async () => {
    const { act, process, see } = await sitDown();
    const behind = await process();
    await act('Ada', { type: 'go-on', phase: see().phase });
    const mover = see().seats[see().waitingFor[0]].name;
    expect(await codeOf(behind.move(mover, { type: 'guess', number: 1 }, { phase: see().phase }))).toBe('accepted');
  });

  test('ring each bell once, and move each bot once', async () => {
    const { process, time, liveTable, faults } = await withBot({ options: { seconds: 10 } });
    await process();
    await time.pass(100);
    await liveTable.refresh();
    expect(liveTable.table.heat[0].events.map(({ type }) => type)).toEqual([
      'first',
      'hide',
      'hide',
      'guess',
      'guess',
      'bell',
    ]);
    expect(faults).toEqual([]);
  });
});

describe('a bot', () => {
  test('waits for the reveal, and then long enough for people to follow', async () => {
    const { time, see } = await withBot({ options: { revealSeconds: 5 } });
    await time.pass(6);
    expect(see().ready).toEqual([]);
    await time.pass(1);
    expect(see().ready).toEqual([1]);
  });

  test('is given its own view and no more', async () => {
    const questions = [];
    const think = async (question) => questions.push(question) && hide(2);
    const { time, move } = await withBot({ deps: { think } });
    await move('Ada', hide(3));
    await time.pass(1.2);
    expect(questions.map(({ view }) => view)).toEqual([
      { stage: 'hide', mine: null, guesses: [], waves: [], hidden: null },
    ]);
  });

  test.each([
    ['throws', () => Promise.reject(new Error('Out of memory.'))],
    ['plays an illegal move', async () => ({ type: 'wave' })],
    ['passes', async () => null],
  ])('that %s is tried three times, and then played for, and the table is told', async (_, think) => {
    const { time, see, faults } = await withBot({ deps: { think } });
    await time.pass(2);
    expect([see().ready, faults.length, see().news.at(-1).kind]).toEqual([[1], 3, 'bot-failed']);
  });

  test('that fails once plays its own move at the next try', async () => {
    const answers = [Promise.reject(new Error('The worker died.')), hide(3)];
    answers[0].catch(() => {});
    const { time, liveTable, see } = await withBot({ deps: { think: async () => answers.shift() } });
    await time.pass(2);
    expect([liveTable.table.heat[0].progress.drafts[1], see().news.at(-1).kind]).toEqual([hide(3), 'joined']);
  });

  test('whose move could not be stored is asked again, and does not play at random', async () => {
    const { time, log, liveTable } = await withBot({
      deps: { think: async () => hide(3), chance: () => ({ int: () => 0 }) },
    });
    const { append } = log;
    log.append = () => {
      log.append = append;
      return Promise.reject(new Error('The disk is full.'));
    };
    await time.pass(3);
    expect(liveTable.table.heat[0].progress.drafts[1]).toEqual(hide(3));
  });

  test('stands still during a pause', async () => {
    const { time, see, act } = await withBot();
    await act('Ada', { type: 'pause' });
    await time.pass(60);
    expect(see().ready).toEqual([]);
    await act('Ada', { type: 'resume' });
    await time.pass(2);
    expect(see().ready).toEqual([1]);
  });
});

describe('a host', () => {
  test.each([
    ['who vanishes is replaced', [['Ada', 'Ben'], ['Ben']], 'Ben'],
    ['who is back in time is not', [['Ada', 'Ben'], ['Ben'], ['Ada', 'Ben']], 'Ada'],
    ['who is back late is the host again', [['Ada', 'Ben'], ['Ben'], ['Ben'], ['Ada', 'Ben']], 'Ada'],
    ['that is a script, with no socket, is not', [['Ben']], 'Ada'],
  ])('%s', async (_, attendance, host) => {
    const { liveTable, time } = await sitDown();
    for (const keys of attendance) {
      liveTable.attend(new Set(keys));
      await time.pass(20);
    }
    await time.pass(60);
    expect(liveTable.table.standIn ?? liveTable.table.owner).toBe(host);
  });
});
