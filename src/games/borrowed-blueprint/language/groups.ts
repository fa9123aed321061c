/** Clauses about several pieces at once become one for each piece. */
import type { Piece } from '../grid.ts';
import {
  anchoredAt,
  has,
  landmarksIn,
  locates,
  type Order,
  only,
  PAUSE,
  type Phrase,
  says,
  sidesAsSteps,
} from './meaning.ts';
import { placesOf } from './solver.ts';

export interface Clause {
  /** With `null` for each blank in a list, or alone for a piece that nothing identifies. */
  readonly pieces: readonly (Piece | null)[];
  readonly isNamed: boolean;
  readonly phrases: Phrase[];
}

type Single = Omit<Order, 'previous'>;

const isRelative = (phrase: Phrase) => phrase.kind === 'relation' || phrase.kind === 'distance';

/** "Top row: A, empty, B, empty", or "going up from E: empty, empty, D". */
function listed({ pieces, phrases }: Clause): Single[] | null {
  const [step, ...otherSteps] = only('step', phrases);
  const [reading] = only('reading', phrases);
  const each = (place: (index: number) => Phrase[]) =>
    pieces.flatMap((piece, index) =>
      piece ? { piece, isNamed: true, phrases: [...place(index), ...only('doubt', phrases)] } : [],
    );

  if (
    step &&
    step.count === null &&
    otherSteps.length === 0 &&
    landmarksIn(phrases).length === 1 &&
    pieces.includes(null)
  ) {
    return each((index) => [{ ...step, count: index + 1 }, ...only('anchor', phrases)]);
  }
  const cells = placesOf(phrases.filter((phrase) => phrase.kind === 'region' || phrase.kind === 'side'));
  const start = only('anchor', phrases)[0]?.anchor;
  const isOrdered = reading || step || start || pieces.includes(null) || pieces.length === 4;
  if (cells.length !== pieces.length || !isOrdered || typeof start === 'string') return null;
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
  const [first, second] = [one, other].map((clause) => clause?.phrases.filter((phrase) => locates([phrase])) ?? []);
  const [side, otherSide, ...more] = only('side', [...(first ?? []), ...(second ?? [])]);
  const isAlone = rest.length === 0 && more.length === 0 && first?.length === 1 && second?.length === 1;
  return isAlone && side !== undefined && side.axis === otherSide?.axis && side.sign !== otherSide.sign;
}

/** `topic` is the A of "A has B on its left". */
export function spreadOut(clauses: readonly Clause[], topic: Piece | undefined): Single[] {
  const isPair = ({ pieces, phrases }: Clause) =>
    pieces.length === 2 &&
    phrases.every((phrase) => !locates([phrase]) || isRelative(phrase)) &&
    !says(phrases, 'off', 'stay', 'yes', 'wrong');
  const pair = clauses.find(isPair);
  const singles = clauses.flatMap((clause): Single[] => {
    const { pieces, phrases, isNamed } = clause;
    if (clause === pair) return [];
    if (pieces.length === 1) return pieces.map((piece) => ({ piece, phrases, isNamed }));
    // "A and B side by side in the top row" says the place of both, and the relation of the second to the first.
    const [first] = pieces;
    const isMutual = first && !has(phrases, 'anchor') && phrases.some(isRelative);
    const own = (piece: Piece) => {
      if (!isMutual) return phrases;
      return piece === first ? phrases.filter((phrase) => !isRelative(phrase)) : [anchoredAt(first), ...phrases];
    };
    return listed(clause) ?? pieces.flatMap((piece) => (piece ? { piece, phrases: own(piece), isNamed } : []));
  });

  const [one, other] = pair?.pieces ?? (areFacing(clauses) ? singles.map(({ piece }) => piece) : []);
  if (!one || !other)
    return singles.map((single) => (topic && single.piece !== topic ? beside(single, topic, []) : single));
  const relation = pair?.phrases ?? [];
  const paired = singles.map((single) => {
    if (single.piece !== one && single.piece !== other) return single;
    return beside(single, single.piece === one ? other : one, relation);
  });
  if (paired.some((single, index) => single !== singles[index])) return paired;
  const second = singles.some(({ piece }) => piece === other) ? one : other;
  return [
    ...singles,
    { piece: second, isNamed: true, phrases: [...relation, anchoredAt(second === one ? other : one)] },
  ];
}
