import { expect, test } from 'vitest';
import { guess } from '../testing/guess.ts';
import { sitDown } from '../testing/sit-down.ts';

const play = (view, _, random) => guess.randomMove(view, random);
const game = { ...guess, bots: ['Pip', 'Ben'].map((name) => ({ level: name.toLowerCase(), name, play })) };

test('a bot goes by the name of its level, until somebody gives it another', async () => {
  const { act, see, idOf } = await sitDown({ isStarted: false, deps: { games: [game] } });
  const bots = () => see().seats.flatMap(({ name, isHuman }) => (isHuman ? [] : name));
  const setLevel = (name, level) => act('Ada', { type: 'set-bot', person: idOf(name), level });

  for (const level of ['pip', 'pip']) await act('Ada', { type: 'add-bot', level });
  expect(bots()).toEqual(['Pip', 'Pip 2']);
  await setLevel('Pip', 'ben');
  await setLevel('Pip 2', 'pip');
  expect(bots()).toEqual(['Ben 2', 'Pip 2']);
  await act('Ada', { type: 'rename', person: idOf('Ben 2'), name: 'Rex' });
  await setLevel('Rex', 'pip');
  await setLevel('Pip 2', 'random');
  expect(bots()).toEqual(['Rex', 'Abacus']);
});
