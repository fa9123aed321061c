/** Reads a typed message for slips, and says which pieces they cost. Each tongue lists the forbidden forms. */

import { at, firstHighest } from '#base';
import type { Piece } from '../../cards/grid.ts';
import type { Offence } from '../offences.ts';
import { finder, matcher } from '../pattern.ts';
import { perTongue, type Setting } from '../setting.ts';
import { borrowingsIn } from '../words/foreign.ts';
import { pieceOf, type Word, wordsOf } from '../words/words.ts';
import { marked } from './marking.ts';
import { respelt } from './respelling.ts';

export interface Call {
  readonly verdict: 'legal' | 'grey' | 'slip';
  /** Those charged, each once. Empty for a slip when no piece has been named. */
  readonly pieces: Piece[];
  /** What to black out, as `slice` offsets. */
  readonly hidden: [number, number][];
  /** Of the first slip. */
  readonly offence: Offence | null;
  /** The last piece named so far, to pass on as `last` with the same director's next message. */
  readonly last: Piece | null;
}

interface Context extends Setting {
  /** The last piece that this director named earlier in the round. */
  readonly last?: Piece | null;
  /** Ordinals are slips too. */
  readonly strict?: boolean;
}

/** A forbidden stretch of words, from `start` up to but not including `end`. */
interface Finding {
  readonly offence: Offence;
  readonly start: number;
  readonly end: number;
}

const rulesOf = perTongue(({ refereeing: { slips, ordinals, distances } }) => ({
  slipsAt: finder(slips.flatMap(([offence, notations]) => notations.map((notation) => [notation, offence] as const))),
  ordinalsAt: finder<Offence>(ordinals.map((notation) => [notation, 'ordinal'])),
  isDistance: matcher(distances),
}));

function find(words: readonly Word[], offencesAt: ReturnType<typeof finder<Offence>>): Finding[] {
  return words.flatMap((_, start) =>
    offencesAt(words, start).map(({ value, end }) => ({ offence: value, start, end })),
  );
}

/** Findings that overlap are one slip. */
function merged(findings: readonly Finding[], words: readonly Word[]): Finding[] {
  const slips: Finding[] = [];
  for (const finding of [...findings].sort((one, other) => one.start - other.start)) {
    const previous = slips.at(-1);
    if (!previous || at(words, finding.start).from >= at(words, previous.end - 1).to) slips.push(finding);
    else slips[slips.length - 1] = { ...previous, end: Math.max(previous.end, finding.end) };
  }
  return slips;
}

interface Reading {
  readonly words: readonly Word[];
  readonly slips: readonly Finding[];
  readonly hasOrdinal: boolean;
  readonly hidden: [number, number][];
}

function readingOf(said: readonly Word[], setting: Setting, strict: boolean): Reading {
  const { slipsAt, ordinalsAt, isDistance } = rulesOf(setting);
  const words = marked(said, setting);
  const ordinals = find(words, ordinalsAt).filter(({ start }) => !isDistance(words, start));
  const slips = merged([...find(words, slipsAt), ...(strict ? ordinals : [])], words);
  const hidden = slips.map(({ start, end }): [number, number] => [at(words, start).from, at(words, end - 1).to]);
  return { words, slips, hasOrdinal: ordinals.length > 0, hidden };
}

/** A message is taken as it was typed, unless it has slips when respelt, and no fewer. */
function read(text: string, setting: Setting, strict: boolean): Reading {
  const typed = wordsOf(text, setting);
  const plain = readingOf(typed, setting, strict);
  const other = respelt(text, typed, plain.words, setting);
  if (!other) return plain;
  const second = readingOf(other, setting, strict);
  return second.slips.length >= Math.max(1, plain.slips.length) ? second : plain;
}

/** A coordinate is one in any language. Another tongue is believed about a message that is in it, or a slip in its words. */
function readInAny(text: string, setting: Setting, strict: boolean): Reading {
  const own = read(text, setting, strict);
  const others = borrowingsIn(own.words, setting).flatMap(({ lang, words, prevails }) => {
    const reading = read(text, { ...setting, lang }, strict);
    // "Dos" is a French word too, but means nothing there.
    const theirs = prevails ? [...words, ...own.words.filter(({ sense }) => sense === 'UNKNOWN')] : words;
    const isBorrowed = reading.hidden.some(([from, to]) => theirs.some((word) => word.from >= from && word.to <= to));
    return isBorrowed || (prevails && words.length > 1) ? reading : [];
  });
  return firstHighest([own, ...others], ({ slips }) => slips.length);
}

/** Each slip goes to the last piece named before it, or else to the first named after it. */
export function referee(text: string, { last = null, strict = false, ...setting }: Context): Call {
  const { words, slips, hasOrdinal, hidden } = readInAny(text, setting, strict);
  const named = words.map(pieceOf);
  for (const { start, end } of slips) named.fill(undefined, start, end);
  let blamed = last ?? named.find(Boolean);
  const charged = slips.flatMap(({ start }, index) => {
    blamed = named.slice(slips[index - 1]?.end, start).findLast(Boolean) ?? blamed;
    return blamed ?? [];
  });
  const [first] = slips;
  const otherwise = hasOrdinal ? 'grey' : 'legal';
  return {
    verdict: first ? 'slip' : otherwise,
    pieces: [...new Set(charged)],
    hidden,
    offence: first?.offence ?? null,
    last: named.findLast(Boolean) ?? last,
  };
}
