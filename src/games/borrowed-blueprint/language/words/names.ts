/** Pieces by name: the one that a pack gives, or else their colour and shape. A name is a user's text, and may be any words. */
import QuickLRU from 'quick-lru';
import { at, highest } from '#base';
import type { Piece } from '../../cards/grid.ts';
import { matcher } from '../pattern.ts';
import { perTongue, type Setting, tongueOf } from '../setting.ts';
import { speller } from '../spelling.ts';
import { lexiconOf, tagsOf } from './lexicon.ts';
import { tokensOf, type Word } from './tokens.ts';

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

interface Roll {
  readonly aliases: readonly Alias[];
  readonly nearest: (typed: string) => string[];
}

/** Senses, classes and words. */
const EVERYDAY =
  'cell step is move good NUMBER NTH north south east west northeast northwest southeast southwest on from round take now almost we everything them a the'.split(
    ' ',
  );

function isEveryday({ text, tags }: Word, setting: Setting): boolean {
  const { plainest, oftenMistyped } = lexiconOf(setting);
  const isListed = tags.includes('KNOWN') || /^\d/.test(text);
  return plainest.has(text) || oftenMistyped.has(text) || (isListed && tags.some((tag) => EVERYDAY.includes(tag)));
}

const isArticle = ({ text }: Word, setting: Setting) => tongueOf(setting).naming.articles.includes(text);

/** From the text as typed, since a word's own `text` takes some Greek and Cyrillic letters for Latin ones. */
function keyOf({ from, to }: Word, text: string): string {
  return text
    .slice(from, to)
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Cf}\p{Variation_Selector}'’]/gu, '');
}

/** A word of two senses comes twice, and a hyphen is as good as a space. */
const isPart = (word: Word, index: number, words: readonly Word[]) =>
  word.text !== '-' && word.from !== words[index - 1]?.from;

function ownAliases(piece: Piece, name: string, setting: Setting): Alias[] {
  const { size } = setting;
  const words = tokensOf(name, setting)
    .filter(isPart)
    .filter((word, index, all) => index > 0 || all.length === 1 || !isArticle(word, setting));
  const keys = words.map((word) => keyOf(word, name));
  // A letter always means its own piece.
  if (!/[\p{L}\p{N}\p{So}]/u.test(name) || size.pieces.some((letter) => letter.toLowerCase() === keys.join('')))
    return [];
  const whole: Alias = {
    piece,
    keys,
    tag: 'OWN',
    isWhole: true,
    isEveryday: words.every((word) => isEveryday(word, setting) || isArticle(word, setting)),
  };
  const pets = tongueOf(setting).naming.synonyms.find((synonyms) => synonyms.includes(keys.join(' '))) ?? [];
  if (words.length === 1) return [whole, ...pets.map((pet) => ({ ...whole, keys: [pet], isWhole: false }))];
  const parts = words.flatMap((word, index): Alias[] => {
    const isLast = index === words.length - 1;
    const isTelling =
      word.text.length > 2 &&
      !isEveryday(word, setting) &&
      (isLast || word.sense === 'UNKNOWN' || !word.tags.includes('KNOWN'));
    return isTelling
      ? [{ piece, keys: [at(keys, index)], tag: isLast ? 'OWN' : 'NAME', isWhole: false, isEveryday: false }]
      : [];
  });
  return [whole, { ...whole, keys: [keys.join('')] }, ...parts];
}

function looksOf(piece: Piece, setting: Setting): Alias[] {
  return tokensOf(tongueOf(setting).naming.looks[piece] ?? '', setting).map((word) => ({
    piece,
    keys: [word.text],
    tag: 'NAME',
    isWhole: false,
    isEveryday: isEveryday(word, setting),
  }));
}

const rolls = perTongue(() => new QuickLRU<string, Roll>({ maxSize: 100 }));

