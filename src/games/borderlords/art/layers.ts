/** Pictures as plain data, so that a screen and a printed page can draw the same ones. */

export const INK = '#26160f';

/** One SVG path. Layers are painted in order. */
export interface Layer {
  readonly path: string;
  /** Left out for a bare line. */
  readonly fill?: string;
  /** The width of its outline, in `INK` with round joins. Left out for none. */
  readonly line?: number;
}

/** A path and its reflection in x = 0. It must be all absolute `x y` pairs: M, L, Q, C and Z. */
export function mirrored(half: string): string {
  return half + half.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${-x} ${y}`);
}

/** A layer of a picture that is the same on both sides, from its right half. */
export function both(half: string, fill?: string, line?: number): Layer {
  return { path: mirrored(half), fill, line };
}

/** A circle, near enough, in the commands that `mirrored` reads. */
export function dot(x: number, y: number, radius: number): string {
  const reach = Math.round(radius * 13.4) / 10;
  const [left, right] = [x - radius, x + radius];
  return `M${left} ${y}C${left} ${y - reach} ${right} ${y - reach} ${right} ${y}C${right} ${y + reach} ${left} ${y + reach} ${left} ${y}Z`;
}
