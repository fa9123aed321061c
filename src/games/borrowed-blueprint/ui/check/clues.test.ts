import { expect, test } from 'vitest';
import { view } from '../../rules/view.ts';
import { CLASSIC_SETTING } from '../../testing/builder.ts';
import { bell, building, moves, played, say } from '../../testing/play.ts';
import { cluesFollowed } from './clues.ts';

const [DIRECTOR, BUILDER] = [0, 1];
const checkAfter = (...acts) => view(played(building(2), ...acts, bell), BUILDER).checks[0];

test.each([
  ['its own clue, not a later one that measures from it', ['A top left', 'B two right of A'], 'A top left'],
  ['a correction that names no piece', ['A top right', 'no, other corner'], 'no, other corner'],
  ['its clue, not the praise that follows', ['A top left', 'good', 'A is fine'], 'A top left'],
  ['a swap', ['swap B and A'], 'swap B and A'],
  ['a slip', ['A in a1'], 'A in a1'],
  ['nothing, when the builder guessed', ['B top right'], null],
])('a move is put down to %s', (_, talk, clue) => {
  const said = talk.map((text) => say(DIRECTOR, text));
  const check = checkAfter(said, say(BUILDER, 'A here?'), moves(BUILDER, 'A:A1'));
  expect([...cluesFollowed(check, 0, 0, CLASSIC_SETTING).A]).toEqual(clue ? [clue] : []);
});
