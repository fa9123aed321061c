import { expect, test } from 'vitest';
import { PIECES } from '../../cards/grid.ts';
import { bestColumns, cellSquare, layOut, slotSquare } from './geometry.ts';

test.each([1, 2, 3, 4, 5, 6])('%i pieces in a cell stay inside it, and none covers the middle of another', (count) => {
  const cell = cellSquare('C2');
  const squares = layOut(PIECES.slice(0, count).map((piece) => ({ piece, cell: 'C2' }))).map(({ square }) => square);
  const isWithin = (square, x, y) =>
    x >= square.x && x <= square.x + square.size && y >= square.y && y <= square.y + square.size;
  for (const { x, y, size } of squares) {
    expect(isWithin(cell, x, y) && isWithin(cell, x + size, y + size)).toBe(true);
    expect(squares.filter((other) => isWithin(other, x + size / 2, y + size / 2))).toHaveLength(1);
  }
});

test('a piece off the grid lies in its own place, clear of the cells', () => {
  const [{ square }] = layOut([{ piece: 'F', cell: null }]);
  expect(square).toEqual(slotSquare('F'));
  expect(square.x).toBeGreaterThan(cellSquare('D4').x + cellSquare('D4').size);
});

test.each([
  [2, 2],
  [3, 3],
  [5, 5],
  [9, 5],
  [11, 6],
])('%i tiles fill a TV in %i columns', (tiles, columns) => expect(bestColumns(tiles, 2.3, 0.75)).toBe(columns));
