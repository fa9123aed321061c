/** What each word of a tongue means, however it is spelt. */
import QuickLRU from 'quick-lru';
import { LETTERS } from '../../cards/grid.ts';
import type { Tagged } from '../pattern.ts';
import { perTongue } from '../setting.ts';
import { speller } from '../spelling.ts';
import { CLASSES, SENSES, SIGNS } from '../tongue/senses.ts';
import type { Tongue } from '../tongue/tongue.ts';

export interface Entry extends Tagged {
  /** In lower case, without accents or apostrophes. */
  readonly text: string;
  /** A sense from the vocabulary, a number, a piece, `CHAT` for small talk, or `UNKNOWN`. */
  readonly sense: string;
}

interface Sense {
  readonly sense: string;
  readonly isMisspelt?: boolean;
  /** The word may as well be one that we don't know. */
  readonly isGuess?: boolean;
}

type Pair = readonly [word: string, key: string];

export const unaccented = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replaceAll('œ', 'oe');

export function inverted(table: Readonly<Record<string, string>>): Pair[] {
  return Object.entries(table).flatMap(([key, words]) => words.split(' ').map((word): Pair => [word, key]));
}

/** Signs stay as they are: "…" is not three full stops. */
const folded = (word: string) => (/\p{L}/u.test(word) ? unaccented(word) : word);
const byWord = (pairs: readonly Pair[]) => new Map(pairs.map(([word, key]) => [folded(word), key]));

function keysByWord(pairs: readonly Pair[]): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const [word, key] of pairs) keys.set(folded(word), [...(keys.get(folded(word)) ?? []), key]);
  return keys;
}

const CLASSES_OF = keysByWord(inverted(CLASSES));

/** A sense, and the classes that it is in. */
export function tagsOf(sense: string): string[] {
  const tags = [sense, ...(CLASSES_OF.get(sense) ?? [])];
  if (/^\d/.test(sense)) tags.push(/\d$/.test(sense) ? 'NUMBER' : 'NTH');
  if (LETTERS.some((piece) => piece === sense)) tags.push('PIECE');
  return tags;
}

function listsOf({ vocabulary, naming, spelling }: Tongue) {
  const { senses, smallTalk, others, classes = {}, misspellings = {} } = vocabulary;
  const listed: Pair[] = [
    ...smallTalk.map((word): Pair => [word, 'CHAT']),
    ...[...others, ...inverted(naming.looks).map(([look]) => look)].map((word): Pair => [word, 'UNKNOWN']),
    ...inverted(SIGNS),
    ...inverted(senses),
  ];
  const senseOf = byWord(listed);
  const plainest = Object.entries(senses).flatMap(([sense, words]) => (sense.includes(' ') ? [] : words.split(' ', 1)));
  return {
    spelling,
    senseOf,
    letterOf: byWord([...inverted(naming.letters), ...LETTERS.map((piece): Pair => [piece.toLowerCase(), piece])]),
    /** The right ways to write each word: "a" and "à". */
    formsOf: keysByWord([...listed, ...inverted(naming.letters)].map(([word]) => [word, word])),
    classesOf: keysByWord(inverted(classes)),
    meantBy: byWord(inverted(misspellings)),
    plainest: new Set(plainest.map(folded)),
    oftenMistyped: new Set(vocabulary.oftenMistyped.map(folded)),
    byEar: new Map(vocabulary.speltByEar.map(folded).map((word) => [spelling.soundOf(word), word])),
    nearest: speller([...senseOf.keys()].filter((word) => /^[a-z]+$/.test(word) && /[aeiouy]/.test(word))),
    /** Most tokens have been seen before, and a typo is slow to look up. */
    seen: new QuickLRU<string, Entry[]>({ maxSize: 2000 }),
  };
}

export type Lexicon = ReturnType<typeof listsOf>;
export const lexiconOf = perTongue(listsOf);

/** One entry for each of a word's senses. It is `KNOWN` if it is in our lists, and a `LETTER` if it may be one. */
export function entriesOf(typed: string, lexicon: Lexicon): Entry[] {
  const seen = lexicon.seen.get(typed);
  if (seen) return seen;
  const text = folded(lexicon.meantBy.get(typed) ?? typed);
  const letter = lexicon.letterOf.get(text);
  const { sense: senses, isGuess, isMisspelt } = senseOf(text, lexicon);
  const own = [
    // The French "on" must not fill a slot that is meant for the sense.
    SENSES.has(text) ? `=${text}` : text,
    ...(lexicon.classesOf.get(text) ?? []),
    ...(letter ? ['LETTER', `LETTER-${letter}`] : []),
    ...(lexicon.senseOf.has(text) ? ['KNOWN'] : []),
    ...(isGuess ? ['GUESS'] : []),
    ...(isMisspelt || text !== typed ? ['MISSPELT'] : []),
  ];
  const entries = senses.split(' ').map((sense) => ({ text, sense, tags: [...new Set([...own, ...tagsOf(sense)])] }));
  lexicon.seen.set(typed, entries);
  return entries;
}

/** Punctuation and faces. Any other sign, such as ⭐ or 👈, may be a piece or a way. */
const SAYS_NOTHING = /^[\p{P}\p{Emoji_Modifier}😀-🙄🙏🤔🤣🥳🎉]$/u;

/** Whether a word is one of a tongue's, as it stands. */
export function isWordOf({ senseOf, spelling }: Lexicon, text: string): boolean {
  return senseOf.has(text) || spelling.derived(text, (word) => senseOf.get(word)) !== undefined;
}

function senseOf(text: string, lexicon: Lexicon): Sense {
  const known = lexicon.senseOf.get(text) ?? lexicon.spelling.derived(text, (word) => lexicon.senseOf.get(word));
  if (known && !lexicon.letterOf.has(text)) return { sense: known };
  if (/^\d/.test(text)) return { sense: text };
  if (lexicon.letterOf.has(text) || SAYS_NOTHING.test(text)) return { sense: lexicon.senseOf.get(text) ?? 'CHAT' };
  return /^\p{L}+$/u.test(text) ? misspelt(text, lexicon) : { sense: 'UNKNOWN' };
}

/** A typo is taken for a word that clues rest on before any other. One that could be either of two stays unknown. */
function misspelt(text: string, lexicon: Lexicon): Sense {
  const isCommon = (word: string) => lexicon.oftenMistyped.has(word);
  const isTelling = (word: string) => !['CHAT', 'UNKNOWN'].includes(lexicon.senseOf.get(word) ?? '');
  const spelt = lexicon.nearest(text);
  const byEar = !spelt.some(isCommon) && lexicon.byEar.get(lexicon.spelling.soundOf(text));
  const nearest = byEar ? [byEar] : spelt;
  const likeliest = [nearest.filter((word) => lexicon.plainest.has(word)), nearest.filter(isTelling)];
  const meant = likeliest.find((words) => words.length > 0) ?? nearest;
  const [sense, ...others] = new Set(meant.map((word) => lexicon.senseOf.get(word)));
  if (!sense || others.length > 0) return { sense: 'UNKNOWN' };
  const isDrawnOut = /(.)\1\1/.test(text);
  // A word that starts otherwise, or is much longer, may be a word in its own right: "indirectly".
  const isNear = (word: string) =>
    isCommon(word) || (Math.abs(word.length - text.length) < 2 && (isTelling(word) || word.length > 4));
  const isCount = /^\d/.test(sense) && !meant.some(isCommon);
  const isGuess = !isDrawnOut && (isCount || !meant.some((word) => word[0] === text[0] && isNear(word)));
  return { sense, isGuess, isMisspelt: meant.some(isTelling) };
}
