import { expect, test } from 'vitest';
import { CELLS } from '../../cards/grid.ts';
import { told } from '../../testing/builder.ts';
import { placesFor } from './phrasing.ts';
import { referee } from './referee.ts';

test.each(CELLS)('every way to describe %s is strictly legal, and leads the builder there', (cell) => {
  for (const origin of CELLS.filter((other) => other !== cell)) {
    for (const place of placesFor(cell, [{ piece: 'A', cell: origin }], 'fancy')) {
      const { grid, question } = told({ A: origin }, `B goes ${place}.`);
      const { verdict } = referee(`B goes ${place}.`, { strict: true });
      expect({ place, cell: grid.B, question, verdict }).toEqual({ place, cell, question: null, verdict: 'legal' });
    }
  }
});
