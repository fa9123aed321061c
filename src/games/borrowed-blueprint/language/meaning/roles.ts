/** Loose talk leaves open whether a piece is to be moved or measured from. A look at the grid settles it. */
import { type Grid, type Piece, placedOn, type Size } from '../../cards/grid.ts';
import type { Clause } from './clauses.ts';
import { isSorry } from './corrections.ts';
import {
  anchoredAt,
  has,
  isRelative,
  landmarksIn,
  locates,
  only,
  PAUSE,
  type Phrase,
  type PhraseOf,
  says,
} from './phrases.ts';
import { withMendedLandmarks, withRestatements, withRetractions } from './retractions.ts';
import { cellsFor } from './solver.ts';
import { piecesIn, soleSubject } from './subjects.ts';

/** The pieces of a group, or none if the grid has more or fewer than were spoken of. */
function membersOf({ count, phrases }: PhraseOf<'group'>, message: readonly Phrase[], grid: Grid, size: Size): Piece[] {
  // "Leave A, and take the rest off" spares A too.
  const others = count === null ? only('subject', message) : [];
  const spared = [...only('spared', message), ...(says(message, 'stay') ? others : [])].flatMap(({ pieces }) => pieces);
  const placed = placedOn(grid).filter((piece) => !spared.includes(piece));
  const [it] = only('subject', message).flatMap(({ pieces }) => pieces.flatMap((piece) => piece ?? []));
  const said = phrases.map((phrase) =>
    phrase.kind === 'anchor' && phrase.anchor === 'it' && it ? anchoredAt(it) : phrase,
  );
  const cells = cellsFor(
    said,
    null,
    { size, grid, before: grid, lastMoves: {} },
    placed.flatMap((piece) => grid[piece] ?? []),
  );
  const members = placed.filter((piece) => cells.some((cell) => cell === grid[piece]));
  return count === null || count === members.length ? members : [];
}

/** "The leftmost piece", "shift everything", and "swap them" with only two to swap. */
function named(phrases: readonly Phrase[], grid: Grid, size: Size): Phrase[] {
  const placed = placedOn(grid);
  return phrases.flatMap((phrase, index): Phrase[] => {
    if (says([phrase], 'swap') && placed.length === 2 && !has(phrases, 'subject', 'anchor', 'group')) {
      return [{ kind: 'subject', pieces: placed.slice(0, 1) }, phrase, ...placed.slice(1).map(anchoredAt)];
    }
    if (phrase.kind !== 'group') return [phrase];
    const isOrdered = says(phrases, 'off', 'swap') || has(phrases, 'step', 'onward');
    const isRemark = says(phrases.slice(index + 1, index + 2), 'yes', 'stay', 'wrong') || !isOrdered;
    if (phrase.phrases.length === 0 && isRemark) return [{ kind: 'signal', signal: 'all' }];
    const pieces = membersOf(phrase, phrases, grid, size);
    if (pieces.length === 0) return [phrase];
    const isObject = says(phrases, 'swap') && pieces.length === 1 && has(phrases.slice(0, index), 'subject', 'group');
    return phrase.isLandmark || isObject ? pieces.map(anchoredAt) : [{ kind: 'subject', pieces }];
  });
}

/** "D two left C": a placed piece that follows a direction with nothing to measure from is its landmark. */
function withLostLandmarks(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  const read: Phrase[] = [];
  for (const [index, phrase] of phrases.entries()) {
    const opened = read.findLastIndex(({ kind }) => kind === 'subject');
    const [piece, mover, last] = [soleSubject(phrase), soleSubject(read[opened]), read.at(-1)];
    const isDangling = mover && piece !== mover && last && isRelative(last) && !has(read.slice(opened), 'anchor');
    // "D meets B at a corner", with a verb that we don't know
    const isBeforeRelation = phrases[index + 1]?.kind === 'relation' && !has(phrases.slice(index), 'anchor');
    const isObject = mover && !grid[mover] && opened === read.length - 1 && isBeforeRelation;
    const endsClause = (phrases[index + 1]?.kind ?? 'break') === 'break';
    const isLandmark =
      piece && grid[piece] && piece !== mover && (isObject || (isDangling && (endsClause || !grid[mover])));
    read.push(isLandmark ? anchoredAt(piece) : phrase);
  }
  return read;
}

