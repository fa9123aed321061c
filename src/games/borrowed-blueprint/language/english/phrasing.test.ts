import { expect, test } from 'vitest';
import { built } from '../../batch.ts';
import { CELLS, EMPTY_GRID } from '../../cards/grid.ts';
import { told } from '../../testing/builder.ts';
import { board, WINDOW_SEAT } from '../../testing/play.ts';
import { clueFor, placesFor } from './phrasing.ts';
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

test('each piece that a team missed gets a legal clue that would have placed it', () => {
  const right = board('A:A1 E:A4');
  const grid = { ...EMPTY_GRID, ...right, B: 'B1' };
  const text = ['B', 'C', 'D', 'F'].map((piece) => clueFor(piece, WINDOW_SEAT.cells, grid));
  expect(built({ board: right, text })).toEqual({ board: WINDOW_SEAT.cells, question: null });
});
