/**
 * An exploded axonometric view. The card is turned, and its stacks are drawn apart, so that the pips on each stack's
 * front faces have an upright lane of the picture to themselves: no tower can hide a die's value.
 */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A die's edge, in the picture's units. */
export const EDGE = 100;

/** From one space to the next, in dice. */
export const COLUMN_PITCH = 2.28;
export const ROW_PITCH = 2.78;

/** Where a point falls in the picture. It is measured in dice: to the right, to the back, and up. */
export function project(right: number, back: number, up = 0): Point {
  return { x: EDGE * right + 50 * back, y: 21 * right - 42 * back - EDGE * up };
}

/** The near left corner of a space, as `[right, back]`. Row 0 is at the back. */
export function cornerOf([row, column]: readonly [number, number]): [right: number, back: number] {
  return [column * COLUMN_PITCH, (1 - row) * ROW_PITCH];
}

const plane = (across: Point, down: Point, origin: Point) =>
  `matrix(${[across.x / EDGE, across.y / EDGE, down.x / EDGE, down.y / EDGE, origin.x, origin.y].join(' ')})`;

/** Transforms that lay a flat drawing, `EDGE` square, on a face of the die whose near left bottom corner is at 0, 0. */
export const FACES = {
  side: plane(project(0, 1), project(0, 0, -1), project(1, 0, 1)),
  top: plane(project(1, 0), project(0, -1), project(0, 1, 1)),
  front: plane(project(1, 0), project(0, 0, -1), project(0, 0, 1)),
} as const;

/** Lays a flat drawing on the card: x to the right, y to the back. */
export const GROUND = plane(project(1, 0), project(0, 1), project(0, 0));

export function pathThrough(...points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

export const OUTLINE = `${pathThrough(
  project(0, 0),
  project(1, 0),
  project(1, 1),
  project(1, 1, 1),
  project(0, 1, 1),
  project(0, 0, 1),
)}Z`;

/** The three edges that meet at the corner nearest the eye. */
export const NEAR_EDGES =
  pathThrough(project(0, 0, 1), project(1, 0, 1), project(1, 1, 1)) + pathThrough(project(1, 0, 1), project(1, 0));

export function moveTo({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}
