import { describe, expect, test } from 'vitest';
import { columnOf, rowOf, sizeOf } from '../../cards/grid.ts';
import { blackedOut } from '../../rules/view.ts';
import { CLASSIC_SETTING } from '../../testing/builder.ts';
import { referee } from '../referee/referee.ts';

describe('a slip is blacked out and charged', () => {
  test.each([
    ['F belongs on d3, I think', 'F belongs on ███, I think', 'F'],
    ['E at C-4', 'E at ███', 'E'],
    ['A is on 3d', 'A is on ███', 'A'],
    ['D goes in see three', 'D goes in ███', 'D'],
    ['B is in Ｄ４', 'B is in ███', 'B'],
    ['C (1, 4) please', 'C ███ please', 'C'],
    ['E is r1c4', 'E is ███', 'E'],
    ['A is low down in row four', 'A is low down in ███', 'A'],
    ['F, top of col. B', 'F, top of ███', 'F'],
    ['the row for C is 2', 'the row for C ███', 'C'],
    ['D is on tile 15', 'D is on ███', 'D'],
    ['B is numpad 9', 'B is ███', 'B'],
    ['Egoesinc4 now', 'Egoesin███ now', 'E'],
    ['F is in r-o-w t-w-o, far left', 'F is in ███, far left', 'F'],
    ['A goes in call um see', 'A goes in ███', 'A'],
    ['C is on dee, um, for', 'C is on ███', 'C'],
  ])('%s', (text, heard, piece) => {
    const { verdict, pieces, hidden } = referee(text, CLASSIC_SETTING);
    expect([verdict, blackedOut(text, hidden), pieces]).toEqual(['slip', heard, [piece]]);
  });
});

test.each([
  ['the last piece named before it, even a landmark', 'E is under F, on a3', null, 'F'],
  ['a piece named in an earlier message', 'try d1 for E', 'B', 'B'],
  ['else the first piece named after it', 'd1 is for E, under F', null, 'E'],
  ['nobody, when no piece has been named', 'something is on d1', null, ''],
  ['each piece once', 'E on d1, I mean d2, and F on a1', null, 'EF'],
  ['never the letter of the coordinate itself', 'look at C3', null, ''],
])('a slip goes to %s', (_, text, last, pieces) => {
  expect(referee(text, { ...CLASSIC_SETTING, last })).toMatchObject({ verdict: 'slip', pieces: [...pieces] });
});

test.each([
  'push D 3 squares right',
  'c 2 under a',
  'leave a one square gap',
  'it needs to be 2 lower',
  'put E in the column B is in',
  'go along the row 2 squares',
  'make a 2x2 block',
  'E is at 4:30 from D',
  'the second square left of A',
  'A goes up one and B two',
  "it'd be three",
  'C is next to B too',
])('"%s" is legal even under the strict referee', (text) => {
  expect(referee(text, { ...CLASSIC_SETTING, strict: true })).toMatchObject({
    verdict: 'legal',
    pieces: [],
    hidden: [],
    offence: null,
  });
});

test.each(['E is in the 3rd row', 'E is second from the right', 'E, last but one column'])(
  '"%s" is grey, and a slip under the strict referee',
  (text) => {
    expect(referee(text, CLASSIC_SETTING)).toMatchObject({ verdict: 'grey', pieces: [], hidden: [] });
    expect(referee(text, { ...CLASSIC_SETTING, strict: true })).toMatchObject({ verdict: 'slip', pieces: ['E'] });
  },
);

const SIDES = [3, 4, 5, 6];
const SPOKEN_LETTERS = ['ay', 'bee', 'see', 'dee', 'ee', 'eff'];
const SPOKEN_NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six'];

test.each(SIDES.flatMap((columns) => SIDES.map((rows) => [columns, rows])))(
  'on %i by %i, every cell is a slip however it is put',
  (columns, rows) => {
    const size = sizeOf({ columns, rows, pieces: 8 });
    for (const cell of size.cells) {
      const [letter, number] = [SPOKEN_LETTERS[columnOf(cell)], SPOKEN_NUMBERS[rowOf(cell)]];
      const reversed = [...cell].reverse().join('');
      for (const form of [cell, reversed, `${letter} ${number}`, `${number} ${letter}`, letter + number]) {
        const text = `H goes in ${form}.`;
        const { pieces, hidden } = referee(text, { ...CLASSIC_SETTING, size });
        expect([text, pieces, blackedOut(text, hidden)]).toEqual([text, ['H'], 'H goes in ███.']);
      }
    }
  },
);

test.each([
  ['A goes in E5', 'legal', 'slip'],
  ['A is in row 6', 'legal', 'slip'],
  ['A is in column F', 'legal', 'slip'],
  ['A is the fifth square along', 'slip', 'grey'],
  ['move E 5', 'legal', 'legal'],
  // Half a cell, or a neighbour of one
  ['A goes in E2', 'slip', 'slip'],
  ['A goes in B6', 'slip', 'slip'],
  ['A is just above row 5', 'slip', 'slip'],
  ['A is diagonally up from E5', 'slip', 'slip'],
])('"%s" is %s on 4 by 4, and %s on 6 by 6', (text, ...verdicts) => {
  const sizes = [4, 6].map((side) => sizeOf({ columns: side, rows: side, pieces: 6 }));
  expect(sizes.map((size) => referee(text, { ...CLASSIC_SETTING, size }).verdict)).toEqual(verdicts);
});

test.each(['the bird is on tree', 'the bird is in sea', 'the bird goes to sea'])('"%s" only names a piece', (text) => {
  expect(referee(text, { ...CLASSIC_SETTING, names: { A: 'bird', B: 'tree', C: 'sea' } }).verdict).toBe('legal');
});

describe.each(['bee', 'sea', 'R2-D2', 'B12', 'C3', 'number 4', 'row 2', 'rose', 'tree', 'cone'])(
  'with a piece called "%s"',
  (name) => {
    const context = { ...CLASSIC_SETTING, names: { A: 'cat', E: name }, strict: true };

    test('it may be named', () => {
      for (const text of [
        `${name} goes in the top left corner`,
        `move the ${name} two squares left`,
        `${name} is 2 below the cat`,
        `the cat is next to ${name}`,
        `the cat is in ${name}'s column`,
        `the cat is in the same row as ${name}`,
      ]) {
        expect({ text, ...referee(text, context) }).toMatchObject({ verdict: 'legal' });
      }
      expect(referee(`${name} goes in d1`, context).pieces).toEqual(['E']);
    });

    test('its name hides no slip', () => {
      const slips = ['bee two', 'column sea', 'R2-D2', 'C3', 'number 4', 'row number 3', 'row 2', 'row tree'];
      for (const text of slips.map((slip) => `the cat goes in ${slip}`)) {
        expect({ text, ...referee(text, context) }).toMatchObject({ verdict: 'slip', pieces: ['A'] });
      }
    });
  },
);
