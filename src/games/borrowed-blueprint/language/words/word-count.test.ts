import { expect, test } from 'vitest';
import { wordCount } from './word-count.ts';

test.each([
  ['A top left.', 3],
  ['A top-left,B:below', 5],
  ['at B’s 4 o’clock', 4],
  ['top A_B_', 5],
  ['A ↖', 2],
  ['À côté de B', 4],
  [' ?! ', 0],
])('%j has %i words', (text, words) => expect(wordCount(text)).toBe(words));
