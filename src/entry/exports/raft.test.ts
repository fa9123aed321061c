/** The example game has rules and screens, and no line about any of this. */
import { expect, test } from 'vitest';
import { games } from '../../../examples/raft/src/entry/games.ts';
import { raft } from '../../../examples/raft/src/game.ts';
import { experimentFindings, readPaper, runExperiment, withPaper } from '../../lab/index.ts';
import { experimentOf, figureOf, runHere } from '../../lab/testing/hands.ts';
import { sitDown } from '../../table/testing/sit-down.ts';

const DAY = 86_400;
const sitAtRaft = (more) => sitDown({ game: 'raft', options: { rounds: 1 }, deps: { games }, ...more });

test('Raft takes its turn in an evening with one of our games, on one set of standings', async () => {
  const names = ['Ada', 'Ben', 'Cy'];
  const { act, see, finish, faults } = await sitAtRaft({ names, isStarted: false });
  await act('Ada', { type: 'plan', games: ['raft', 'borderlords'].map((game) => ({ game, options: { rounds: 1 } })) });
  for (const _ of ['raft', 'borderlords']) {
    await act('Ada', { type: 'start' });
    await finish();
  }
  expect(see().evening).toMatchObject({
    isOver: true,
    heats: [{ game: 'raft' }, { game: 'borderlords' }],
    standings: names.map(() => ({ played: 2 })),
  });
  expect(faults).toEqual([]);
});

test('Raft can be played a move a day, and a bot moves for whoever forgets', async () => {
  const { see, move, time, faults } = await sitAtRaft({ slowHours: 24 });
  await time.pass(DAY - 60);
  await move('Ada', { type: 'load' });
  expect(see()).toMatchObject({ waitingFor: [1], deadline: time.now() + DAY * 1000 });
  await time.pass(DAY + 60);
  expect(see().result.over).toBe(true);
  expect(see().news).toContainEqual(expect.objectContaining({ kind: 'lapsed-bot', name: 'Ben' }));
  expect(faults).toEqual([]);
});

test('Raft gets the lab, with games from paper beside its bots', async () => {
  const paper = readPaper(raft, 'Ada 9, Ben -2, rounds=6');
  const experiment = withPaper(raft, experimentOf({ game: 'raft', vary: { rounds: [2, 6] }, games: 50 }), paper);
  const totals = await runExperiment(raft, experiment, runHere(raft));
  const found = experimentFindings(raft, experiment, totals, 'raft', { ...paper, file: '-' });
  expect(figureOf(found, 'length', 'Minutes', 1).difference.low).toBeGreaterThan(0);
  expect(figureOf(found, 'margins', 'Lead over second', 2)).toMatchObject({ value: 11, difference: expect.anything() });
});
