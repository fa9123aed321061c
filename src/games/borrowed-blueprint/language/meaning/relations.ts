/** The ways that one square can stand to another. */
import { range, sum } from '#base';
import { type Cell, offsetBetween, type Size } from '../../cards/grid.ts';
import { AXES, along, crossing, edgesTouched, lastOn } from './geometry.ts';
import { type Axis, only, type Phrase, type PhraseOf, type Relation, type Step, says } from './phrases.ts';

/** How far a square is from its origin, whichever way. */
interface Span {
  readonly wide: number;
  readonly tall: number;
  /** In a king's moves. */
  readonly reach: number;
  /** It is the origin's reflection in one of the grid's midlines, or in both. */
  readonly mirrors: boolean;
  /** From the middle of an edge, only the square straight across faces the origin. */
  readonly faces: boolean;
  /** It is the origin's reflection in the diagonal from the top left, or in that from the bottom left. */
  readonly falling: boolean;
  readonly rising: boolean;
}

/** What the other phrases about the same landmark say, where that changes a relation's meaning. */
interface Qualifiers {
  readonly isSlanted: boolean;
  /** "Directly" then means "in line", and not "in the next square". */
  readonly isMeasured: boolean;
  readonly isDiagonal: boolean;
  readonly isReflected: boolean;
}

const HOLDS: Record<Relation, (span: Span, qualifiers: Qualifiers) => boolean> = {
  just: ({ reach }, { isMeasured }) => isMeasured || reach === 1,
  straight: () => true,
  touch: ({ wide, tall, reach }, { isSlanted }) => (isSlanted ? reach : wide + tall) === 1,
  diagonal: ({ wide, tall, mirrors }, { isReflected }) => (isReflected ? mirrors && wide * tall > 0 : wide === tall),
  knight: ({ wide, tall }) => wide * tall === 2,
  horizontal: ({ tall }) => tall === 0,
  vertical: ({ wide }) => wide === 0,
  aligned: ({ wide, tall }, { isSlanted }) => isSlanted || wide * tall === 0,
  opposite: ({ mirrors, faces }, { isDiagonal }) => mirrors && (faces || isDiagonal),
  mirror: ({ mirrors }) => mirrors,
  flip: ({ wide, tall, mirrors, faces }) => mirrors && faces && wide * tall === 0,
  nearest: () => true,
  farthest: () => true,
  where: ({ reach }) => reach === 0,
  former: ({ reach }) => reach === 0,
  spaced: ({ reach }) => reach <= 2,
  falling: ({ falling }) => falling,
  rising: ({ rising }) => rising,
};

function spanOf(cell: Cell, origin: Cell, size: Size): Span {
  const [across, down] = offsetBetween(origin, cell);
  const [wide, tall] = [Math.abs(across), Math.abs(down)];
  const reach = Math.max(wide, tall);
  const mirrors =
    (wide === 0 || along(0, cell) + along(0, origin) === lastOn(0, size)) &&
    (tall === 0 || along(1, cell) + along(1, origin) === lastOn(1, size));
  const isAcross = (wide === lastOn(0, size) && tall === 0) || (tall === lastOn(1, size) && wide === 0);
  const falling = AXES.every((axis) => along(axis, cell) === along(crossing(axis), origin));
  const rising = AXES.every((axis) => along(axis, cell) + along(crossing(axis), origin) === lastOn(axis, size));
  return { wide, tall, reach, mirrors, faces: edgesTouched(origin, size) !== 1 || isAcross, falling, rising };
}

/** The travels along an axis that the steps allow. */
function travelsOn(axis: Axis, phrases: readonly Phrase[], isSlanted: boolean, size: Size): number[] {
  const every = range(2 * lastOn(axis, size) + 1).map((index) => index - lastOn(axis, size));
  const all = only('step', phrases);
  const steps = all.filter((step) => step.axis === axis);
  if (steps.length === 0) {
    const isFree =
      all.length === 0 || isSlanted || (all.every(({ isWide }) => isWide) && !says(phrases, 'just', 'straight'));
    return isFree ? every : [0];
  }
  const legs = steps.flatMap(({ sign, count }) => (count === null || sign === 0 ? [] : sign * count));
  if (legs.length > 1 && says(phrases, 'more')) return [sum(legs)];
  const isNext =
    says(phrases, 'just') && only('distance', phrases).length === 0 && steps.every(({ count }) => count === null);
  const allows = (travel: number, { sign, count }: Step) =>
    (count === null ? travel !== 0 : Math.abs(travel) === count) && sign * travel >= 0;
  return every.filter((travel) => (!isNext || Math.abs(travel) === 1) && steps.every((step) => allows(travel, step)));
}

/** Tells whether a square stands to an origin as the phrases say. */
export function relating(phrases: readonly Phrase[], size: Size): (cell: Cell, origin: Cell) => boolean {
  const [steps, distances] = [only('step', phrases), only('distance', phrases)];
  const relations = [...new Set(only('relation', phrases).map(({ relation }) => relation))];
  const isCounted = distances.length > 0 || steps.some(({ count }) => count !== null);
  const qualifiers: Qualifiers = {
    isSlanted: says(phrases, 'diagonal', 'knight', 'opposite') || new Set(steps.map(({ axis }) => axis)).size === 2,
    isMeasured: isCounted || (steps.length === 0 && says(phrases, 'opposite', 'mirror', 'flip', 'horizontal')),
    isDiagonal: says(phrases, 'diagonal'),
    isReflected: says(phrases, 'opposite', 'mirror'),
  };
  const [acrosses, downs] = [
    travelsOn(0, phrases, qualifiers.isSlanted, size),
    travelsOn(1, phrases, qualifiers.isSlanted, size),
  ];
  const mayStay = says(phrases, 'where', 'former');
  const isAway = ({ wide, tall }: Span, { steps: far, isGap }: PhraseOf<'distance'>) =>
    (qualifiers.isSlanted && wide === far && tall === far) ||
    (wide + tall === far && !qualifiers.isDiagonal && !(isGap && wide * tall > 0));

  return (cell, origin) => {
    const [across, down] = offsetBetween(origin, cell);
    if (!acrosses.includes(across) || !downs.includes(down) || (cell === origin && !mayStay)) return false;
    const span = spanOf(cell, origin, size);
    return (
      relations.every((name) => HOLDS[name](span, qualifiers)) && distances.every((distance) => isAway(span, distance))
    );
  };
}
