/** Pieces by name: the one that a pack gives, or else their colour and shape. A name is a user's text, and may be any words. */
import QuickLRU from 'quick-lru';
import { at, highest } from '#base';
import type { Piece } from '../../cards/grid.ts';
import { matcher } from '../pattern.ts';
import type { Setting } from '../setting.ts';
import { speller } from '../spelling.ts';
import { AS_A_NAME, LOOKS, NO_NAME, PET_NAMES } from './grammar/letters.ts';
import { OFTEN_MISTYPED } from './grammar/small-talk.ts';
import { SENSES } from './grammar/vocabulary.ts';
import { soundOf, tagsOf, tokensOf, type Word } from './tokens.ts';

/** One way to call a piece. */
interface Alias {
  readonly piece: Piece;
  readonly keys: readonly string[];
  /** `NAME` describes the piece, as in "the red one". `OWN` is a noun of its own. */
  readonly tag: 'NAME' | 'OWN';
  /** All of a name, which outranks a word of another. */
  readonly isWhole: boolean;
  /** Clues need these words for other things too. */
  readonly isEveryday: boolean;
}

interface Lexicon {
  readonly aliases: readonly Alias[];
  readonly nearest: (typed: string) => string[];
}

const OWNED = ['row', 'column', 'line', 'head', 'place', 'spot'];
const ARTICLES = ['the', 'a', 'an'];
/** Senses, classes and words. */
const EVERYDAY =
  'cell step is move good NUMBER NTH north south east west northeast northwest southeast southwest on from round take now almost we everything them a the'.split(
    ' ',
  );

const isEveryday = ({ text, tags }: Word) =>
  text in SENSES ||
  OFTEN_MISTYPED.includes(text) ||
  ((tags.includes('KNOWN') || /^\d/.test(text)) && tags.some((tag) => EVERYDAY.includes(tag)));

/** From the text as typed, since a word's own `text` takes some Greek and Cyrillic letters for Latin ones. */
function keyOf({ from, to }: Word, text: string): string {
  return text
    .slice(from, to)
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Cf}\p{Variation_Selector}'’]/gu, '');
}

/** A word of two senses comes twice, and a hyphen is as good as a space. */
const isPart = (word: Word, index: number, words: readonly Word[]) =>
  word.text !== '-' && word.from !== words[index - 1]?.from;

function ownAliases(piece: Piece, name: string, { size }: Setting): Alias[] {
  const words = tokensOf(name)
    .filter(isPart)
    .filter(({ text }, index, all) => index > 0 || all.length === 1 || !ARTICLES.includes(text));
  const keys = words.map((word) => keyOf(word, name));
  // A letter always means its own piece.
  if (!/[\p{L}\p{N}\p{So}]/u.test(name) || size.pieces.some((letter) => letter.toLowerCase() === keys.join('')))
    return [];
  const whole: Alias = {
    piece,
    keys,
    tag: 'OWN',
    isWhole: true,
    isEveryday: words.every((word) => isEveryday(word) || ARTICLES.includes(word.text)),
  };
  const pets = PET_NAMES.find((synonyms) => synonyms.includes(keys.join(' '))) ?? [];
  if (words.length === 1) return [whole, ...pets.map((pet) => ({ ...whole, keys: [pet], isWhole: false }))];
  const parts = words.flatMap((word, index): Alias[] => {
    const isLast = index === words.length - 1;
    const isTelling =
      word.text.length > 2 && !isEveryday(word) && (isLast || word.sense === 'UNKNOWN' || !word.tags.includes('KNOWN'));
    return isTelling
      ? [{ piece, keys: [at(keys, index)], tag: isLast ? 'OWN' : 'NAME', isWhole: false, isEveryday: false }]
      : [];
  });
  return [whole, { ...whole, keys: [keys.join('')] }, ...parts];
}

function looksOf(piece: Piece): Alias[] {
  return tokensOf(LOOKS[piece] ?? '').map((word) => ({
    piece,
    keys: [word.text],
    tag: 'NAME',
    isWhole: false,
    isEveryday: isEveryday(word),
  }));
}

const lexicons = new QuickLRU<string, Lexicon>({ maxSize: 100 });

function lexiconOf(setting: Setting): Lexicon {
  const names = setting.size.pieces.map((piece) => setting.names[piece]?.trim() ?? '');
  const key = JSON.stringify(names);
  const known = lexicons.get(key);
  if (known) return known;
  const aliases = setting.size.pieces.flatMap((piece, index) =>
    names[index] ? ownAliases(piece, at(names, index), setting) : looksOf(piece),
  );
  const lexicon = { aliases, nearest: speller(aliases.flatMap(({ keys, isEveryday }) => (isEveryday ? [] : keys))) };
  lexicons.set(key, lexicon);
  return lexicon;
}

