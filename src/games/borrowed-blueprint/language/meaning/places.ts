/** The way back from a square to what can be said of it: descriptions that each fit that square alone. */
import {
  type Card,
  type Cell,
  CORNERS,
  columnOf,
  type Grid,
  offsetBetween,
  PIECES,
  type Piece,
  rowOf,
  SIDE,
  stepsBetween,
} from '../../cards/grid.ts';
import { LAST } from './geometry.ts';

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
  readonly kind: 'corner' | 'outer-row' | 'outer-column' | 'middle';
  readonly upright: 'up' | 'down';
  readonly sideways: 'left' | 'right';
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
  return PIECES.filter((piece) => grid[piece] === cells[piece]).map((piece) => ({ piece, cell: cells[piece] }));
}

export function featureAt(cell: Cell): Feature {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  const quarter = { upright: row < SIDE / 2 ? 'up' : 'down', sideways: column < SIDE / 2 ? 'left' : 'right' } as const;
  if (CORNERS.includes(cell)) return { kind: 'corner', ...quarter };
  if (row % LAST === 0) return { kind: 'outer-row', ...quarter };
  return { kind: column % LAST === 0 ? 'outer-column' : 'middle', ...quarter };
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

/** A corner needs no landmark. */
export function placesAt(cell: Cell, landmarks: readonly Landmark[]): Place[] {
  const feature = featureAt(cell);
  if (feature.kind === 'corner') return [feature];
  return [...betweenLandmarks(cell, landmarks), ...landmarks.flatMap((one) => fromLandmark(cell, one)), feature];
}
