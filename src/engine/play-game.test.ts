import { expect, test } from 'vitest';
import { guess } from '../table/testing/guess.ts';
import { playGame } from './play-game.ts';
import { replay } from './record.ts';

const alwaysTwo = ({ stage }) => (stage === 'wave' ? { type: 'ready' } : { type: stage, number: 2 });

test('a level and a bot of your own play a game that replays', () => {
  const { record, states } = playGame(guess, { bots: ['random', alwaysTwo], options: { seconds: 5 } });
  expect(record.options).toEqual({ seconds: 5, revealSeconds: 0 });
  expect(record.events).toContainEqual({ by: 1, type: 'hide', number: 2 });
  expect(replay([guess], record).states).toEqual(states);
  expect(guess.result(states.at(-1)).over).toBe(true);
});

test('the seed decides the game', () => {
  const events = (seed) => playGame(guess, { bots: ['random', 'random', 'random', 'random'], seed }).record.events;
  expect(events(1)).toEqual(events(1));
  expect(events(1)).not.toEqual(events(2));
});

test.each([
  [{ bots: ['random'] }, 'Guess is for 2 to 4 players, not 1.'],
  [{ bots: ['random', 'wise'] }, 'Guess has no bot called "wise".'],
  [{ bots: ['random', 'random'], options: { seconds: 'ten' } }, 'options: "seconds" can\'t be "ten"'],
])('%j is refused', (setup, message) => {
  expect(() => playGame(guess, setup)).toThrow(message);
});
