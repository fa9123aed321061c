/**
 * The notation of the grammars. A pattern is a row of slots, each of which matches a term that has one of its tags:
 *
 *     left|right   either tag        cell?   may be missing      GAP*   any number of them
 *     <on  <!on    the term before is, or is not, `on`           START and END stand outside the message
 *     >of  >!of    the next term is, or is not, `of`
 */

export interface Tagged {
  readonly tags: readonly string[];
}

interface Slot {
  readonly tags: ReadonlySet<string>;
  readonly look: string | undefined;
  readonly isNegated: boolean;
  readonly least: number;
  readonly most: number;
}

export type Pattern = readonly Slot[];

/** Bounds the work on a hostile message. No clue repeats a thing more often. */
const MOST_REPEATS = 12;

export function pattern(notation: string): Pattern {
  return notation.split(' ').map((slot) => {
    const [, look, not, tags = '', repeat] = /^([<>])?(!)?(.+?)([?*])?$/.exec(slot) ?? [];
    return {
      tags: new Set(tags.split('|')),
      look,
      isNegated: not !== undefined,
      least: repeat ? 0 : 1,
      most: repeat === '*' ? MOST_REPEATS : 1,
    };
  });
}

function fills({ tags }: Slot, terms: readonly Tagged[], index: number): boolean {
  const term = terms[index];
  if (!term) return tags.has(index < 0 ? 'START' : 'END');
  for (const tag of term.tags) if (tags.has(tag)) return true;
  return false;
}

/** Where the longest match that begins at `start` ends, or `null` if there is none. */
export function matchAt(slots: Pattern, terms: readonly Tagged[], start: number, first = 0): number | null {
  const slot = slots[first];
  if (!slot) return start;
  if (slot.look) {
    const holds = fills(slot, terms, slot.look === '<' ? start - 1 : start) !== slot.isNegated;
    return holds ? matchAt(slots, terms, start, first + 1) : null;
  }
  let taken = 0;
  while (taken < slot.most && start + taken < terms.length && fills(slot, terms, start + taken)) taken++;
  for (; taken >= slot.least; taken--) {
    const end = matchAt(slots, terms, start + taken, first + 1);
    if (end !== null) return end;
  }
  return null;
}

/** Gives what stands for the matched terms, or `null` to leave them to a later rule. */
export type Rule<Term> = readonly [Pattern, (matched: readonly Term[]) => readonly Term[] | null];

/** One pass from left to right. At each place, the first rule that matches rewrites what it matched. */
export function rewrite<Term extends Tagged>(terms: readonly Term[], rules: readonly Rule<Term>[]): Term[] {
  const written: Term[] = [];
  for (let start = 0; start < terms.length; ) {
    const [end, replacement] = firstMatch(terms, rules, start) ?? [start + 1, terms.slice(start, start + 1)];
    written.push(...replacement);
    start = end;
  }
  return written;
}

function firstMatch<Term extends Tagged>(terms: readonly Term[], rules: readonly Rule<Term>[], start: number) {
  for (const [slots, build] of rules) {
    const end = matchAt(slots, terms, start);
    if (end === null || end === start) continue;
    const replacement = build(terms.slice(start, end));
    if (replacement) return [end, replacement] as const;
  }
  return null;
}
