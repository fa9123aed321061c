import { at, range, sum } from '#base';
import type { Point, Rect, Size } from './kit.ts';

export const POINTS_A_MILLIMETRE = 72 / 25.4;

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function around({ x, y }: Point, { width, height }: Size): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function inset({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** A band off the top, and what is left below a gap. */
export function splitTop(rect: Rect, height: number, gap = 0): [top: Rect, rest: Rect] {
  return [
    { ...rect, height },
    { ...rect, y: rect.y + height + gap, height: rect.height - height - gap },
  ];
}

/** A band off the left, and what is left beyond a gap. */
export function splitLeft(rect: Rect, width: number, gap = 0): [left: Rect, rest: Rect] {
  return [
    { ...rect, width },
    { ...rect, x: rect.x + width + gap, width: rect.width - width - gap },
  ];
}

/** Equal cells that fill a rectangle, in reading order. */
export function cellsOf(rect: Rect, columns: number, rows: number, gap = 0): Rect[] {
  const width = (rect.width - gap * (columns - 1)) / columns;
  const height = (rect.height - gap * (rows - 1)) / rows;
  return range(columns * rows).map((index) => ({
    x: rect.x + (index % columns) * (width + gap),
    y: rect.y + Math.floor(index / columns) * (height + gap),
    width,
    height,
  }));
}

/** Columns as wide as their shares. */
export function columnsOf(rect: Rect, shares: readonly number[]): Rect[] {
  const unit = rect.width / sum(shares);
  return shares.map((_, column) => ({
    ...rect,
    x: rect.x + unit * sum(shares.slice(0, column)),
    width: unit * at(shares, column),
  }));
}
