/** Plain shapes as SVG path data. */
import { range } from '#base';
import type { Point, Rect } from './kit.ts';

export function outline({ x, y, width, height }: Rect, radius = 0): string {
  if (radius === 0) return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const [across, down, r] = [width - 2 * radius, height - 2 * radius, radius];
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}Z`;
}

export function circle({ x, y }: Point, radius: number): string {
  const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}

export function topEdge({ x, y, width }: Rect): string {
  return `M${x} ${y}h${width}`;
}

export function leftEdge({ x, y, height }: Rect): string {
  return `M${x} ${y}v${height}`;
}

/** A rectangle ruled into cells. No line is drawn twice, which would fill in the gaps of a dashed one. */
export function lattice(rect: Rect, columns: number, rows: number): string {
  const between = (count: number, line: (fraction: number) => string) =>
    range(count - 1)
      .map((index) => line((index + 1) / count))
      .join('');
  return (
    outline(rect) +
    between(columns, (fraction) => leftEdge({ ...rect, x: rect.x + fraction * rect.width })) +
    between(rows, (fraction) => topEdge({ ...rect, y: rect.y + fraction * rect.height }))
  );
}
