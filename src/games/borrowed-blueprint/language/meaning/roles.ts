/** Loose talk leaves open whether a piece is to be moved or measured from. A look at the grid settles it. */
import { highest } from '#base';
import { type Grid, type Piece, placedOn } from '../../cards/grid.ts';
import type { Clause } from './clauses.ts';
import { along } from './geometry.ts';
import { anchoredAt, has, isRelative, landmarksIn, locates, only, PAUSE, type Phrase, says } from './phrases.ts';

function soleSubject(phrase: Phrase | undefined): Piece | null {
  return phrase?.kind === 'subject' && phrase.pieces.length === 1 ? (phrase.pieces[0] ?? null) : null;
}

/** "The leftmost piece", "shift everything", and "swap them" with only two to swap. */
function named(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  const placed = placedOn(grid);
  const isUnnamed = !has(phrases, 'subject');
  return phrases.flatMap((phrase): Phrase[] => {
    if (isUnnamed && says([phrase], 'all') && has(phrases, 'step')) return [{ kind: 'subject', pieces: placed }];
    if (isUnnamed && says([phrase], 'swap') && placed.length === 2 && !has(phrases, 'anchor')) {
      return [{ kind: 'subject', pieces: placed.slice(0, 1) }, phrase, ...placed.slice(1).map(anchoredAt)];
    }
    if (phrase.kind !== 'outermost') return [phrase];
    const [piece, ...tied] = highest(placed, (one) => phrase.sign * along(phrase.axis, grid[one] ?? 'A1'));
    if (!piece || tied.length > 0) return [phrase];
    return [phrase.isLandmark ? anchoredAt(piece) : { kind: 'subject', pieces: [piece] }];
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
  return lead.some(isRelative) && !isRoute ? [...phrases] : phrases.with(index, subject);
}

/** "B is under A, which is top left" goes on about A if that has yet to be placed, and about B's square if not. */
function withAsides(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  return phrases.flatMap((phrase, index): Phrase[] => {
    if (!says([phrase], 'which')) return [phrase];
    const [piece] = landmarksIn(phrases.slice(index - 1, index));
    return piece && !grid[piece] ? [PAUSE, { kind: 'subject', pieces: [piece] }] : [PAUSE];
  });
}

export function withRoles(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  const repairs = [named, withAsides, withLostLandmarks, withLostSubject];
  return repairs.reduce((read, repair) => repair(read, grid), [...phrases]);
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
