/** The grid's named parts, and the ways that one square can stand to others. */
import { highest, sum } from '../../../engine/lists.ts';
import { CELLS, type Cell, cellAt, columnOf, offsetBetween, rowOf, SIDE, stepsBetween } from '../grid.ts';
import { type Axis, type Figure, only, type Phrase, type Relation, type Side, says } from './meaning.ts';

export const LAST = SIDE - 1;

export function along(axis: Axis, cell: Cell): number {
  return axis === 0 ? columnOf(cell) : rowOf(cell);
}

/** The columns (on axis 0) or rows (on axis 1) at these indices. */
export function lines(axis: Axis, ...indices: number[]): Cell[] {
  return CELLS.filter((cell) => indices.includes(along(axis, cell)));
}

export function edgeAt({ axis, sign }: Pick<Side, 'axis' | 'sign'>): Cell[] {
  return lines(axis, sign < 0 ? 0 : LAST);
}

export function halfAt({ axis, sign }: Pick<Side, 'axis' | 'sign'>): Cell[] {
  return sign < 0 ? lines(axis, 0, 1) : lines(axis, LAST - 1, LAST);
}

/** 0 in the middle four, 1 on an edge and 2 in a corner. */
export function edgesTouched(cell: Cell): number {
  return Number(columnOf(cell) % LAST === 0) + Number(rowOf(cell) % LAST === 0);
}

export function varies(axis: Axis, cells: readonly Cell[]): boolean {
  return new Set(cells.map((cell) => along(axis, cell))).size > 1;
}

/** The square as far past `pivot` as `cell` is before it. */
export function reflected(cell: Cell, pivot: Cell): Cell | null {
  return cellAt(2 * columnOf(pivot) - columnOf(cell), 2 * rowOf(pivot) - rowOf(cell));
}

/** Keeps the squares farthest to each side. A side that they don't differ on must be true of them as they are. */
export function onSides(cells: readonly Cell[], sides: readonly Side[]): Cell[] {
  let kept = [...cells];
  for (const side of sides) {
    if (sides.some(({ axis, sign }) => axis === side.axis && sign !== side.sign)) return [];
    kept = varies(side.axis, cells)
      ? highest(kept, (cell) => side.sign * along(side.axis, cell))
      : kept.filter((cell) => edgeAt(side).includes(cell));
  }
  return kept;
}

function isBetween(cell: Cell, one: Cell, other: Cell): boolean {
  const [[x, y], [farX, farY]] = [offsetBetween(one, cell), offsetBetween(one, other)];
  const isOnTheWay = stepsBetween(one, cell) + stepsBetween(cell, other) === stepsBetween(one, other);
  return cell !== one && cell !== other && x * farY === y * farX && isOnTheWay;
}

export function fitsFigure(cell: Cell, shape: Figure['shape'], corners: readonly Cell[]): boolean {
  const [one, other] = corners;
  if (!one || !other) return false;
  switch (shape) {
    case 'between':
      return isBetween(cell, one, other);
    case 'halfway':
      return reflected(one, cell) === other;
    case 'beyond':
      return isBetween(other, one, cell);
    case 'rectangle': {
      const all = [...corners, cell];
      return new Set(all).size === 4 && new Set(all.map(columnOf)).size === 2 && new Set(all.map(rowOf)).size === 2;
    }
  }
}

/** Whether `cell` stands to `origin` as the phrases say. */
export function relates(cell: Cell, origin: Cell, phrases: readonly Phrase[]): boolean {
  const offset = offsetBetween(origin, cell);
  const [wide, tall] = [Math.abs(offset[0]), Math.abs(offset[1])];
  const reach = Math.max(wide, tall);
  const steps = only('step', phrases);
  const distances = only('distance', phrases);
  const isMirror = (axis: Axis) => along(axis, cell) + along(axis, origin) === LAST;
  const isSlanted =
    says(phrases, 'diagonal', 'knight', 'opposite', 'mirror') || new Set(steps.map(({ axis }) => axis)).size === 2;
  const isMeasured = distances.length > 0 || steps.some(({ count }) => count !== null);
  const mirrors = (isMirror(0) || wide === 0) && (isMirror(1) || tall === 0);
  // From the middle of an edge, "opposite" is straight across, unless it is said to be diagonal.
  const faces = edgesTouched(origin) !== 1 || says(phrases, 'diagonal') || (reach === LAST && wide * tall === 0);

  const holds: Record<Relation, boolean> = {
    just:
      isMeasured || (says(phrases, 'opposite', 'mirror', 'flip', 'horizontal') && steps.length === 0) || reach === 1,
    straight: true,
    touch: isSlanted ? reach === 1 : wide + tall === 1,
    diagonal: says(phrases, 'opposite', 'mirror') ? isMirror(0) && isMirror(1) : wide === tall,
    knight: wide * tall === 2,
    horizontal: tall === 0,
    vertical: wide === 0,
    aligned: isSlanted || wide * tall === 0,
    opposite: mirrors && faces,
    mirror: mirrors,
    flip: mirrors && faces && wide * tall === 0,
    nearest: true,
    farthest: true,
    where: reach === 0,
    former: reach === 0,
  };
  return (
    (reach > 0 || says(phrases, 'where', 'former')) &&
    only('relation', phrases).every(({ relation }) => holds[relation]) &&
    distances.every(({ steps: far }) => wide + tall === far || (isSlanted && wide === far && tall === far)) &&
    ([0, 1] as const).every((axis) => followsSteps(offset[axis], axis, phrases, isSlanted))
  );
}

function followsSteps(travel: number, axis: Axis, phrases: readonly Phrase[], isSlanted: boolean): boolean {
  const all = only('step', phrases);
  const steps = all.filter((step) => step.axis === axis);
  if (steps.length === 0) {
    const isFree = isSlanted || (all.every(({ isWide }) => isWide) && !says(phrases, 'just', 'straight'));
    return all.length === 0 || isFree || travel === 0;
  }
  const legs = steps.flatMap(({ sign, count }) => (count === null || sign === 0 ? [] : sign * count));
  if (legs.length > 1 && says(phrases, 'more')) return travel === sum(legs);
  return steps.every(
    ({ sign, count }) => (count === null ? travel !== 0 : Math.abs(travel) === count) && sign * travel >= 0,
  );
}
