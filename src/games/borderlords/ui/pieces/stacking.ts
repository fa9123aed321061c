/** Where cubes sit in a heap. A cube is 1 wide; `x` runs from the heap's middle, and `y` up from the ground. */

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Cubes are drawn corner-on, as hexagons, so each row sinks into the one below. */
const ROW_HEIGHT = 0.85;
const CUBE_HEIGHT = 1.15;

/** The base of the smallest pyramid that holds this many cubes. */
export function baseFor(count: number): number {
  return Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2);
}

export function pyramid(count: number): Spot[] {
  const base = baseFor(count);
  return stack(count, (row) => base - row);
}

/** Rows of `width` and one fewer, in turn, so that more cubes stand taller. */
export function tower(count: number, width: number): Spot[] {
  return stack(count, (row) => width - (row % 2));
}

/** Keeps a tower of this many cubes about as high as it is wide, or a little higher. */
export function towerWidthFor(count: number): number {
  return Math.max(3, Math.ceil(Math.sqrt(count / 1.5)));
}

export function heightOf(spots: readonly Spot[]): number {
  const top = spots.at(-1);
  return top ? top.y + CUBE_HEIGHT : 0;
}

function stack(count: number, widthOf: (row: number) => number): Spot[] {
  const spots: Spot[] = [];
  for (let row = 0; spots.length < count; row++) {
    const width = widthOf(row);
    const filled = Math.min(width, count - spots.length);
    const first = Math.floor((width - filled) / 2) - (width - 1) / 2;
    for (let place = 0; place < filled; place++) spots.push({ x: first + place, y: row * ROW_HEIGHT });
  }
  return spots;
}