/** "Two up from B and you land on C's spot": with no other piece to move, an unplaced landmark is the one. */
function withLostSubject(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  const landmarks = new Set(landmarksIn(phrases));
  const [piece, ...others] = [...landmarks].filter((landmark) => !grid[landmark]);
  const isNamed = only('subject', phrases).some(({ pieces }) => pieces.length > 0);
  const index = phrases.findIndex((phrase) => phrase.kind === 'anchor' && phrase.anchor === piece);
  if (isNamed || !piece || others.length > 0 || landmarks.size < 2 || index < 0) return [...phrases];
  const subject: Phrase = { kind: 'subject', pieces: [piece] };
  const lead = phrases.slice(0, index).slice(-1);
  if (says(lead, 'where')) return phrases.toSpliced(index - 1, 2, subject);
  // In "from E it's three down to F", the steps already have their landmark.
  const isRoute = phrases[0]?.kind === 'anchor';
  if (lead.some(isRelative) && !isRoute) return [...phrases];
  // Any other subject is an "it" that stands for nothing.
  return phrases.with(index, subject).filter((phrase) => phrase.kind !== 'subject' || phrase === subject);
}

/** "B is under A, which is top left" goes on about A if that has yet to be placed, and about B's square if not. */
function withAsides(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  return phrases.flatMap((phrase, index): Phrase[] => {
    if (!says([phrase], 'which')) return [phrase];
    const [piece] = landmarksIn(phrases.slice(index - 1, index));
    return piece && !grid[piece] ? [PAUSE, { kind: 'subject', pieces: [piece] }] : [PAUSE];
  });
}

/** "The same with F and B", where only B is on the grid, measures from B. */
function withPairedLandmark(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  if (!says(phrases, 'likewise') || locates(phrases)) return [...phrases];
  return phrases.flatMap((phrase): Phrase[] => {
    const [piece, landmark, ...others] = phrase.kind === 'subject' ? phrase.pieces : [];
    const isPair = piece && landmark && others.length === 0 && !grid[piece] && grid[landmark];
    return isPair ? [{ kind: 'subject', pieces: [piece] }, anchoredAt(landmark)] : [phrase];
  });
}

/** "A and D are in opposite corners" is as true the other way round, so it may start from whichever is on the grid. */
function withPlacedFirst(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  const isMutual = says(phrases, 'opposite') && !has(phrases, 'step', 'side', 'reading', 'anchor');
  return phrases.map((phrase) => {
    const [one, other, ...rest] = isMutual && phrase.kind === 'subject' ? phrase.pieces : [];
    return one && other && rest.length === 0 && !grid[one] && grid[other]
      ? { kind: 'subject', pieces: [other, one] }
      : phrase;
  });
}

/** A reflection is the same from both ends. However the sentence runs, it is about the piece that has yet to be placed. */
function withReflection(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  const pieces = piecesIn(phrases);
  const [piece, landmark] = [pieces.find((one) => !grid[one]), pieces.find((one) => grid[one])];
  const isAlone = !has(phrases, 'signal', 'figure', 'group') && !phrases.some(isSorry);
  if (!says(phrases, 'mirror') || pieces.length !== 2 || !piece || !landmark || !isAlone) return [...phrases];
  const isRole = (phrase: Phrase) =>
    phrase.kind === 'anchor' ? typeof phrase.anchor === 'string' : has([phrase], 'subject', 'topic', 'break');
  const how = phrases.filter((phrase) => !isRole(phrase) && !says([phrase], 'where', 'there', 'move', 'more'));
  return [{ kind: 'subject', pieces: [piece] }, ...how, anchoredAt(landmark)];
}

export function withRoles(phrases: readonly Phrase[], grid: Grid, size: Size): Phrase[] {
  const repairs = [
    withAsides,
    withRetractions,
    withRestatements,
    withPairedLandmark,
    withPlacedFirst,
    withReflection,
    withMendedLandmarks,
    withLostLandmarks,
    withLostSubject,
  ];
  return repairs.reduce((read, repair) => repair(read, grid), named(phrases, grid, size));
}

/** "Look at B, go two down, and that's E" moves E and not B. */
export function withStartingPoints(clauses: readonly Clause[], grid: Grid): Clause[] {
  const kept: Clause[] = [];
  for (const clause of clauses) {
    const previous = kept.at(-1);
    const [start, ...others] = previous?.pieces ?? [];
    const isWaiting = says(clause.phrases, 'there') && !locates(clause.phrases);
    const isRoute = previous?.phrases.some(isRelative) && !has(previous.phrases, 'anchor');
    if (previous && start && grid[start] && others.length === 0 && isWaiting && isRoute) {
      kept[kept.length - 1] = { ...clause, phrases: [anchoredAt(start), PAUSE, ...previous.phrases] };
    } else kept.push(clause);
  }
  return kept;
}
