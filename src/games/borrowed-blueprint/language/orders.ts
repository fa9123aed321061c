/** Works out which piece each phrase is about, and what "it" and "them" stand for. */
import type { Piece } from '../grid.ts';
import { corrected } from './corrections.ts';
import { type Clause, spreadOut } from './groups.ts';
import { has, landmarksIn, locates, type Order, only, type Phrase, type PhraseOf, says } from './meaning.ts';

/** The phrases from one break to the next, about one subject at most. The break that opened it comes first. */
interface Chunk {
  readonly mark: PhraseOf<'break'>['mark'];
  subject: PhraseOf<'subject'> | null;
  /** Nothing that locates it comes after its subject, as in "two down is B" and "that's B". */
  isTrailing: boolean;
  readonly phrases: Phrase[];
}

const STRENGTH = ['and', ',', '.', 'sorry'];

function chunksOf(phrases: readonly Phrase[]): Chunk[] {
  const chunks: Chunk[] = [];
  let chunk: Chunk = { mark: '.', subject: null, isTrailing: false, phrases: [] };
  const open = (mark: Chunk['mark']) => {
    const isEmpty = !chunk.subject && chunk.phrases.length === 0;
    if (!isEmpty) chunks.push(chunk);
    const keepsMark = isEmpty && STRENGTH.indexOf(chunk.mark) > STRENGTH.indexOf(mark);
    chunk = { mark: keepsMark ? chunk.mark : mark, subject: null, isTrailing: false, phrases: [] };
  };
  for (const phrase of phrases) {
    if (phrase.kind === 'break') open(phrase.mark);
    else if (phrase.kind === 'subject') {
      // "It" adds nothing to a subject that has just been named.
      if (chunk.subject && phrase.pieces.length === 0) continue;
      if (chunk.subject && (chunk.subject.pieces.length > 0 || locates(chunk.phrases))) open(',');
      // Whatever unknown word comes before the subject and all its directions is a greeting or a verb.
      if (!locates(chunk.phrases))
        chunk.phrases.splice(0, Infinity, ...chunk.phrases.filter((word) => !isUnknown(word)));
      chunk.subject = phrase;
      chunk.isTrailing = true;
    } else {
      if (chunk.subject && chunk.isTrailing && locates([phrase]) && leadsWithPlace(phrases, chunk)) open(',');
      if (locates([phrase])) chunk.isTrailing = false;
      chunk.phrases.push(phrase);
    }
  }
  open('.');
  return chunks.filter((kept) => !says(kept.phrases, 'nothing'));
}

const isUnknown = (phrase: Phrase) => phrase.kind === 'doubt' && phrase.isUnknown;

/** "Top left A top right B": when a message runs on like this and ends with a piece, places come before their pieces. */
function leadsWithPlace(message: readonly Phrase[], { phrases }: Chunk): boolean {
  return locates(phrases) && message.findLast((phrase) => phrase.kind !== 'break')?.kind === 'subject';
}

/** "Not" covers the rest of its chunk. */
function withExceptions(phrases: readonly Phrase[]): Phrase[] {
  const not = phrases.findIndex((phrase) => says([phrase], 'not'));
  if (not < 0) return [...phrases];
  const denied = phrases.slice(not + 1);
  const rest: Phrase = locates(denied) ? { kind: 'except', phrases: denied } : { kind: 'signal', signal: 'wrong' };
  return [...phrases.slice(0, not), rest, ...only('doubt', denied)];
}

/** Whether a chunk that names no piece leads up to the next piece named, or goes on about the last. */
function looksAhead(chunks: readonly Chunk[], index: number, current: Clause | undefined): boolean {
  const ahead = chunks.slice(index + 1);
  const next = ahead.findIndex(({ subject }) => subject);
  const owner = ahead[next];
  if (!owner?.subject?.pieces.length || ahead.slice(0, next + 1).some(({ mark }) => mark === 'sorry')) return false;
  const { phrases, mark } = chunks[index] ?? owner;
  const run = [...phrases, ...ahead.slice(0, next).flatMap((chunk) => chunk.phrases)];
  const isSameSentence = ahead.slice(0, next + 1).every((chunk) => chunk.mark !== '.');
  if (current && !locates(current.phrases) && mark !== '.') return false;
  if (!current || mark === '.') {
    const isPlace = has(run, 'anchor', 'region', 'side', 'reading');
    return owner.isTrailing && (isSameSentence || !current)
      ? !isAfterthought(chunks, index + 1 + next, run)
      : isSameSentence && isPlace;
  }
  // "B two down, and one left, and C under it" goes on about B; "A top left, two down, that's B" does not.
  return (
    owner.isTrailing &&
    isSameSentence &&
    (mark !== 'and' || says(phrases, 'more')) &&
    !isAfterthought(chunks, index + 1 + next, run)
  );
}

