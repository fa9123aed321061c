import { expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { LARGEST, sizeOf } from '../../cards/grid.ts';
import { referee } from '../../language/referee/referee.ts';
import { EVERY_SIZE } from '../../testing/sizes.ts';
import { placeName } from './places.ts';

test('on every grid, each cell has a name of its own, which even the strict referee allows', () => {
  for (const size of EVERY_SIZE.filter(({ pieces }) => pieces.length === 8)) {
    const places = size.cells.map((cell) => inWords(placeName(cell, size)));
    expect(new Set(places).size).toBe(size.cells.length);
    expect(
      places.filter((place) => referee(`A: ${place}`, { strict: true, size, names: {} }).verdict !== 'legal'),
    ).toEqual([]);
  }
});

const TALL = sizeOf({ columns: 3, rows: 5, pieces: 3 });

test.each([
  ['F6', 'bottom-right corner', LARGEST],
  ['D1', '2 squares left of the top-right corner', LARGEST],
  ['A5', '1 square above the bottom-left corner', LARGEST],
  ['E4', '1 square left and 2 up from the bottom-right corner', LARGEST],
  ['B3', 'centre square', TALL],
  ['C3', 'middle of the right edge', TALL],
  ['B5', 'middle of the bottom edge', TALL],
  ['B2', '1 square right and 1 down from the top-left corner', TALL],
])('%s is "%s"', (cell, words, size) => expect(inWords(placeName(cell, size))).toBe(words));