/** What a word may be the plural, the singular or the pet form of: "foxes", "grape", "doggy". */
function stemsOf(key: string): string[] {
  const stems = [
    key.replace(/s$/, ''),
    key.replace(/es$/, ''),
    key.replace(/ies$/, 'y'),
    key.replace(/(?:(.)\1|(.))(?:y|ie)$/, '$1$2'),
  ];
  return [...stems, `${key}s`, `${key}es`].filter((stem) => stem.length > 2);
}

/** What a word may stand for, from the surest: itself, another form of it, and what it may be a typo for. */
function readingsOf(word: Word, key: string, { aliases, nearest }: Lexicon): string[][] {
  if (word.tags.includes('KNOWN')) return [[key], isEveryday(word) || word.sense === 'CHAT' ? [] : stemsOf(key)];
  const isStrange =
    word.tags.includes('GUESS') ||
    !(OFTEN_MISTYPED.includes(word.sense) || word.tags.some((tag) => EVERYDAY.includes(tag)));
  if (!isStrange) return [[key], stemsOf(key)];
  const byEar = aliases
    .flatMap(({ keys }) => keys)
    .filter((other) => other.length > 3 && key.length > 3 && soundOf(other) === soundOf(key));
  return [[key], stemsOf(key), nearest(key), byEar];
}

const standsAsName = matcher(AS_A_NAME);
const isNoName = matcher(NO_NAME);

function isUsedAsName(words: readonly Word[], start: number, end: number): boolean {
  const before = words.slice(0, start).findLast(({ text }) => text !== 'the');
  const name = { tags: [...at(words, start).tags, 'NAMED'] };
  return standsAsName([...(before ? [before] : []), name, ...words.slice(end, end + 2)], before ? 1 : 0);
}

/** Each name becomes one word, whose sense is its piece. Words that fit two pieces equally become one that we don't know. */
export function withNames(words: readonly Word[], message: string, setting: Setting): Word[] {
  const lexicon = lexiconOf(setting);
  const parts = words.flatMap((word, index) =>
    isPart(word, index, words) ? { index, readings: readingsOf(word, keyOf(word, message), lexicon) } : [],
  );
  const named: Word[] = [];
  let next = 0;
  for (const [place, { index: start }] of parts.entries()) {
    if (start < next || isNoName(words, start)) continue;
    const found = lexicon.aliases.flatMap((alias) => {
      const doubts = alias.keys.map(
        (key, offset) => parts[place + offset]?.readings.findIndex((keys) => keys.includes(key)) ?? -1,
      );
      if (doubts.includes(-1)) return [];
      const { to } = at(words, at(parts, place + doubts.length - 1).index);
      const end = words.findLastIndex((word) => word.to === to) + 1;
      if (alias.isEveryday && !isUsedAsName(words, start, end)) return [];
      return { ...alias, end, to, rank: 10 * doubts.length - 2 * Math.max(...doubts) + Number(alias.isWhole) };
    });
    const [best, ...tied] = highest(found, ({ rank }) => rank);
    if (!best) continue;
    const { from, tags } = at(words, start);
    const { piece, tag, end, to } = best;
    const text = message.slice(from, to).toLowerCase();
    const marks = tags.filter((mark) => mark === 'CAPITAL' || mark === 'GLUED');
    const word = tied.some((other) => other.piece !== piece)
      ? { sense: 'UNKNOWN', tags: ['UNKNOWN'] }
      : { sense: piece, tags: [...tagsOf(piece), tag, `${tag}-${piece}`, ...marks] };
    // "The cats row" has lost its apostrophe.
    const isOwned = words[end]?.tags.some((other) => OWNED.includes(other));
    const isOwner = /['’]s$/.test(text) || (text.endsWith('s') && isOwned);
    named.push(...words.slice(next, start), { ...word, text, from, to });
    if (isOwner) named.push({ text: "'s", sense: "'s", tags: ["'s"], from: to - 1, to });
    next = end;
  }
  return [...named, ...words.slice(next)];
}

/** What the bots call a piece: "the cat" or "Tom", or its letter where its name could be misunderstood. */
export function called(piece: Piece, setting: Setting): string {
  const name = setting.names[piece]?.trim().replace(/\s+/g, ' ') ?? '';
  const probe = `from ${name}`;
  const [, word, ...others] = withNames(tokensOf(probe), probe, setting).filter(({ text }) => !ARTICLES.includes(text));
  // "The box" is clear enough, but not "the goes".
  const isGrammar = tokensOf(name).every((one) => isEveryday(one) && (one.sense !== 'cell' || one.text.endsWith('s')));
  if (isGrammar || word?.sense !== piece || others.length > 0) return piece;
  return /^(?!(the|an?|my) )[a-z]/.test(name) ? `the ${name}` : name;
}
