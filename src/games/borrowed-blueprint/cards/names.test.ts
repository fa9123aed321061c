import { expect, test } from 'vitest';
import { inLanguage, inWords, LANGUAGES, range, seeded } from '#base';
import { CLASSIC_DECK } from './deck.ts';
import { cardName, freshName } from './names.ts';

const random = seeded('names');
const names = [...new Set([...CLASSIC_DECK.map(({ name }) => name), ...range(500).map(() => freshName(random))])];
const read = (language, name) => inLanguage(language, () => inWords(cardName({ name })));

test('in English, a card is called what its record calls it', () => {
  expect(names.map((name) => read('en', name))).toEqual(names);
});

test.each(LANGUAGES.filter((language) => language !== 'en'))('in %s, each has a name of its own', (language) => {
  const translated = names.map((name) => read(language, name));
  expect(new Set(translated).size).toBe(names.length);
  // An English word would keep its capital.
  expect(translated.filter((name) => / \p{Lu}/u.test(name))).toEqual([]);
});

test.each([
  ['The Night Ferry', 'Le bac de nuit'],
  ['The Foggy Lighthouse', 'Le phare des brumes'],
  ['Low tide', 'Marée basse'],
  ['Card 2', 'Carte 2'],
  ['The Foggy Kitchen', 'The Foggy Kitchen'],
])('%s is %s', (name, french) => expect(read('fr', name)).toBe(french));
