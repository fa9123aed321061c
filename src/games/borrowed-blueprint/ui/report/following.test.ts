import { expect, test } from 'vitest';
import { CLASSIC } from '../../cards/grid.ts';
import { actsOf } from '../../rules/bench.ts';
import { building, moves, played, say, WINDOW_SEAT } from '../../testing/play.ts';
import { wordsIn } from './following.ts';

/** "A:A1" is the builder's move, and all else is the director's. The card has A on A1, B on C1, C on B2 and E on A4. */
function wordsOf(...steps) {
  const events = steps.map((step) => (step.type ? step : /^\w:/.test(step) ? moves(1, step) : say(0, step)));
  const [bench] = played(building(2), ...events).rounds[0].benches;
  return wordsIn({ card: WINDOW_SEAT, grid: bench.grid, acts: actsOf(bench) }, 0, { size: CLASSIC, names: {} });
}

const CORNER = 'A goes in the top left corner';
const TWO_RIGHT = 'B is two squares right of A';

test.each([
  ['followed', [CORNER, 'A:A1', TWO_RIGHT, 'B:C1'], [true]],
  ['not followed', [CORNER, 'A:A1', TWO_RIGHT, 'B:B1'], [false]],
  ['followed after a second try', [CORNER, 'A:A1', TWO_RIGHT, 'B:B1', 'B:C1'], [true]],
  ['given before its landmark was placed', [CORNER, TWO_RIGHT, 'A:A1 B:D1'], [false]],
  ['false', [CORNER, 'A:A1', 'B is three squares right of A', 'B:D1'], []],
  ['false, and the piece right by luck', [CORNER, 'A:A1', 'B is three squares right of A', 'B:C1'], []],
  ['true but not enough', [CORNER, 'A:A1', 'B is two squares away from A', 'B:A3'], []],
  ['never acted on', [CORNER, 'A:A1', TWO_RIGHT], []],
  ['taken back by the director', [CORNER, 'A:A1', TWO_RIGHT, 'B goes just below A', 'B:A2'], []],
  ['followed from a landmark that was misplaced before', [CORNER, 'A:A2', TWO_RIGHT, 'B:C2'], []],
  ['followed from a landmark that was misplaced after', [CORNER, TWO_RIGHT, 'A:A2 B:C2'], []],
  ['blacked out', [CORNER, 'A:A1', { ...say(0, TWO_RIGHT), hidden: [[5, 27]] }, 'B:B1'], []],
  ['asked by the builder', [CORNER, 'A:A1', say(1, TWO_RIGHT), 'B:B1'], []],
])('a clue that counts squares is %s', (_, steps, outcomes) => {
  const counted = wordsOf(...steps).tried.filter(({ kind }) => kind === 'counting');
  expect(counted.map(({ isFollowed }) => isFollowed)).toEqual(outcomes);
});

test('two clues that are enough together both count', () => {
  const { tried } = wordsOf('E is in the bottom row', 'E is on the left edge', 'E:D4');
  expect(tried).toContainEqual({ kind: 'above-below', isFollowed: false });
  expect(tried).toContainEqual({ kind: 'left-right', isFollowed: false });
});

test('a kind is used once for each clue, true or not', () => {
  const { used } = wordsOf('B is left of A and C is left of B', 'D is between A and B', 'E is right of A', 'Hello');
  expect(used).toEqual(['left-right', 'between', 'left-right']);
});
