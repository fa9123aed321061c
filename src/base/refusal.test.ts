import { expect, test } from 'vitest';
import { allOf, catalogue, inWords, oneOf, sentences, series } from './catalogue/index.ts';
import { asProblem, asRefusal, Refusal, within } from './refusal.ts';

const { message } = catalogue('test', { gathered: '{name} gathered {count, plural, one {# cube} other {# cubes}}.' });
const gathered = message('gathered', { name: '<b>{Ada}</b>', count: 2 });

test.each([
  [gathered, '<b>{Ada}</b> gathered 2 cubes.'],
  [message('gathered', { name: allOf(['Ada', 'Ben', 'Cy']), count: 1 }), 'Ada, Ben and Cy gathered 1 cube.'],
  [oneOf(['a', 'b', 'c']), 'a, b or c'],
  [series(['a', 'b', 'c']), 'a, b, c'],
  [sentences(['One.', 'Two.']), 'One. Two.'],
  ["It's {not} a pattern.", "It's {not} a pattern."],
])('%j is put into words', (text, words) => {
  expect(inWords(text)).toBe(words);
  expect(new Refusal('code', text).message).toBe(words);
});

test('a refusal keeps its message and its place across the wire', () => {
  const refuse = () => {
    throw new Refusal('code', gathered);
  };
  expect(() => within('event 3', refuse)).toThrow('event 3: <b>{Ada}</b> gathered 2 cubes.');
  const problem = JSON.parse(JSON.stringify(asProblem(new Refusal('code', gathered))));
  expect(asRefusal(problem)).toMatchObject({ code: 'code', text: gathered });
});

test.each([
  ['has no key', undefined],
  ['has a key that is not known here', { key: 'other:gathered' }],
  ['has other values than its key takes here', { key: 'test:gathered', values: { who: 'Ada' } }],
])("the sender's English stands if a problem %s", (_, text) => {
  expect(asRefusal({ code: 'code', message: 'In English.', text }).text).toBe('In English.');
});
