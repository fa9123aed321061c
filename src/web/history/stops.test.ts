import { expect, test } from 'vitest';
import { playGame } from '../../engine/play-game.ts';
import { room as blueprints } from '../../games/blueprints/ui/room.tsx';
import { room as borderlords } from '../../games/borderlords/ui/room.tsx';
import { headingAt, stopsIn } from './stops.ts';

test.each([
  ['Blueprints', blueprints, [1, 2]],
  ['Borderlords', borderlords, [1, 1, 2, 2]],
])('a replay of %s reveals every round, under its own number', (_, room, rounds) => {
  const { states } = playGame(room.game, { bots: ['random', 'random'], options: { rounds: 2 } });
  const stops = stopsIn(room, states);
  const headings = stops.filter(({ isReveal }) => isReveal).map((stop) => headingAt(room, stop));
  expect(headings).toEqual(rounds.map((round) => `Round ${round} of 2`));
  expect(stops.at(-1)).toEqual({ state: states.at(-1), isReveal: false });
});
