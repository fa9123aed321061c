/** Clauses about several pieces at once become one for each piece. */
import type { Piece, Size } from '../../cards/grid.ts';
import type { Clause } from './clauses.ts';
import { cornersClockwise } from './geometry.ts';
import {
  anchoredAt,
  has,
  isBareWay,
  isLocating,
  landmarksIn,
  locates,
  type Order,
  only,
  PAUSE,
  type Phrase,
  says,
  sidesAsSteps,
} from './phrases.ts';
import { placesOf } from './solver.ts';

type Single = Omit<Order, 'previous'>;

const isMutual = (phrase: Phrase) => phrase.kind === 'relation' || phrase.kind === 'distance';

/** "Top row: A, empty, B, empty", or "below B come a gap and then F". */
function listed({ pieces, phrases }: Clause, size: Size): Single[] | null {
  const [step, ...otherSteps] = only('step', phrases);
  const [reading] = only('reading', phrases);
  const each = (place: (index: number) => Phrase[]) =>
    pieces.flatMap((piece, index) => (piece ? { piece, isNamed: true, phrases: place(index) } : []));

  const ways = phrases.filter(isBareWay);
  if (says(phrases, 'ordered') && ways.length === pieces.length && new Set(ways.map(({ axis }) => axis)).size === 1) {
    return each((index) => phrases.filter((phrase) => !isBareWay(phrase) || phrase === ways[index]));
  }
  const usual = says(phrases, 'horizontal', 'vertical', 'touch')
    ? ({ axis: says(phrases, 'vertical') ? 1 : 0, sign: 1 } as const)
    : undefined;
  const way = step?.count === null && otherSteps.length === 0 ? step : (reading ?? usual);
  const counted = (count: number): Phrase[] => (way ? [{ ...way, kind: 'step', count, isWide: false }] : []);
  const isSpelledOut = pieces.includes(null) || says(phrases, 'ordered');
  if (way && landmarksIn(phrases).length === 1 && isSpelledOut) {
    return each((index) => [...counted(index + 1), ...only('anchor', phrases)]);
  }
  const [head] = pieces;
  if (way && head && !has(phrases, 'anchor', 'region', 'side') && (isSpelledOut || reading)) {
    return each((index) => [...counted(index), anchoredAt(head)]).slice(1);
  }
  const cells = placesOf(
    phrases.filter((phrase) => phrase.kind === 'region' || phrase.kind === 'side'),
    size,
  );
  const start = only('anchor', phrases)[0]?.anchor;
  const isOrdered = isSpelledOut || reading || step || start || pieces.length > 2;
  if (cells.length !== pieces.length || says(phrases, 'move', 'off') || !isOrdered || typeof start === 'string')
    return null;
  if (says(phrases, 'clockwise', 'anticlockwise')) {
    const corners = says(phrases, 'clockwise') ? cornersClockwise(size) : cornersClockwise(size).reverse();
    const first = corners.findIndex((cell) => start?.length === 1 && start.includes(cell));
    const ring = [...corners.slice(first), ...corners.slice(0, first)];
    return first >= 0 && cells.join() === size.corners.join()
      ? each((index) => [{ kind: 'region', cells: ring.slice(index, index + 1) }])
      : null;
  }
  const isBackwards = (reading ?? step)?.sign === -1 || cells.slice(-1).some((cell) => start?.includes(cell));
  const ordered = isBackwards ? cells.toReversed() : cells;
  return each((index) => [{ kind: 'region', cells: ordered.slice(index, index + 1) }]);
}

/** Of a piece that is being placed by another, "on the left" means on that piece's left. */
function beside(single: Single, anchor: Piece, relation: readonly Phrase[]): Single {
  const landmarks = landmarksIn(single.phrases);
  if (landmarks.some((landmark) => landmark !== anchor) || has(single.phrases, 'region') || !locates(single.phrases))
    return single;
  return { ...single, phrases: [...sidesAsSteps(single.phrases), PAUSE, ...relation, anchoredAt(anchor)] };
}

