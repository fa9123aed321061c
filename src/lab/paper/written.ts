/** One game as somebody wrote it down, and a game that stands alone on its line: `Ada 12, Ben 9*, rounds=4`. */
import { at, plain, quote, Refusal, readNumber } from '#base';
import type { Assignment } from '#engine';
import { message } from './messages/index.ts';

export interface Entry {
  /** Empty if none was given. */
  readonly name: string;
  readonly score: number;
  /** Marked as the winner, which settles a tie. */
  readonly isMarked: boolean;
}

export interface Written {
  readonly line: number;
  /** A game that runs over several rows gains more with each. */
  readonly entries: Entry[];
  readonly assignments: readonly Assignment[];
  /** How many played, where a score is a team's. */
  readonly players?: number;
  readonly winner?: string;
}

const STAR = /\s*[*＊]$/;

/** `null` if it is no score. */
export function scoreIn(cell: string): Omit<Entry, 'name'> | null {
  const digits = cell.replace(STAR, '');
  // "12 100" is two scores far more often than it is twelve thousand.
  const score = digits.includes(' ') ? null : readNumber(digits);
  return score === null || Math.abs(score) > Number.MAX_SAFE_INTEGER ? null : { score, isMarked: STAR.test(cell) };
}

/** What stands before the first `key=value`, and those from there on. A value runs to the next key, so it may be a list. */
export function splitAtOptions(text: string): [string, Assignment[]] {
  const [before = '', ...parts] = text.replace(/["“”]/g, '').split(/(?<![\p{L}_])(\p{L}[\p{L}_-]*) ?[=＝]/u);
  const assignments = parts.flatMap((key, index): Assignment[] =>
    index % 2 === 0 ? [[key, at(parts, index + 1).replace(/^ |[ ,;|]+$/g, '')]] : [],
  );
  return [before, assignments];
}

/** "Game 3:", "3." or "3)". */
const NUMBERING = /^(?:\p{L}+ ?\p{Nd}+ ?[:：]|#?\p{Nd}+[.):：]) (?=\p{L})|^(?:game|partie|partida) ?\p{Nd}+ ?[:：] ?/iu;
const NAMED = /^(.*?)(?: ?[:：] ?| - | )(\S+(?: [*＊])?)$/;

/** Scores, each after its player's name or all without. */
export function entriesIn(pieces: readonly string[]): Entry[] {
  const [first = '', ...rest] = pieces.filter(Boolean);
  const bare = first.replace(NUMBERING, '');
  const parts = rest.length > 0 ? [bare, ...rest] : bare.split(/(?<=(?:^|[ :：])[-−]?\p{Nd}+[*＊]?) (?![*＊])/u);
  const entries: Entry[] = [];
  let waiting: string | undefined;
  for (const part of parts) {
    const [, name = '', last = ''] = part.match(NAMED) ?? [];
    const [alone, named] = [scoreIn(part), scoreIn(last)];
    if (waiting !== undefined && !alone) break;
    if (alone) entries.push({ name: waiting ?? '', ...alone });
    else if (named && /\p{L}/u.test(name)) entries.push({ name, ...named });
    waiting = alone || (named && /\p{L}/u.test(name)) ? undefined : part;
  }
  if (waiting !== undefined) throw new Refusal('malformed', message('line.noScore', { text: quote(waiting) }));
  if (new Set(entries.map(({ name }) => name === '')).size > 1)
    throw new Refusal('malformed', message('line.someNamed'));
  return entries;
}

/** A cell that says that somebody sat a game out. */
export function isBlank(cell: string): boolean {
  return /^(-*|n\/?a)$/i.test(plain(cell));
}
