import { expect, test } from 'vitest';
import { finder, rewriter } from './pattern.ts';

const termsOf = (text) => text.split(' ').map((word) => ({ tags: [word] }));

test.each([
  ['a b', 'a b c', 0, 2],
  ['a|b c', 'b c', 0, 2],
  ['a b? c', 'a c', 0, 2],
  ['a b* b', 'a b b b', 0, 4],
  ['<a b', 'a b', 1, 2],
  ['<!a b', 'a b', 1, undefined],
  ['a >b', 'a b', 0, 1],
  ['a >!b', 'a b', 0, undefined],
  ['<START a >END', 'a', 0, 1],
])('"%s" in "%s" from %i ends at %s', (notation, text, start, end) => {
  expect(finder([[notation, true]])(termsOf(text), start)[0]?.end).toBe(end);
});

test('the first rule that accepts a match rewrites it, and what it writes is not read again', () => {
  const rewrite = rewriter([
    ['a b', () => null],
    ['a b', () => termsOf('b')],
    ['a', () => termsOf('never')],
    ['b', () => termsOf('c')],
  ]);
  expect(rewrite(termsOf('a b b d'))).toEqual(termsOf('b c d'));
});
