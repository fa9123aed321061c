/** The way back from a square to what can be said of it: descriptions that each fit that square alone. */
import { firstHighest } from '#base';
import {
  type Card,
  type Cell,
  type Grid,
  offsetBetween,
  type Piece,
  piecesOf,
  type Size,
  stepsBetween,
} from '../../cards/grid.ts';
import { AXES, along, edgesTouched, lastOn, middleOf } from './geometry.ts';

/** `plain` names edges and neighbours, `counted` adds distances, and `fancy` adds the compass, the clock and the knight. */
export const STYLES = ['plain', 'counted', 'fancy'] as const;
export type Style = (typeof STYLES)[number];

/** A piece that is already where it belongs. */
export interface Landmark {
  readonly piece: Piece;
  readonly cell: Cell;
}

/** A square by the grid's own features, and the quarter that it is in. */
export interface Feature {
  /** `outer-row` and `outer-column` are next to a corner, and `remote` has nothing to go by but a count from one. */
  readonly kind: 'corner' | 'outer-row' | 'outer-column' | 'mid-row' | 'mid-column' | 'centre' | 'middle' | 'remote';
  readonly upright: 'up' | 'down';
  readonly sideways: 'left' | 'right';
  /** From that quarter's corner. */
  readonly legs: readonly Leg[];
}

export interface Leg {
  readonly way: Feature['upright' | 'sideways'];
  readonly count: number;
}

export type Place =
  | Feature
  | { readonly kind: 'between'; readonly one: Piece; readonly other: Piece }
  | { readonly kind: 'beside' | 'in-line'; readonly landmark: Piece; readonly leg: Leg }
  | { readonly kind: 'diagonal' | 'knight'; readonly landmark: Piece; readonly legs: readonly Leg[] };

/** The pieces of a grid that are where the card has them. */
export function landmarksOf(cells: Card['cells'], grid: Grid): Landmark[] {
  return piecesOf(cells)
    .filter((piece) => grid[piece] === cells[piece])
    .map((piece) => ({ piece, cell: cells[piece] }));
}

function kindOf(cell: Cell, corner: Cell, size: Size): Feature['kind'] {
  if (cell === corner) return 'corner';
  const [isMidRow, isMidColumn] = AXES.map((axis) => 2 * along(axis, cell) === lastOn(axis, size));
  if (edgesTouched(cell, size) === 0) {
    if (isMidRow && isMidColumn) return 'centre';
    return !isMidRow && !isMidColumn && middleOf(size).includes(cell) ? 'middle' : 'remote';
  }
  if (isMidRow || isMidColumn) return isMidRow ? 'mid-row' : 'mid-column';
  if (stepsBetween(corner, cell) > 1) return 'remote';
  return along(1, cell) === along(1, corner) ? 'outer-row' : 'outer-column';
}

export function featureAt(cell: Cell, size: Size): Feature {
  const corner = firstHighest(size.corners, (one) => -stepsBetween(one, cell));
  return {
    kind: kindOf(cell, corner, size),
    upright: along(1, corner) === 0 ? 'up' : 'down',
    sideways: along(0, corner) === 0 ? 'left' : 'right',
    legs: legsBetween(corner, cell),
  };
}

/** Up or down first, and then across. */
export function legsBetween(from: Cell, to: Cell): Leg[] {
  const [across, down] = offsetBetween(from, to);
  const legs: Leg[] = [
    { way: down < 0 ? 'up' : 'down', count: Math.abs(down) },
    { way: across < 0 ? 'left' : 'right', count: Math.abs(across) },
  ];
  return legs.filter(({ count }) => count > 0);
}

function fromLandmark(cell: Cell, { piece: landmark, cell: origin }: Landmark): Place[] {
  const [legs, steps] = [legsBetween(origin, cell), stepsBetween(origin, cell)];
  if (legs.length < 2) return legs.map((leg) => ({ kind: steps === 1 ? 'beside' : 'in-line', landmark, leg }));
  return steps > 3 ? [] : [{ kind: steps === 2 ? 'diagonal' : 'knight', landmark, legs }];
}

function betweenLandmarks(cell: Cell, landmarks: readonly Landmark[]): Place[] {
  const neighbours = landmarks.filter((landmark) => stepsBetween(landmark.cell, cell) === 1);
  return neighbours.flatMap((one, index) =>
    neighbours
      .slice(index + 1)
      .filter((other) => offsetBetween(one.cell, other.cell).includes(0))
      .map((other): Place => ({ kind: 'between', one: one.piece, other: other.piece })),
  );
}

/** Those by some landmarks, the simplest first, and then the one by the grid alone. */
export function allPlacesAt(cell: Cell, landmarks: readonly Landmark[], size: Size): Place[] {
  const relative = landmarks.flatMap((one) => fromLandmark(cell, one));
  return [...betweenLandmarks(cell, landmarks), ...relative, featureAt(cell, size)];
}

/** A corner needs no landmark. */
export function placesAt(cell: Cell, landmarks: readonly Landmark[], size: Size): Place[] {
  return allPlacesAt(cell, size.corners.includes(cell) ? [] : landmarks, size);
}
