import { expect, test } from 'vitest';
import { inLines, withWord, wordLists } from './words.ts';

test('the bank has the names and then the phrases, with no blank and no phrase twice', () => {
  expect(wordLists({ names: { C: 'fish', A: 'cat', B: ' ' }, phrases: ['under', '', 'under'] })).toEqual([
    [
      { piece: 'A', text: 'cat' },
      { piece: 'C', text: 'fish' },
    ],
    [{ text: 'under' }],
  ]);
  expect(wordLists({ names: {}, phrases: [] })).toEqual([]);
});

test('every word is on one line of a TV, in order, even one that is longer than a line', () => {
  const words = ['under', 'above', 'on the other side of the road', 'by'].map((text) => ({ text }));
  expect(inLines(words, 20)).toEqual([words.slice(0, 2), [words[2]], [words[3]]]);
});

test.each([
  ['[]', 'next to |'],
  ['cat is[]', 'cat is next to |'],
  ['cat is []', 'cat is next to |'],
  ['cat is[] the dog', 'cat is next to |the dog'],
  ['cat is [under] the dog', 'cat is next to |the dog'],
])('a tap turns "%s" into "%s"', (before, after) => {
  const { text, caret } = withWord(
    before.replace(/[[\]]/g, ''),
    before.indexOf('['),
    before.indexOf(']') - 1,
    'next to',
  );
  expect(`${text.slice(0, caret)}|${text.slice(caret)}`).toBe(after);
});
