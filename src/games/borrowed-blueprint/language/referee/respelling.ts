/** The referee's second reading of a message, in which whatever was spelled out, misheard or run together is put plainly. */

import { matcher } from '../pattern.ts';
import { perTongue, type Setting } from '../setting.ts';
import { lexiconOf } from '../words/lexicon.ts';
import { type Word, wordsOf } from '../words/words.ts';

/** Other words for a stretch of the message, given as `slice` offsets. */
interface Respelling {
  readonly from: number;
  readonly to: number;
  readonly words: readonly Word[];
}

const DIGIT_LIKE: Readonly<Record<string, string>> = { o: '0', l: '1' };

/** "r-o-w", "t w o", "c0lumn", "rooow". */
function spelledOut(word: string): string {
  return [...word].map((letter) => `[${letter}${DIGIT_LIKE[letter] ?? ''}]{1,6}`).join(String.raw`[\s\p{P}]{0,2}`);
}

const wholeWord = (pattern: string) => new RegExp(String.raw`(?<!\p{L})${pattern}(?!\p{L})`, 'giu');

/** Each is read as its word, or else as the part of it that is in brackets. */
const disguisesOf = perTongue(({ refereeing: { labels, letters, misheard } }): (readonly [RegExp, string?])[] => [
  ...[...labels, ...letters].map((word) => [wholeWord(spelledOut(word)), word] as const),
  ...misheard.map(([sound, word]) => [wholeWord(sound), word] as const),
  // "ccc3", "c333", "c03"
  [wholeWord(String.raw`([a-f])\1{2,9}`)],
  [/(?<=\p{L})(\d)\1{2,9}/gu],
  [/(?<=\p{L})0(\d)(?!\d)/gu],
]);

function undisguised(message: string, setting: Setting): Respelling[] {
  return disguisesOf(setting).flatMap(([pattern, word]) =>
    [...message.matchAll(pattern)].flatMap(({ 0: typed, 1: part = '', index: from }) => {
      const [text, to] = [word ?? part, from + typed.length];
      if (text === typed.toLowerCase()) return [];
      return { from, to, words: wordsOf(text, setting).map((each) => ({ ...each, from, to })) };
    }),
  );
}

const likelyParts = perTongue(({ refereeing: { labels, homophones, leads } }) => ({
  /** With none of these among its parts, and no digit beside it, a word holds no coordinate. */
  telling: [...labels, ...homophones],
  likely: new Set([...labels, ...homophones, ...leads]),
}));
const LONGEST_PART = 16;

/** The fewest parts that make up the whole word, if any do. */
function partsOf(word: string, isPart: (text: string) => boolean): string[] | undefined {
  const best = new Map<number, string[]>([[0, []]]);
  // A map is walked in the order in which it grows, so this is a breadth-first search.
  for (const [start, before] of best) {
    for (let end = Math.min(word.length, start + LONGEST_PART); end > start; end--) {
      const part = word.slice(start, end);
      if (!best.has(end) && isPart(part)) best.set(end, [...before, part]);
    }
  }
  return best.get(word.length);
}

/** Bounds the work on a hostile message. */
const LONGEST_RUN = 60;

/** "beetwo", "rowthreecolumnb", and the "catin" of "catinb2". Only a word that we don't know is taken apart. */
function takenApart({ text, tags, from, to }: Word, message: string, setting: Setting): Respelling[] {
  if (text.length < 2 || text.length > LONGEST_RUN || tags.includes('KNOWN')) return [];
  const [{ letterOf, senseOf }, { telling, likely }] = [lexiconOf(setting), likelyParts(setting)];
  const names = Object.values(setting.names).map((name) => name.toLowerCase());
  const isLikely = (part: string) => letterOf.has(part) || likely.has(part) || names.includes(part);
  // Likely parts alone come first, or "coldee" would be "cold ee".
  const parts =
    partsOf(text, isLikely) ?? partsOf(text, (part) => isLikely(part) || (part.length > 1 && senseOf.has(part))) ?? [];
  const touchesDigit = /\d/.test(message.charAt(from - 1) + message.charAt(to));
  if (parts.length < 2 || !(touchesDigit || parts.some((part) => telling.includes(part)))) return [];
  const spaced = parts.join(' ');
  const offsetOf = (index: number) => Math.min(to, from + spaced.slice(0, index).replaceAll(' ', '').length);
  const words = wordsOf(spaced, setting).map((part) => ({
    ...part,
    from: offsetOf(part.from),
    to: part.to === spaced.length ? to : offsetOf(part.to),
  }));
  return [{ from, to, words }];
}

/** A piece may be called "B2" or "number 4". Where only a place can stand, those words are not its name. */
const isCover = matcher([
  "<row|column|cell|FILE OWN|NAME >!'s|LINE|WAY|is|has",
  "<PLACE >!SPOKEN OWN|NAME >!'s|LINE|WAY|is|has",
  '<STATED >!SPOKEN OWN >END|.',
  '<PIECE|:|->|→ CELL >END|.',
  '<AT <to CELL >END|.',
]);

function uncovered({ from, to }: Word, message: string, setting: Setting): Respelling {
  const words = wordsOf(message.slice(from, to), { ...setting, names: {} });
  return { from, to, words: words.map((word) => ({ ...word, from: from + word.from, to: from + word.to })) };
}

/**
 * The words of the second reading, or `null` if it would be no different. `marked` are the same `words` with the referee's
 * classes. A piece's name is never respelt, though it be "rose" or "colon".
 */
export function respelt(
  message: string,
  words: readonly Word[],
  marked: readonly Word[],
  setting: Setting,
): Word[] | null {
  const covers = new Set(words.filter((_, index) => isCover(marked, index)));
  const names = new Set(words.filter((word) => word.tags.includes('OWN') && !covers.has(word)).map(({ from }) => from));
  const respellings = [
    ...words.flatMap((word) => takenApart(word, message, setting)),
    ...undisguised(message, setting).filter(({ from }) => !names.has(from)),
    ...[...covers].map((word) => uncovered(word, message, setting)),
  ];
  if (respellings.length === 0) return null;
  // Of two that start together, the longer stands.
  const starting = new Map(respellings.sort((one, other) => one.to - other.to).map((each) => [each.from, each]));
  let next = 0;
  return words.flatMap((word) => {
    if (word.from < next) return [];
    const respelling = starting.get(word.from);
    next = respelling?.to ?? next;
    return respelling?.words ?? word;
  });
}
