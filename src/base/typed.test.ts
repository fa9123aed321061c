import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWord, likeness, readNumber, tidy } from './typed.ts';

test.each([
  [' Ada \t\n Lovelace\u00a0', 'Ada Lovelace'],
  ['\u202eAda\ufeff', 'Ada'],
  ['Zoe\u200e\u0308', 'Zoë'],
  ['علی\u200cرضا', 'علی\u200cرضا'],
  ['👩\u200d🚀 Ａ', '👩\u200d🚀 Ａ'],
])('%j is tidied', (typed, clean) => expect(tidy(typed)).toBe(clean));

test('a pile of marks is cut to thirty, and a flag keeps its tags', () => {
  const pile = `x${'\u0316\u0301\u200e'.repeat(5000)}`;
  expect([tidy(pile).length, likeness(pile).length]).toEqual([31, 31]);
  const wales = '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}';
  expect(tidy(wales)).toBe(wales);
});

test.each([
  ['Host', 'ＨＯＳＴ'],
  ['Host', 'Ноѕт'],
  ['Host', 'Ηοst\u2800'],
  ['Mary Ann', 'mary\u200bann'],
  ['O’Neil–Fox', "o'neil-fox"],
  ['Zoë', 'ZOE\u0308'],
  ['Strauß', 'STRAUSS'],
  ['İpek Işık', 'ipek IŞIK'],
  ['Νίκος Α', 'ΝΙΚΟΣΑ'],
  ['Вера', 'ВЕРА'],
  ['عَلِي', 'علـی'],
  ['ｹﾝｼﾞ', 'ケンジ'],
  ['Ali 2', 'Ali ٢'],
])('%s and %s are one name', (one, other) => expect(likeness(one)).toBe(likeness(other)));

test.each([
  ['Zoë', 'Zoe'],
  ['Вера', 'Vera'],
  ['Май', 'Маи'],
  ['राम', 'रमा'],
  ['ケン', 'ゲン'],
  ['🐱', '🐶'],
])('%s and %s are two', (one, other) => expect(likeness(one)).not.toBe(likeness(other)));

test('a word is found in any spelling, unless that fits two', () => {
  expect(findWord(['rush-two', 'spread'], ' Rush_Two')).toBe('rush-two');
  expect(findWord(['rush-two', 'spread'], 'rush')).toBeUndefined();
  expect(findWord(['mb', 'MB'], 'MB')).toBe('MB');
  expect(() => findWord(['mb', 'MB'], 'Mb')).toThrow('"Mb" could be "mb" or "MB".');
});

test.each([
  ...['1000', '1 000', '1\u202f000', '1,000', '1_000', '1’000', '+1e3', '１０００', '١٬٠٠٠'].map((text) => [
    text,
    1000,
  ]),
  ...['0,5', '0.5', '.5', '0,500', '٠٫٥'].map((text) => [text, 0.5]),
  ['1.125', 1.125],
  ['1.234,5', 1234.5],
  ['−1,234.5', -1234.5],
  ...['', 'ten', '1,2,3', '1 2', '0x10', '1,000,5'].map((text) => [text, null]),
])('%j reads as %s', (typed, number) => expect(readNumber(typed)).toBe(number));

test.each([
  ['1.000', 'whole', '"1.000" could be 1000 or 1.'],
  ['1.500', 'any', '"1.500" could be 1500 or 1.5.'],
  ['1,125', 'any', '"1,125" could be 1125 or 1.125.'],
])('%s is refused where %s number would do', (typed, kind, cause) => {
  expect(() => readNumber(typed, kind)).toThrow(cause);
});

test('a whole number reads back as any of these places writes it', () => {
  const locales = fc.constantFrom('en', 'en-IN', 'fr', 'de-CH', 'ar-EG', 'fa', 'bn', 'mr', 'my', 'th-u-nu-thai');
  const readsBack = (number, locale) => readNumber(number.toLocaleString(locale), 'whole') === number;
  fc.assert(fc.property(fc.nat(), locales, readsBack), { seed: 1, numRuns: 300 });
});
