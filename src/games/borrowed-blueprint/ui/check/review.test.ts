import { expect, test } from 'vitest';
import { built } from '../../batch.ts';
import { view } from '../../rules/view.ts';
import { bell, board, building, moves, played, say, WINDOW_SEAT } from '../../testing/play.ts';
import { reviewRound } from './review.ts';

const [DIRECTOR, BUILDER] = [0, 1];
const reviewOf = (...acts) => reviewRound(view(played(building(2), ...acts, bell), BUILDER).checks[0], 0, DIRECTOR);

test.each([
  ['its own clue, not a later one that measures from it', ['A top left', 'B two right of A'], 'A top left'],
  ['a correction that names no piece', ['A top right', 'no, other corner'], 'no, other corner'],
  ['its clue, not the praise that follows', ['A top left', 'good', 'A is fine'], 'A top left'],
  ['a swap', ['swap B and A'], 'swap B and A'],
  ['a slip', ['A in a1'], 'A in a1'],
  ['nothing, when the builder guessed', ['B top right'], null],
])('a move is put down to %s', (_, talk, clue) => {
  const said = talk.map((text) => say(DIRECTOR, text));
  expect(reviewOf(said, say(BUILDER, 'A here?'), moves(BUILDER, 'A:A1')).moves).toEqual([
    { piece: 'A', cell: 'A1', clue },
  ]);
});

test('each piece missed gets a legal clue that would have placed it', () => {
  const right = 'A:A1 E:A4';
  const { missed } = reviewOf(moves(BUILDER, `${right} B:B1`));
  expect(missed.map(({ piece }) => piece)).toEqual(['B', 'C', 'D', 'F']);
  const text = missed.map(({ clue }) => clue);
  expect(built({ board: board(right), text })).toEqual({ board: WINDOW_SEAT.cells, question: null });
});
