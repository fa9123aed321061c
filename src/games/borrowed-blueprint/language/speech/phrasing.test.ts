import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { built } from '../../batch.ts';
import { CLASSIC, LETTERS, sizeOf } from '../../cards/grid.ts';
import { toldIn } from '../../testing/builder.ts';
import { board, WINDOW_SEAT } from '../../testing/play.ts';
import { legsBetween } from '../meaning/places.ts';
import { referee } from '../referee/referee.ts';
import { LANGS, TONGUES } from '../tongues.ts';
import { called } from '../words/names.ts';
import { clueFor, placesFor } from './phrasing.ts';

const SIDES = [3, 4, 5, 6];
const GRIDS = SIDES.flatMap((columns) => SIDES.map((rows) => [columns, rows]));
/** Any pack may be played in any tongue. */
const NAMES = ['cat', 'grapes', 'le chat', 'éléphant', 'les cerises', 'pomme de terre', 'el niño', 'Anna', '猫', ''];

describe.each(LANGS)('in %s', (lang) => {
  const { director, builder } = TONGUES[lang].voice;
  const verdictOn = (text, setting) => referee(text, { ...setting, strict: true }).verdict;

  test.each(GRIDS)(
    'on %i by %i, every way to describe a square is strictly legal, and leads the builder there',
    (columns, rows) => {
      const setting = { size: sizeOf({ columns, rows, pieces: 8 }), names: {}, lang };
      const { cells } = setting.size;
      const tried = new Set();
      for (const [cell, origin] of cells.flatMap((one) => cells.map((other) => [one, other]))) {
        for (const place of placesFor(cell, cell === origin ? [] : [{ piece: 'A', cell: origin }], 'fancy', setting)) {
          if (tried.has(place)) continue;
          tried.add(place);
          const text = `${director.statement('H', place)}.`;
          const { grid, question, wasFaulty } = toldIn(setting, cell === origin ? {} : { A: origin }, text);
          const verdict = verdictOn(text, setting);
          const expected = { text, cell, question: null, verdict: 'legal', wasFaulty: false };
          expect({ text, cell: grid.H, question, verdict, wasFaulty }).toEqual(expected);
        }
      }
    },
  );

  test('any card on any grid, with any names, is rebuilt from the director’s clues, which are all strictly legal', () => {
    const games = fc.constantFrom(...GRIDS).chain(([columns, rows]) => {
      const size = sizeOf({ columns, rows, pieces: 8 });
      const eight = (list) => fc.shuffledSubarray([...list], { minLength: 8, maxLength: 8 });
      const names = fc.oneof(fc.constant([]), eight(NAMES));
      return fc.tuple(fc.constant(size), eight(size.cells), names, eight(LETTERS), fc.infiniteStream(fc.nat()));
    });
    const rebuilds = ([size, cells, names, order, choices]) => {
      const setting = { size, names: Object.fromEntries(names.map((name, index) => [LETTERS[index], name])), lang };
      const choose = (list) => list[choices.next().value % list.length];
      const placed = order.map((piece, index) => ({ piece, cell: cells[index] }));
      const talk = placed.map(({ piece, cell }, index) => {
        const place = choose(placesFor(cell, placed.slice(0, index), 'fancy', setting));
        const opening = choose([...director.openings, ...director.onwardOpenings]);
        return `${choose(director.praise)}${opening(called(piece, setting), place)}.`;
      });
      const { grid, isApproved } = toldIn(setting, {}, ...talk, choose([director.done, ...director.endings]));
      const card = Object.fromEntries(placed.map(({ piece, cell }) => [piece, cell]));
      expect({ talk, grid, isApproved }).toEqual({ talk, grid: card, isApproved: true });
      expect(talk.filter((text) => verdictOn(text, setting) !== 'legal')).toEqual([]);
    };
    fc.assert(fc.property(games, rebuilds), { seed: 17, numRuns: 60, endOnFailure: true });
  });

  const setting = { size: CLASSIC, names: {}, lang };

  test('the director’s corrections are followed', () => {
    for (const cell of CLASSIC.cells.filter((other) => other !== 'B2')) {
      const text = director.takeOff('D') + director.nudge('A', legsBetween('B2', cell));
      const { grid, question } = toldIn(setting, { A: 'B2', D: cell }, text);
      expect({ text, A: grid.A, D: grid.D, question }).toEqual({ text, A: cell, D: null, question: null });
      expect(verdictOn(text, setting)).toBe('legal');
    }
  });

  test('all else that the bots say is strictly legal', () => {
    const asked = { piece: 'A', other: 'B', axis: 0, legs: legsBetween('B2', 'B3'), guess: '', word: '' };
    const remarks = [
      ...Object.values(builder.questions).flatMap((ask) => [ask(asked), ask({ ...asked, other: '', axis: 1 })]),
      ...[builder.nothingMoved, builder.stillLost, builder.allPlaced, director.isGood('A') + director.stillToGo(2)],
      ...Object.values(director.explanations),
    ];
    expect(remarks.filter((text) => verdictOn(text, setting) !== 'legal')).toEqual([]);
  });

  test('each piece that a team missed gets a legal clue that would have placed it', () => {
    const right = board('A:A1 E:A4');
    const grid = { ...CLASSIC.empty, ...right, B: 'B1' };
    const text = ['B', 'C', 'D', 'F'].map((piece) => clueFor(piece, WINDOW_SEAT.cells, grid, setting));
    expect(built({ board: right, text, lang })).toEqual({ board: WINDOW_SEAT.cells, question: null });
  });
});
