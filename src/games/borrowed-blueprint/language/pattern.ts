/**
 * The notation of the grammars. A pattern is a row of slots, each of which matches a term that has one of its tags:
 *
 *     left|right   either tag        cell?   may be missing      GAP*   any number of them
 *     <on  <!on    the term before is, or is not, `on`           START and END stand outside the message
 *     >of  >!of    the next term is, or is not, `of`
 *     =is          the word "is" itself, where `is` would match any word of that sense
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

type Pattern = readonly Slot[];

/** Bounds the work on a hostile message. No clue repeats a thing more often. */
const MOST_REPEATS = 12;

function pattern(notation: string): Pattern {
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
  if (index < 0) return tags.has('START');
  const term = terms[index];
  if (!term) return tags.has('END');
  for (const tag of term.tags) if (tags.has(tag)) return true;
  return false;
}

/** Where the longest match that begins at `start` ends, or `null` if there is none. */
function matchAt(slots: Pattern, terms: readonly Tagged[], start: number, first = 0): number | null {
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

/** Tells whether any of the patterns matches at a place. */
export function matcher(notations: readonly string[]): (terms: readonly Tagged[], start: number) => boolean {
  const patterns = notations.map(pattern);
  return (terms, start) => patterns.some((slots) => matchAt(slots, terms, start) !== null);
}

/** The tags that a match can begin with. */
function openersOf(slots: Pattern): string[] {
  const taking = slots.filter(({ look }) => !look);
  return taking.slice(0, taking.findIndex(({ least }) => least > 0) + 1).flatMap(({ tags }) => [...tags]);
}

interface Found<Value> {
  readonly value: Value;
  readonly end: number;
}

/** Gives every pattern that matches at a place, in the order listed. An index spares it from trying the others. */
export function finder<Value>(table: readonly (readonly [notation: string, Value])[]) {
  const entries = table.map(([notation, value], rank) => ({ slots: pattern(notation), value, rank }));
  const index = new Map<string, typeof entries>();
  for (const entry of entries) {
    for (const tag of openersOf(entry.slots)) index.set(tag, [...(index.get(tag) ?? []), entry]);
  }
  return (terms: readonly Tagged[], start: number): Found<Value>[] => {
    const found: (Found<Value> & { rank: number })[] = [];
    for (const tag of terms[start]?.tags ?? []) {
      const likely = index.get(tag);
      if (!likely) continue;
      for (const { slots, value, rank } of likely) {
        const end = matchAt(slots, terms, start);
        if (end !== null && !found.some((other) => other.rank === rank)) found.push({ value, end, rank });
      }
    }
    return found.length > 1 ? found.sort((one, other) => one.rank - other.rank) : found;
  };
}

/** Gives what stands for the matched terms, or `null` to leave them to a later rule. */
export type Rule<Term, Context> = readonly [
  notation: string,
  (matched: readonly Term[], context: Context) => readonly Term[] | null,
];

/** One pass from left to right. At each place, the first rule that matches rewrites what it matched. */
export function rewriter<Term extends Tagged, Context>(rules: readonly Rule<Term, Context>[]) {
  const find = finder(rules);
  return (terms: readonly Term[], context: Context): Term[] => {
    const written: Term[] = [];
    let next = 0;
    for (const [start, term] of terms.entries()) {
      if (start < next) continue;
      for (const { value: build, end } of find(terms, start)) {
        const replacement = build(terms.slice(start, end), context);
        if (!replacement) continue;
        written.push(...replacement);
        next = end;
        break;
      }
      if (start >= next) written.push(term);
    }
    return written;
  };
}