/** "…one more left, now D, it goes below": a bare name that later chunks describe has no claim on earlier ones. */
function isAfterthought(chunks: readonly Chunk[], index: number, run: readonly Phrase[]): boolean {
  const [named, following] = chunks.slice(index);
  if (!named || !following || locates(named.phrases) || following.subject?.pieces.length) return false;
  const isDescribed =
    locates(following.phrases) && !chunks.slice(index + 2).some((chunk) => chunk.subject && chunk.isTrailing);
  return isDescribed && !has(run, 'anchor', 'region');
}

function clausesOf(chunks: readonly Chunk[], focus: Piece | null): Clause[] {
  const clauses: Clause[] = [];
  let held: Phrase[] = [];
  for (const [index, chunk] of chunks.entries()) {
    const current = clauses.at(-1);
    const said = withExceptions(chunk.phrases);
    // Chatter that locates nothing can't change a clue, unless it follows one and has words that we know to matter.
    const matters = locates(said) || chunk.subject || (current && chunk.mark !== '.');
    const kept = said.filter((phrase) => phrase.kind !== 'doubt' || (matters && (locates(said) || !phrase.isUnknown)));
    const phrases: Phrase[] = [{ kind: 'break', mark: chunk.mark }, ...kept];
    if (!chunk.subject && (held.length > 0 || looksAhead(chunks, index, current))) {
      held.push(...phrases);
      continue;
    }
    const named = chunk.subject?.pieces ?? [];
    const isSame = named.length === 0 || (named.length === 1 && current?.pieces.join() === named.join());
    if (current && isSame) current.phrases.push(...held, ...phrases);
    else
      clauses.push({
        pieces: named.length > 0 ? named : [focus],
        isNamed: named.length > 0,
        phrases: [...held, ...phrases],
      });
    held = [];
  }
  return clauses;
}

/** `recent` lists the pieces last spoken of, the latest first. */
function withoutPronouns(phrases: readonly Phrase[], piece: Piece | null, recent: readonly Piece[]): Phrase[] {
  const others = [...new Set(recent)].filter((other) => other !== piece);
  return phrases.map((phrase, index): Phrase => {
    const earlier = phrases.slice(0, index);
    const it = landmarksIn(earlier).at(-1) ?? others[0] ?? 'it';
    if (phrase.kind === 'except')
      return { ...phrase, phrases: withoutPronouns(phrase.phrases, piece, it === 'it' ? [] : [it]) };
    if (phrase.kind === 'anchor' && phrase.anchor === 'it') {
      const isOwn = says(earlier.slice(-1), 'where', 'former') && !says(earlier, 'oust');
      return { ...phrase, anchor: isOwn && piece ? piece : it };
    }
    if (phrase.kind !== 'figure') return phrase;
    const them = others.slice(0, phrase.shape === 'rectangle' ? 3 : 2);
    return {
      ...phrase,
      pieces: phrase.pieces.length > 0 ? phrase.pieces.map((one) => (one === 'it' ? it : one)) : them,
    };
  });
}

/** One order for each piece that the message is about, in the order spoken. `recent` has the latest piece first. */
export function ordersOf(phrases: readonly Phrase[], recent: readonly Piece[]): Order[] {
  const spoken: Piece[] = [];
  const topics = only('topic', phrases).map(({ piece }) => piece);
  const clauses = corrected(clausesOf(chunksOf(phrases), recent[0] ?? null));
  return spreadOut(clauses, topics[0]).map(({ piece, phrases: said, isNamed }) => {
    const previous = spoken.find((other) => other !== piece) ?? null;
    const resolved = withoutPronouns(said, piece, [...topics, ...spoken, ...recent]);
    if (piece) spoken.unshift(piece);
    return { piece, phrases: resolved, previous, isNamed };
  });
}
