/** Cuts a message into clauses: which piece is each phrase about? */
import type { Piece } from '../../cards/grid.ts';
import { has, isLocating, locates, only, type Phrase, type PhraseOf, says } from './phrases.ts';

export interface Clause {
  /** With `null` for each blank in a list, or alone for a piece that nothing identifies. */
  readonly pieces: readonly (Piece | null)[];
  readonly isNamed: boolean;
  readonly phrases: Phrase[];
}

/** The phrases from one break to the next, about one subject at most. */
interface Chunk {
  /** The break that opened it. */
  readonly mark: PhraseOf<'break'>['mark'];
  subject: PhraseOf<'subject'> | null;
  /** Nothing that locates it comes after its subject, as in "two down is B" and "that's B". */
  isTrailing: boolean;
  readonly phrases: Phrase[];
}

const STRENGTH = ['and', ',', '.', 'sorry'];

const namesOne = ({ subject }: Chunk) => subject !== null && subject.pieces.length > 0;

function chunksOf(phrases: readonly Phrase[]): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk: Chunk = { mark: '.', subject: null, isTrailing: false, phrases: [] };
  const open = (mark: Chunk['mark']) => {
    const isEmpty = !chunk.subject && chunk.phrases.length === 0;
    if (!isEmpty) chunks.push(chunk);
    const keepsMark = isEmpty && STRENGTH.indexOf(chunk.mark) > STRENGTH.indexOf(mark);
    chunk = { mark: keepsMark ? chunk.mark : mark, subject: null, isTrailing: false, phrases: [] };
  };
  // "Top left A top right B": when a message runs on like this and ends with a piece, places come before their pieces.
  const placesLead = phrases.findLast(({ kind }) => kind !== 'break' && kind !== 'hint')?.kind === 'subject';
  for (const phrase of phrases) {
    if (phrase.kind === 'break') open(phrase.mark);
    else if (phrase.kind === 'subject') {
      // "It" adds nothing to a subject that has just been named.
      if (chunk.subject && phrase.pieces.length === 0) {
        // It does end a denial: "A is not in a corner it's in the middle".
        if (says(chunk.phrases, 'not') && locates(chunk.phrases)) open(',');
        continue;
      }
      if (chunk.subject && (namesOne(chunk) || locates(chunk.phrases))) open(',');
      chunk.subject = phrase;
      chunk.isTrailing = true;
    } else {
      if (placesLead && chunk.isTrailing && isLocating(phrase) && locates(chunk.phrases)) open(',');
      if (isLocating(phrase)) chunk.isTrailing = false;
      chunk.phrases.push(phrase);
    }
  }
  open('.');
  // Talk of empty squares moves nothing.
  return chunks.filter((one) => !says(one.phrases, 'nothing'));
}

/** "Not" covers the rest of its chunk. */
function withExceptions(phrases: readonly Phrase[]): Phrase[] {
  const not = phrases.findIndex((phrase) => says([phrase], 'not'));
  if (not < 0) return [...phrases];
  // With no landmark of its own, "not to the left" rules out the whole of the left.
  const denied = phrases
    .slice(not + 1)
    .map((phrase) => (phrase.kind === 'step' && !has(phrases, 'anchor') ? { ...phrase, isWide: true } : phrase));
  const rest: Phrase = locates(denied) ? { kind: 'except', phrases: denied } : { kind: 'signal', signal: 'wrong' };
  return [...phrases.slice(0, not), rest];
}

/** Whether the first of these chunks, which names no piece, leads up to the next piece named or goes on about the last. */
function looksAhead(chunks: readonly Chunk[], current: Clause | undefined, isAnswer: boolean): boolean {
  const next = chunks.findIndex(namesOne);
  const [first, owner] = [chunks[0], chunks[next]];
  const between = chunks.slice(1, next + 1);
  if (!first || !owner || between.some(({ mark }) => mark === 'sorry')) return false;
  if (current && !locates(current.phrases) && first.mark !== '.') return false;
  const run = chunks.slice(0, next).flatMap(({ phrases }) => phrases);
  const isSameSentence = between.every(({ mark }) => mark !== '.');
  const isClaimed = owner.isTrailing && !isAfterthought(chunks.slice(next), run);
  if (!current || first.mark === '.') {
    // "Picture the middle four. F is the top left one."
    const setsTheScene = !current && !isAnswer && !has(run, 'step', 'onward') && has(run, 'anchor', 'region');
    if (setsTheScene && (!has(run, 'side') || says(owner.phrases, 'choice'))) return true;
    if (owner.isTrailing && (isSameSentence || !current || says(owner.phrases, 'there'))) return isClaimed;
    return isSameSentence && has(run, 'anchor', 'figure', 'region', 'side', 'reading');
  }
  // "B two down, and one left, and C under it" goes on about B; "A top left, two down, that's B" does not.
  return isClaimed && isSameSentence && (first.mark !== 'and' || says(first.phrases, 'more'));
}

/** "…one more left, now D, it goes below": a bare name that later chunks describe has no claim on earlier ones. */
function isAfterthought([named, following, ...rest]: readonly Chunk[], run: readonly Phrase[]): boolean {
  if (!named || !following || locates(named.phrases) || says(named.phrases, 'there') || namesOne(following))
    return false;
  const isDescribed = locates(following.phrases) && !rest.some((chunk) => chunk.subject && chunk.isTrailing);
  return isDescribed && !has(run, 'anchor', 'region');
}

/** "Right, kick off with F top left": a stray word before the first name is no order for the piece in focus. */
function isPreamble(clause: Clause | undefined, opening: Chunk | undefined): boolean {
  if (!clause || clause.isNamed || opening?.subject) return false;
  const { phrases } = clause;
  const isCounted = only('step', phrases).some(({ count }) => count !== null);
  return (
    !isCounted &&
    !has(phrases, 'anchor', 'region', 'side', 'figure', 'onward') &&
    !says(phrases, 'just', 'undo', 'reverse', 'swap', 'flip')
  );
}

/** `focus` is the piece that a message is about until it names one. `isAnswer` says that we asked about it. */
export function clausesOf(message: readonly Phrase[], focus: Piece | null, isAnswer: boolean): Clause[] {
  const chunks = chunksOf(message);
  const clauses: Clause[] = [];
  let held: Phrase[] = [];
  for (const [index, chunk] of chunks.entries()) {
    const current = clauses.at(-1);
    const phrases: Phrase[] = [{ kind: 'break', mark: chunk.mark }, ...withExceptions(chunk.phrases)];
    const mayLead = !chunk.subject || (!namesOne(chunk) && !current && !focus);
    if (!namesOne(chunk) && (held.length > 0 || (mayLead && looksAhead(chunks.slice(index), current, isAnswer)))) {
      held.push(...phrases);
      continue;
    }
    const named = chunk.subject?.pieces ?? [];
    const isNamed = named.length > 0;
    const isSame = !isNamed || (named.length === 1 && current?.pieces.join() === named.join());
    if (current && isSame) current.phrases.push(...held, ...phrases);
    else clauses.push({ pieces: isNamed ? named : [focus], isNamed, phrases: [...held, ...phrases] });
    held = [];
  }
  return isAnswer || clauses.length < 2 || !isPreamble(clauses[0], chunks[0]) ? clauses : clauses.slice(1);
}
