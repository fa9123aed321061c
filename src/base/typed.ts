/** The one reader of what people type: names, words, numbers and links, in any script and any usual spelling. */
import { oneOf } from './catalogue/index.ts';
import { message } from './messages/index.ts';
import { quote } from './parse.ts';
import { Refusal } from './refusal.ts';

/** Normalising sorts a run of marks in quadratic time. Unicode's stream-safe text has 30 at most, which no language needs. */
const withFewMarks = (text: string) =>
  text.replace(/([\p{M}\p{Grapheme_Extend}]{30})[\p{M}\p{Grapheme_Extend}]+/gu, '$1');

/**
 * Text on one line, with no control characters, and no marks that could turn the words around it backwards. Joiners
 * stay, because Persian, the scripts of India and emoji are spelt with them.
 */
export function tidy(text: string): string {
  return withFewMarks(text.replace(/[\p{Cs}\p{Bidi_Control}\ufeff]/gu, ''))
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in order from its zero, and some scripts' runs of ten side by side. */
function plainDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

/** For notation, never for prose: full-width forms, any script's digits, dashes and curly quotes become ASCII. */
export function plain(text: string): string {
  return tidy(
    withFewMarks(text)
      .normalize('NFKC')
      .replace(/\p{Default_Ignorable_Code_Point}/gu, ''),
  )
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
    .replace(/[\p{Dash_Punctuation}−]/gu, '-')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"');
}

/**
 * Letters that pass for another script's, large or small: Cyrillic and Greek for Latin, and Persian for Arabic. No two
 * letters of one alphabet share a twin, so names within it stay apart.
 */
const TWINS = new Map(
  [
    'аa вb сc ԁd еe нh іi јj кk мm оo рp ԛq ѕs тt ԝw хx уy',
    'αa βb εe ηh ιi κk μm νn οo ρp τt χx υy ζz',
    'یي کك',
  ].flatMap((pairs) => pairs.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)])),
);

/** Turkish's dot on İ, the Greek accent that capitals drop, Arabic's and Hebrew's vowel points, and blanks. */
const OPTIONAL_MARKS =
  /(?<=i)\u0307|(?<=\p{Script=Greek}\u0308?)\u0301|[\u05b0-\u05bd\u064b-\u0652]|[\u0640\u2800\s]/gu;

/** Two names that people would read as one have the same likeness. Accents count: Zoë is not Zoe. */
export function likeness(name: string): string {
  // By way of capitals, so that ß meets SS, and ı meets I.
  const small = plain(name).toLowerCase().toUpperCase().toLowerCase().replaceAll('ς', 'σ');
  return small
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .replace(/\P{ASCII}/gu, (letter) => TWINS.get(letter) ?? letter);
}

const wordLikeness = (word: string) => likeness(word).replace(/(?<=\p{L})[-_]/gu, '');

/** The item that somebody means, by any of its names: "Roll off" is `roll-off`. */
export function findNamed<Item>(
  items: readonly Item[],
  typed: string,
  namesOf: (item: Item) => readonly string[],
): Item | undefined {
  const exact = items.find((item) => namesOf(item)[0] === typed);
  if (exact !== undefined) return exact;
  const wanted = wordLikeness(typed);
  const alike = items.filter((item) => namesOf(item).some((name) => wordLikeness(name) === wanted));
  if (alike.length <= 1) return alike[0];
  const readings = oneOf(alike.map((item) => quote(namesOf(item)[0])));
  throw new Refusal('ambiguous', message('typed.twoNames', { typed: quote(typed), readings }));
}

/** Which of our own words somebody means. */
export function findWord<Word extends string>(words: readonly Word[], typed: string): Word | undefined {
  return findNamed(words, typed, (word) => [word]);
}

/** Digits in threes, or in India's twos and a three, with one kind of mark between; then a fraction after another. */
const GROUPED = /^([1-9]\d{0,2}([ _',.])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** `1 000`, `1,000`, `1_000`, `0,5` or `٣`; `null` if it is no number. One that has two readings is refused. */
export function readNumber(typed: string, kind: 'whole' | 'any' = 'any'): number | null {
  const text = plain(typed).replaceAll('٫', '.').replaceAll('٬', '_');
  const [sign, digits] = [text.startsWith('-') ? -1 : 1, text.replace(/^[+-]/, '')];
  const [, groups, mark, fraction = '0'] = digits.match(GROUPED) ?? [];
  const asGroups = groups === undefined ? null : sign * Number(`${groups.replace(/\D/g, '')}.${fraction}`);
  const asDecimal = UNGROUPED.test(digits) ? sign * Number(digits.replace(',', '.')) : null;
  if (asGroups === null || asDecimal === null) return asGroups ?? asDecimal;

  // One mark and three digits: half the world reads thousands there, and half a fraction.
  if (mark === ',' && (kind === 'whole' || digits.endsWith('000'))) return asGroups;
  if (mark === '.' && kind === 'any' && !digits.endsWith('0')) return asDecimal;
  throw new Refusal('ambiguous', message('typed.twoNumbers', { typed: quote(text), asGroups, asDecimal }));
}

/** The end of a link, without the full stop, quote or bracket of the sentence that it stood in. */
export function trimLink(text: string): string {
  const characters = [...text];
  const isJson = text.startsWith('{');
  const last = characters.findLastIndex(
    (character) => /[\p{L}\p{N}_-]/u.test(character) || (isJson && character === '}'),
  );
  return characters.slice(0, last + 1).join('');
}