/** "A is on the left and B is on the right". */
function areFacing([one, other, ...rest]: readonly Clause[]): boolean {
  if (!one || !other || rest.length > 0 || says([...one.phrases, ...other.phrases], 'move')) return false;
  const [first, second] = [one.phrases.filter(isLocating), other.phrases.filter(isLocating)];
  if (first.length !== 1 || second.length !== 1) return false;
  const [side, otherSide] = [...first, ...second].filter(isBareWay);
  return side !== undefined && side.axis === otherSide?.axis && side.sign !== otherSide.sign;
}

/** "B above A, C below A, both touching" says it of each. */
function allTouching(clauses: readonly Clause[]): readonly Clause[] {
  const closing = clauses.at(-1)?.phrases ?? [];
  if (!says(closing, 'all') || !says(closing, 'touch')) return clauses;
  const touch: Phrase = { kind: 'relation', relation: 'touch' };
  return clauses.map((clause) =>
    has(clause.phrases, 'anchor') ? { ...clause, phrases: [...clause.phrases, touch] } : clause,
  );
}

/** `topic` is the A of "A has B on its left". */
export function spreadOut(said: readonly Clause[], topic: Piece | undefined, size: Size): Single[] {
  const clauses = allTouching(said);
  const isPair = ({ pieces, phrases }: Clause) =>
    pieces.length === 2 &&
    phrases.every((phrase) => !isLocating(phrase) || isMutual(phrase)) &&
    !says(phrases, 'off', 'stay', 'yes', 'wrong', 'swap');
  const isSpokenOf = ({ pieces, phrases }: Clause) =>
    phrases.some(isMutual) ||
    clauses.some((other) => other.pieces.length === 1 && pieces.includes(other.pieces[0] ?? null));
  const pair = clauses.find((clause) => isPair(clause) && isSpokenOf(clause));
  const singles = clauses.flatMap((clause): Single[] => {
    const { pieces, phrases, isNamed } = clause;
    if (clause === pair) return [];
    if (pieces.length === 1) return pieces.map((piece) => ({ piece, phrases, isNamed }));
    const [first, second] = pieces;
    if (first && second && says(phrases, 'swap'))
      return [{ piece: first, isNamed, phrases: [...phrases, anchoredAt(second)] }];
    // "A and B side by side in the top row" says the place of both, and the relation of the second to the first.
    const isRelated = first && !has(phrases, 'anchor') && phrases.some(isMutual);
    const own = (piece: Piece) => {
      if (!isRelated) return phrases;
      return piece === first ? phrases.filter((phrase) => !isMutual(phrase)) : [anchoredAt(first), ...phrases];
    };
    return listed(clause, size) ?? pieces.flatMap((piece) => (piece ? { piece, phrases: own(piece), isNamed } : []));
  });

  const [one, other] = pair?.pieces ?? (!topic && areFacing(clauses) ? singles.map(({ piece }) => piece) : []);
  if (!one || !other)
    return singles.map((single) => (topic && single.piece !== topic ? beside(single, topic, []) : single));
  const relation = pair?.phrases ?? [];
  // "There's a gap between A and B, and that's for E."
  const [filler] = singles.filter(({ piece }) => piece !== one && piece !== other);
  const isVague = ({ phrases }: Single) =>
    !has(phrases, 'region', 'step', 'figure', 'signal') &&
    only('side', phrases).length < 2 &&
    only('anchor', phrases).every(({ anchor }) => anchor === one || anchor === other);
  if (filler && singles.length === 1 && has(relation, 'distance') && isVague(filler)) {
    return [{ ...filler, phrases: [{ kind: 'figure', shape: 'between', pieces: [one, other] }, ...filler.phrases] }];
  }
  const paired = singles.map((single) => {
    if (single.piece !== one && single.piece !== other) return single;
    return beside(single, single.piece === one ? other : one, relation);
  });
  if (paired.some((single, index) => single !== singles[index])) return paired;
  const [piece, anchor] = singles.some((single) => single.piece === other) ? [one, other] : [other, one];
  return [...singles, { piece, isNamed: true, phrases: [...relation, anchoredAt(anchor)] }];
}
