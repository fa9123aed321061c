/** The grid's named parts, and the figures that several squares make. */
import { at, highest } from '#base';
import { type Cell, cellAt, columnOf, offsetBetween, rowOf, type Size, stepsBetween } from '../../cards/grid.ts';
import { type Axis, type Figure, only, type Phrase, type Side, type Way } from './phrases.ts';

export const AXES = [0, 1] as const;

export const crossing = (axis: Axis): Axis => (axis === 0 ? 1 : 0);

export function along(axis: Axis, cell: Cell): number {
  return axis === 0 ? columnOf(cell) : rowOf(cell);
}

/** The index of the last column (on axis 0) or row (on axis 1). */
export function lastOn(axis: Axis, { columns, rows }: Size): number {
  return (axis === 0 ? columns : rows) - 1;
}

/** Steps from the edge on a side. */
function stepsIn(cell: Cell, { axis, sign }: Way, size: Size): number {
  return sign < 0 ? along(axis, cell) : lastOn(axis, size) - along(axis, cell);
}

/** The edge on a side, or the line that is some steps in from it. */
export function edgeAt(way: Way, size: Size, steps = 0): Cell[] {
  return size.cells.filter((cell) => stepsIn(cell, way, size) === steps);
}

/** An odd number of lines has one in the middle, and an even number has two. */
export function isMidway(axis: Axis, cell: Cell, size: Size): boolean {
  return Math.abs(2 * along(axis, cell) - lastOn(axis, size)) <= 1;
}

export function middleLines(axis: Axis, size: Size): Cell[] {
  return size.cells.filter((cell) => isMidway(axis, cell, size));
}

/** One square, two or four. */
export function middleOf(size: Size): Cell[] {
  return middleLines(0, size).filter((cell) => isMidway(1, cell, size));
}

/** A true middle line is in neither half. */
export function halfAt(way: Way, size: Size): Cell[] {
  return size.cells.filter((cell) => 2 * stepsIn(cell, way, size) < lastOn(way.axis, size));
}

/** 1 on an edge, and 2 in a corner. */
export function edgesTouched(cell: Cell, size: Size): number {
  return AXES.filter((axis) => along(axis, cell) % lastOn(axis, size) === 0).length;
}

/** Whether the squares are a whole row or a whole column. */
export function isWholeLine(cells: readonly Cell[], size: Size): boolean {
  return AXES.some((axis) => runsAlong(axis, cells) && cells.length === lastOn(axis, size) + 1);
}

/** From the top left. */
export function cornersClockwise({ corners }: Size): Cell[] {
  return [0, 1, 3, 2].map((index) => at(corners, index));
}

/** The squares of the straight line from one square to another, both included. */
export function lineBetween(one: Cell, other: Cell, { cells }: Size): Cell[] {
  return cells.filter((cell) => cell === one || cell === other || isBetween(cell, one, other));
}

/** Where a clock's hour hand points. */
export function waysAt(hour: number): Way[] {
  const turn = (hour / 6) * Math.PI;
  const signs = [Math.sin(turn), -Math.cos(turn)].map((part) => Math.sign(Math.round(part * 10)));
  return signs.flatMap((sign, axis) => (sign === 0 ? [] : { axis: axis as Axis, sign }));
}

/** Whether the squares lie in one row (on axis 0) or in one column. */
export function runsAlong(axis: Axis, cells: readonly Cell[]): boolean {
  return varies(axis, cells) && !varies(crossing(axis), cells);
}

export function varies(axis: Axis, cells: readonly Cell[]): boolean {
  return new Set(cells.map((cell) => along(axis, cell))).size > 1;
}

/** The square as far past `pivot` as `cell` is before it. */
export function reflected(cell: Cell, pivot: Cell, size: Size): Cell | null {
  return cellAt(2 * columnOf(pivot) - columnOf(cell), 2 * rowOf(pivot) - rowOf(cell), size);
}

/** Further along the row, column or diagonal that leads from `start` to `end`, if there is one. */
export function carriedOn(start: Cell, end: Cell, steps: number, size: Size): Cell | null {
  const [across, down] = offsetBetween(start, end);
  if (start === end || (across * down !== 0 && Math.abs(across) !== Math.abs(down))) return null;
  return cellAt(columnOf(end) + Math.sign(across) * steps, rowOf(end) + Math.sign(down) * steps, size);
}

/** As the crow flies, to the nearest of the origins. */
export function distanceTo(origins: readonly Cell[], cell: Cell): number {
  return Math.min(...origins.map((origin) => Math.hypot(...offsetBetween(origin, cell))));
}

/** Keeps the squares farthest to each side. A side that they don't differ on must be true of them as they are. */
export function onSides(cells: readonly Cell[], sides: readonly Side[], size: Size): Cell[] {
  let kept = [...cells];
  for (const side of sides) {
    if (sides.some(({ axis, sign }) => axis === side.axis && sign !== side.sign)) return [];
    kept = varies(side.axis, cells)
      ? highest(kept, (cell) => side.sign * along(side.axis, cell))
      : kept.filter((cell) => stepsIn(cell, side, size) === 0);
  }
  return kept;
}

export function inRegions(cells: readonly Cell[], phrases: readonly Phrase[]): Cell[] {
  const regions = only('region', phrases);
  return cells.filter((cell) => regions.every((region) => region.cells.includes(cell)));
}

/** The squares that some regions and sides name together: "the top left corner". */
export function squaresNamed(phrases: readonly Phrase[], size: Size, among = size.cells): Cell[] {
  return onSides(inRegions(among, phrases), only('side', phrases), size);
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
      return isBetween(cell, one, other) && stepsBetween(one, cell) === stepsBetween(cell, other);
    case 'beyond':
      return isBetween(other, one, cell);
    case 'rectangle': {
      const all = [...corners, cell];
      return new Set(all).size === 4 && new Set(all.map(columnOf)).size === 2 && new Set(all.map(rowOf)).size === 2;
    }
  }
}