function rollOf(setting: Setting): Roll {
  const names = setting.size.pieces.map((piece) => setting.names[piece]?.trim() ?? '');
  const key = JSON.stringify(names);
  const known = rolls(setting).get(key);
  if (known) return known;
  const aliases = setting.size.pieces.flatMap((piece, index) =>
    names[index] ? ownAliases(piece, at(names, index), setting) : looksOf(piece, setting),
  );
  const roll = { aliases, nearest: speller(aliases.flatMap(({ keys, isEveryday }) => (isEveryday ? [] : keys))) };
  rolls(setting).set(key, roll);
  return roll;
}

/** What a word may stand for, from the surest: itself, another form of it, and what it may be a typo for. */
function readingsOf(word: Word, key: string, { aliases, nearest }: Roll, setting: Setting): string[][] {
  const { naming, spelling } = tongueOf(setting);
  const stems = naming.stemsOf(key).filter(({ length }) => length > 2);
  if (word.tags.includes('KNOWN')) return [[key], isEveryday(word, setting) || word.sense === 'CHAT' ? [] : stems];
  const isStrange =
    word.tags.includes('GUESS') ||
    !(lexiconOf(setting).oftenMistyped.has(word.sense) || word.tags.some((tag) => EVERYDAY.includes(tag)));
  if (!isStrange) return [[key], stems];
  const byEar = aliases
    .flatMap(({ keys }) => keys)
    .filter((other) => other.length > 3 && key.length > 3 && spelling.soundOf(other) === spelling.soundOf(key));
  return [[key], stems, nearest(key), byEar];
}

const standsAsName = perTongue(({ naming }) => matcher(naming.asName));
const isNoName = perTongue(({ naming }) => matcher(naming.noName));

function isUsedAsName(words: readonly Word[], start: number, end: number, setting: Setting): boolean {
  const before = words.slice(0, start).findLast((word) => !isArticle(word, setting) || word.tags.includes('LETTER'));
  const name = { tags: [...at(words, start).tags, 'NAMED'] };
  return standsAsName(setting)([...(before ? [before] : []), name, ...words.slice(end, end + 2)], before ? 1 : 0);
}

/** Each name becomes one word, whose sense is its piece. Words that fit two pieces equally become one that we don't know. */
export function withNames(words: readonly Word[], message: string, setting: Setting): Word[] {
  const roll = rollOf(setting);
  const parts = words.flatMap((word, index) =>
    isPart(word, index, words) ? { index, readings: readingsOf(word, keyOf(word, message), roll, setting) } : [],
  );
  const named: Word[] = [];
  let next = 0;
  for (const [place, { index: start }] of parts.entries()) {
    if (start < next || isNoName(setting)(words, start)) continue;
    const found = roll.aliases.flatMap((alias) => {
      const doubts = alias.keys.map(
        (key, offset) => parts[place + offset]?.readings.findIndex((keys) => keys.includes(key)) ?? -1,
      );
      if (doubts.includes(-1)) return [];
      const { to } = at(words, at(parts, place + doubts.length - 1).index);
      const end = words.findLastIndex((word) => word.to === to) + 1;
      if (alias.isEveryday && !isUsedAsName(words, start, end, setting)) return [];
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
    const isOwner = tongueOf(setting).naming.isOwner?.(text, words[end]?.tags ?? []);
    named.push(...words.slice(next, start), { ...word, text, from, to });
    if (isOwner) named.push({ text: "'s", sense: "'s", tags: ["'s"], from: to - 1, to });
    next = end;
  }
  return [...named, ...words.slice(next)];
}

/** What the bots call a piece: "the cat" or "Tom", or its letter where its name could be misunderstood. */
export function called(piece: Piece, setting: Setting): string {
  const name = setting.names[piece]?.trim().replace(/\s+/g, ' ') ?? '';
  const { naming, voice } = tongueOf(setting);
  const probe = `${naming.leadIn} ${name}`;
  const [, word, ...others] = withNames(tokensOf(probe, setting), probe, setting).filter(
    (one) => !isArticle(one, setting),
  );
  // "The box" is clear enough, but not "the goes".
  const isGrammar = tokensOf(name, setting).every(
    (one) => isEveryday(one, setting) && (one.sense !== 'cell' || one.text.endsWith('s')),
  );
  return isGrammar || word?.sense !== piece || others.length > 0 ? piece : voice.called(name);
}
