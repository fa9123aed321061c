import { expect, test } from 'vitest';
import { learnsTogether } from './useStart.ts';

const FOUR = { isNextGameNew: true, evening: { playlist: null }, next: [1, 2, 3, 4], nextMatches: [[1, 2, 3, 4]] };
const FIVE = { next: [1, 2, 3, 4, 5], nextMatches: [[1, 2, 3, 4, 5]] };

test.each([
  ['four friends start one game at once', {}, false],
  ['so do four whose evening is over', { evening: { playlist: [] } }, false],
  ['four with a playlist are shown a new game first', { evening: { playlist: [{ game: 'raft' }] } }, true],
  [
    'so are four in two matches',
    {
      nextMatches: [
        [1, 2],
        [3, 4],
      ],
    },
    true,
  ],
  ['so are five in one', FIVE, true],
  ['nobody is shown a game that the table has played', { ...FIVE, isNextGameNew: false }, false],
])('%s', (_, differences, isShown) => {
  expect(learnsTogether({ ...FOUR, ...differences })).toBe(isShown);
});
