/** Reads a typed message for slips, and says which pieces they cost. The forbidden forms are listed in `grammar/slips.ts`. */

import { CLASSIC, type Piece } from '../../cards/grid.ts';
import type { Offence } from '../offences.ts';
import { finder, matcher } from '../pattern.ts';
import type { Setting } from '../setting.ts';
import { FROM_A_PIECE, MARKS, ORDINALS, SLIPS } from './grammar/slips.ts';
import { pieceOf, type Word, wordsOf } from './words.ts';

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

/** The classic game, unless a size or names are given. */
interface Context extends Partial<Setting> {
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

const slipsAt = finder(SLIPS.map(([offence, notation]) => [notation, offence]));
const ordinalsAt = finder(ORDINALS.map((notation) => [notation, 'ordinal' as const]));
const isFromAPiece = matcher([FROM_A_PIECE]);

const marksAt = finder(
  Object.entries(MARKS).flatMap(([mark, notations]) => notations.map((notation) => [notation, mark] as const)),
);

/** From left to right, so that a mark can depend on the marks of the word before. */
function marked(said: readonly Word[]): Word[] {
  const words = [...said];
  for (const [index, word] of said.entries()) {
    const marks = marksAt(words, index).map(({ value }) => value);
    if (marks.length > 0) words[index] = { ...word, tags: [...word.tags, ...marks] };
  }
  return words;
}

function find(words: readonly Word[], offencesAt: typeof slipsAt): Finding[] {
  return words.flatMap((_, start) =>
    offencesAt(words, start).map(({ value, end }) => ({ offence: value, start, end })),
  );
}

/** Findings that overlap are one slip. */
function merged(findings: readonly Finding[]): Finding[] {
  const slips: Finding[] = [];
  for (const finding of [...findings].sort((one, other) => one.start - other.start)) {
    const previous = slips.at(-1);
    if (!previous || finding.start >= previous.end) slips.push(finding);
    else slips[slips.length - 1] = { ...previous, end: Math.max(previous.end, finding.end) };
  }
  return slips;
}

/** Each slip goes to the last piece named before it, or else to the first named after it. */
export function referee(text: string, { last = null, strict = false, size = CLASSIC, names = {} }: Context = {}): Call {
  const words = marked(wordsOf(text, { size, names }));
  const ordinals = find(words, ordinalsAt).filter(({ start }) => !isFromAPiece(words, start));
  const slips = merged([...find(words, slipsAt), ...(strict ? ordinals : [])]);
  const named = words.map(pieceOf);
  for (const { start, end } of slips) named.fill(undefined, start, end);
  let blamed = last ?? named.find(Boolean);
  const charged = slips.flatMap(({ start }, index) => {
    blamed = named.slice(slips[index - 1]?.end, start).findLast(Boolean) ?? blamed;
    return blamed ?? [];
  });
  const [first] = slips;
  const otherwise = ordinals.length > 0 ? 'grey' : 'legal';
  return {
    verdict: first ? 'slip' : otherwise,
    pieces: [...new Set(charged)],
    hidden: slips.map(({ start, end }) => [words[start]?.from ?? 0, words[end - 1]?.to ?? text.length]),
    offence: first?.offence ?? null,
    last: named.findLast(Boolean) ?? last,
  };
}
