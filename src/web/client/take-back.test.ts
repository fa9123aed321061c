import { expect, test } from 'vitest';
import { seeded } from '../../base/random.ts';
import { foldAll, USUAL_LIMITS } from '../../table/index.ts';
import { guess } from '../../table/testing/guess.ts';
import { hide, sitDown } from '../../table/testing/sit-down.ts';
import { takeBack } from './take-back.ts';

const games = [{ ...guess, bots: ['easy', 'hard'].map((level) => ({ level, play: guess.randomMove })) }];
const config = { games, chance: seeded, limits: USUAL_LIMITS, botPace: 1 };

async function solo() {
  const table = await sitDown({ names: ['Ada'], isStarted: false, deps: { games } });
  await table.act('Ada', { type: 'add-bot', level: 'hard' });
  await table.act('Ada', { type: 'start' });
  return table;
}

test('a take-back undoes the move, and leaves a later change of level and of name', async () => {
  const table = await solo();
  await table.move('Ada', hide(2));
  const [ada, bot] = table.see().seats;
  await table.act('Ada', { type: 'set-bot', person: bot.id, level: 'easy' });
  await table.act('Ada', { type: 'rename', person: ada.id, name: 'Zoë' });

  const steps = takeBack(await table.log.read(0), config, 0);
  const [match] = foldAll(null, steps.flat(), games).heat;
  expect(match.progress.ready).toEqual([]);
  expect(match.seats).toMatchObject([{ name: 'Zoë' }, { bot: 'easy' }]);
  expect(takeBack(steps, config, 0)).toBeNull();
});

test('a finished game has no move to take back', async () => {
  const table = await solo();
  await table.move('Ada', hide(2));
  await table.finish();
  expect(takeBack(await table.log.read(0), config, 0)).toBeNull();
});
