import { expect, test } from 'vitest';
import { LARGEST } from '../../cards/grid.ts';
import { EVERY_SIZE } from '../../testing/sizes.ts';
import { benchOf, bestColumns, cellSquare, layOut, slotSquare } from './geometry.ts';

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  '%i pieces in a cell stay inside it, and none covers the middle of another',
  (count) => {
    const cell = cellSquare('C2');
    const squares = layOut(
      LARGEST.pieces.slice(0, count).map((piece) => ({ piece, cell: 'C2' })),
      LARGEST,
    ).map(({ square }) => square);
    const isWithin = (square, x, y) =>
      x >= square.x && x <= square.x + square.size && y >= square.y && y <= square.y + square.size;
    for (const { x, y, size } of squares) {
      expect(isWithin(cell, x, y) && isWithin(cell, x + size, y + size)).toBe(true);
      expect(squares.filter((other) => isWithin(other, x + size / 2, y + size / 2))).toHaveLength(1);
    }
  },
);

test('on every bench, a piece off the grid has a place of its own, clear of the cells and large enough for a finger', () => {
  const overlap = (one, other) =>
    ['x', 'y'].every(
      (axis) => one[axis] + one.size > other[axis] + 0.01 && other[axis] + other.size > one[axis] + 0.01,
    );
  for (const size of EVERY_SIZE) {
    const { width, height } = benchOf(size);
    const pixelsPerUnit = Math.min(304 / width, 266 / height);
    const squares = [...size.pieces.map((piece) => slotSquare(piece, size)), ...size.cells.map(cellSquare)];
    for (const square of squares) {
      expect(squares.filter((other) => overlap(square, other))).toHaveLength(1);
      expect(Math.max(square.x + square.size - width, square.y + square.size - height)).toBeLessThan(0.01);
      expect(square.size * pixelsPerUnit).toBeGreaterThan(30);
    }
  }
});

test.each([
  [2, 2],
  [3, 3],
  [5, 5],
  [9, 5],
  [11, 6],
])('%i tiles fill a TV in %i columns', (tiles, columns) => expect(bestColumns(tiles, 2.3, 0.75)).toBe(columns));
