import { expect, test } from 'vitest';
import { Refusal } from '../refusal.ts';
import { allOf, catalogue, inLanguage, inWords, readerOf, series } from './index.ts';

const { say } = catalogue('stops', { follow: 'Follow {who}. {who} directs.' });

test.each([
  ['Oliver', 'Follow Oliver. Oliver directs.'],
  ['Oliver J.', 'Follow Oliver J. Oliver J. directs.'],
  [allOf(['$&', 'Zoë É.']), 'Follow $& and Zoë É. $& and Zoë É. directs.'],
  ['..', 'Follow ... .. directs.'],
])('a sentence that ends in %j has one full stop of its own', (who, sentence) => {
  expect(say('follow', { who })).toBe(sentence);
});

const scores = catalogue(
  'scores',
  { points: '{count, plural, one {# point} other {# points}}', won: '{names} won.', untranslated: 'Plain' },
  {
    fr: { points: '{count, plural, one {# point} other {# points}}', won: 'Victoire de {names}.' },
    es: { points: '{count, plural, one {# punto} other {# puntos}}', won: 'Ganan {names}.' },
  },
);

test.each([
  ['en', '0 points, 1 point, 2 points', 'Ada and Inés won.'],
  ['fr', '0 point, 1 point, 2 points', 'Victoire de Ada et Inés.'],
  ['es', '0 puntos, 1 punto, 2 puntos', 'Ganan Ada e Inés.'],
])('plurals and lists are those of %s', (language, points, won) => {
  const counts = series([0, 1, 2].map((count) => scores.message('points', { count })));
  expect(inLanguage(language, () => inWords(counts))).toBe(points);
  expect(inLanguage(language, () => scores.say('won', { names: allOf(['Ada', 'Inés']) }))).toBe(won);
  expect(inLanguage(language, () => scores.say('untranslated'))).toBe('Plain');
  expect(scores.say('points', { count: 0 })).toBe('0 points');
});

test('a name that reads from right to left is kept apart from the words round it', () => {
  expect(scores.say('won', { names: 'ليلى' })).toBe('\u200e\u2068ليلى\u2069 won.');
  expect(scores.say('won', { names: allOf(['שרה', 'Ada']) })).toBe('\u200e\u2068שרה\u2069 and Ada won.');
  expect(inLanguage('es', () => scores.say('won', { names: 'محمد ح.' }))).toBe('Ganan \u200e\u2068محمد ح.\u2069');
});

test("a refusal's message is English for any reader", () => {
  const refusal = inLanguage('es', () => new Refusal('late', scores.message('points', { count: 2 })));
  expect(refusal.message).toBe('2 points');
});

test.each([
  [['es-419'], undefined, 'es', 'es-419'],
  [['fr-CA'], undefined, 'fr', 'fr-CA'],
  [['de', 'fr'], undefined, 'fr', 'fr'],
  [['de'], undefined, 'en', 'en-GB'],
  [['est', 'fry-NL'], undefined, 'en', 'en-GB'],
  [['en-US', 'es-MX'], 'es', 'es', 'es-MX'],
  [['en-US'], 'fr', 'fr', 'fr-FR'],
])('a browser that asks for %j, with the choice %s, reads %s', (tags, choice, language, locale) => {
  expect(readerOf(tags, choice)).toEqual({ language, locale });
});
