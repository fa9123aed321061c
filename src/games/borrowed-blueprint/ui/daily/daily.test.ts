import { expect, test } from 'vitest';
import { borrowedBlueprint as game } from '../../game.ts';
import { bell, building, played, say } from '../../testing/play.ts';
import { daily } from './daily.ts';
import { message } from './messages/index.ts';

test.each([
  ['C top left', undefined, 3],
  ['C to B2', [[5, 7]], 3],
  ['C in row 3 column 2', [[5, 19]], 3],
])('“%s” costs at the check what the tip counted during play', (text, hidden, words) => {
  const state = played(building(2, { teams: [[0, 1]], talk: 'typed' }), { ...say(0, text), hidden });
  expect(daily.tip(game.view(state, 0))).toEqual(message('tip', { words }));
  expect(daily.points(game.view(played(state, bell), 0)).words).toBe(-words);
});
