/** One game as somebody wrote it down, and a game that stands alone on its line: `Ada 12, Ben 9*, rounds=4`. */
import { at, findNamed, plain, quote, Refusal, readNumber } from '#base';
import type { Assignment, OptionInfo } from '#engine';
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
export function splitAtOptions(text: string, options: readonly OptionInfo[]): [string, Assignment[]] {
  const [before = '', ...parts] = withKeys(text.replace(/["“”]/g, ''), options).split(
    /(?<![\p{L}_])(\p{L}[\p{L}_-]*) ?[=＝]/u,
  );
  const assignments = parts.flatMap((key, index): Assignment[] =>
    index % 2 === 0 ? [[key, at(parts, index + 1).replace(/^ |[ ,;|)]+$/g, '')]] : [],
  );
  return [before.replace(/\( $/, ''), assignments];
}

/** A part of a line that starts with words, up to their value. */
const LABEL =
  /(?<=^|[,;|(])\s?(\p{L}[\p{L} _-]{0,60}?) ?(?:[=＝:：]| (?=[\p{Nd}[]|(?:yes|no|on|off)\s*(?:[,;|)]|$)))/gu;

/** "open tribute = yes" and "Rounds: 2" as `key=value`, or else the last would be taken for a player's score. */
function withKeys(text: string, options: readonly OptionInfo[]): string {
  return text.replace(LABEL, (whole, words: string) => {
    const option = findNamed(options, words, ({ key, title }) => [key, title]);
    return option ? ` ${option.key}=` : whole;
  });
}

/** "Game 3:", "3." or "3)". */
const NUMBERING = /^(?:\p{L}+ ?\p{Nd}+ ?[:：]|#?\p{Nd}+[.):：]) (?=\p{L})|^(?:game|partie|partida) ?\p{Nd}+ ?[:：] ?/iu;
/** "2026-12-31", "31/12/26 21:04" or, as a chat gives it, "[31/12/2026, 21:04] Ada:". */
const DATED =
  /^\s*(?:\[\d[^\]]{5,30}\] [^:]{1,40}: |\d{1,4}([-/.])\d\d?\1\d{2,4}(?:,? \d\d?:\d\d)?[\s,;:–-]+(?=\p{L}))/u;
const UNIT = /(?<=\p{Nd}) ?(?:pts?|points?|puntos?|vp|pv)\.?(?=[*＊]|\s*(?:[,;|(]|$))/giu;
const TIED = /\((?:tied?|draw|shared|[ée]galit[ée]|empate)\)/iu;
/** "Ada 3 - 2 Ben". */
const DUEL = /^([^\p{Nd},;|]+ \p{Nd}+[*＊]?) ?[-–:] ?(\p{Nd}+[*＊]?) ([^\p{Nd},;|]+)(?=[,;|]|$)/u;

/** A game's line as `Ada 3, Ben 2`, without the date, the units and so on. */
export function plainGame(text: string): string {
  return text.replace(DATED, '').replace(TIED, '').replace(UNIT, '').replace(DUEL, '$1, $3 $2');
}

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
