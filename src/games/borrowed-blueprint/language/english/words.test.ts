import { expect, test } from 'vitest';
import { CLASSIC_SETTING } from '../../testing/builder.ts';
import { wordsOf } from '../words/words.ts';

const senses = (message) =>
  wordsOf(message, CLASSIC_SETTING)
    .map(({ sense }) => sense)
    .join(' ');

test.each([
  ['synonyms', 'beneath westward square', 'below left cell'],
  ['a word with two senses', 'northeast', 'up right'],
  ['numbers', 'two 2 second 2nd', '2 2 2nd 2nd'],
  ['words run together', 'topleft', 'top left'],
  ['swapped, lost and extra letters', 'rihgt botom abovve', 'right bottom above'],
  ['a drawn-out word', 'uppppp', 'up'],
  ['real words that look like typos', 'light calm slow', 'UNKNOWN CHAT UNKNOWN'],
  ['colours and shapes', 'red’s hexagon', "A 's C"],
  ['a word that it has never met', 'zeppelin', 'UNKNOWN'],
  ['words that an object has', 'constructor toString', 'UNKNOWN UNKNOWN'],
  ['full-width and bold letters', 'Ｂ 𝐂', 'B C'],
  ['quotes and stars', '"B" *left*', 'B left'],
  ['an owner', 'D’s row', "D 's row"],
])('reads %s', (_, message, expected) => expect(senses(message)).toBe(expected));

test.each([
  ['a is under b', 'AB'],
  ['leave a gap under B', 'B'],
  ['A square to the left', ''],
  ['move A a square', 'A'],
  ['put see above dee', 'CD'],
  ['I see it will be fine', ''],
  ['nice one :D', ''],
])('"%s" names the pieces "%s"', (message, pieces) => {
  expect(
    senses(message)
      .match(/\b[A-F]\b/g)
      ?.join('') ?? '',
  ).toBe(pieces);
});

test('a word knows its place in the message as typed', () => {
  const message = '𝐁 goes ｕｐ';
  expect(wordsOf(message, CLASSIC_SETTING).map(({ from, to }) => message.slice(from, to))).toEqual([
    '𝐁',
    'goes',
    'ｕｐ',
  ]);
});
