/** The grid's named parts, and the figures that several squares make. */
import { highest } from '#base';
import { CELLS, type Cell, cellAt, columnOf, offsetBetween, rowOf, SIDE, stepsBetween } from '../../cards/grid.ts';
import { type Axis, type Figure, only, type Phrase, type Side, type Way } from './phrases.ts';

export const LAST = SIDE - 1;

export function along(axis: Axis, cell: Cell): number {
  return axis === 0 ? columnOf(cell) : rowOf(cell);
}

/** The columns (on axis 0) or rows (on axis 1) at these indices. */
function lines(axis: Axis, ...indices: number[]): Cell[] {
  return CELLS.filter((cell) => indices.includes(along(axis, cell)));
}

/** The edge on a side, or the line that is some steps in from it. */
export function edgeAt({ axis, sign }: Way, stepsIn = 0): Cell[] {
  return lines(axis, sign < 0 ? stepsIn : LAST - stepsIn);
}

export function innerLines(axis: Axis): Cell[] {
  return lines(axis, 1, LAST - 1);
}

export function halfAt({ axis, sign }: Way): Cell[] {
  return sign < 0 ? lines(axis, 0, 1) : lines(axis, LAST - 1, LAST);
}

/** 0 in the middle four, 1 on an edge and 2 in a corner. */
export function edgesTouched(cell: Cell): number {
  return Number(columnOf(cell) % LAST === 0) + Number(rowOf(cell) % LAST === 0);
}

export const MIDDLE: readonly Cell[] = CELLS.filter((cell) => edgesTouched(cell) === 0);
export const EDGES: readonly Cell[] = CELLS.filter((cell) => edgesTouched(cell) > 0);

/** Where a clock's hour hand points. */
export function waysAt(hour: number): Way[] {
  const turn = (hour / 6) * Math.PI;
  const signs = [Math.sin(turn), -Math.cos(turn)].map((part) => Math.sign(Math.round(part * 10)));
  return signs.flatMap((sign, axis) => (sign === 0 ? [] : { axis: axis as Axis, sign }));
}

/** Whether the squares lie in one row (on axis 0) or in one column. */
export function runsAlong(axis: Axis, cells: readonly Cell[]): boolean {
  return varies(axis, cells) && !varies(axis === 0 ? 1 : 0, cells);
}

export function varies(axis: Axis, cells: readonly Cell[]): boolean {
  return new Set(cells.map((cell) => along(axis, cell))).size > 1;
}

/** The square as far past `pivot` as `cell` is before it. */
export function reflected(cell: Cell, pivot: Cell): Cell | null {
  return cellAt(2 * columnOf(pivot) - columnOf(cell), 2 * rowOf(pivot) - rowOf(cell));
}

/** Further along the row, column or diagonal that leads from `start` to `end`, if there is one. */
export function carriedOn(start: Cell, end: Cell, steps: number): Cell | null {
  const [across, down] = offsetBetween(start, end);
  if (start === end || (across * down !== 0 && Math.abs(across) !== Math.abs(down))) return null;
  return cellAt(columnOf(end) + Math.sign(across) * steps, rowOf(end) + Math.sign(down) * steps);
}

/** As the crow flies, to the nearest of the origins. */
export function distanceTo(origins: readonly Cell[], cell: Cell): number {
  return Math.min(...origins.map((origin) => Math.hypot(...offsetBetween(origin, cell))));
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

export function inRegions(cells: readonly Cell[], phrases: readonly Phrase[]): Cell[] {
  const regions = only('region', phrases);
  return cells.filter((cell) => regions.every((region) => region.cells.includes(cell)));
}

/** The squares that some regions and sides name together: "the top left corner". */
export function squaresNamed(phrases: readonly Phrase[], among: readonly Cell[] = CELLS): Cell[] {
  return onSides(inRegions(among, phrases), only('side', phrases));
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
