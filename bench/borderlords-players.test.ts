import { expect, test } from 'vitest';
import { playOut } from '../src/engine/playout.ts';
import { hard } from '../src/games/borderlords/bots/hard.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import { optionsSchema } from '../src/games/borderlords/rules/options.ts';
import { quickHard } from './borderlords-players.ts';

test.each([
  [2, {}],
  [2, { supply: 12 }],
  [3, {}],
])('the search that the benchmarks keep changes none of the moves of %i hard players with %j', (players, values) => {
  const lineup = { options: optionsSchema.parse(values), seed: 1, budget: { effort: 0.1 } };
  const eventsWith = (bot) => playOut(borderlords, { ...lineup, bots: Array(players).fill(bot) }).events;
  expect(eventsWith(quickHard.play)).toEqual(eventsWith(hard));
});
