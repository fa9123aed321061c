import { expect, test } from 'vitest';
import { built } from '../../batch.ts';
import { CLASSIC, sizeOf } from '../../cards/grid.ts';
import { CLASSIC_SETTING, toldIn } from '../../testing/builder.ts';
import { board, WINDOW_SEAT } from '../../testing/play.ts';
import { referee } from '../referee/referee.ts';
import { clueFor, placesFor } from '../speech/phrasing.ts';

const SIDES = [3, 4, 5, 6];

test.each(SIDES.flatMap((columns) => SIDES.map((rows) => [columns, rows])))(
  'on %i by %i, every way to describe a square is strictly legal, and leads the builder there',
  (columns, rows) => {
    const setting = { size: sizeOf({ columns, rows, pieces: 8 }), names: {} };
    const { cells } = setting.size;
    const tried = new Set();
    for (const [cell, origin] of cells.flatMap((one) => cells.map((other) => [one, other]))) {
      for (const place of placesFor(cell, cell === origin ? [] : [{ piece: 'A', cell: origin }], 'fancy', setting)) {
        if (tried.has(place)) continue;
        tried.add(place);
        const { grid, question } = toldIn(setting, cell === origin ? {} : { A: origin }, `H goes ${place}.`);
        const { verdict } = referee(`H goes ${place}.`, { ...setting, strict: true });
        expect({ place, cell: grid.H, question, verdict }).toEqual({ place, cell, question: null, verdict: 'legal' });
      }
    }
  },
);

test('each piece that a team missed gets a legal clue that would have placed it', () => {
  const right = board('A:A1 E:A4');
  const grid = { ...CLASSIC.empty, ...right, B: 'B1' };
  const text = ['B', 'C', 'D', 'F'].map((piece) => clueFor(piece, WINDOW_SEAT.cells, grid, CLASSIC_SETTING));
  expect(built({ board: right, text })).toEqual({ board: WINDOW_SEAT.cells, question: null });
});
