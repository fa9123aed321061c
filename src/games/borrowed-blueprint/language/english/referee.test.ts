import { describe, expect, test } from 'vitest';
import { blackedOut } from '../../rules/view.ts';
import { referee } from './referee.ts';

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
  ])('%s', (text, heard, piece) => {
    const { verdict, pieces, hidden } = referee(text);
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
  expect(referee(text, { last })).toMatchObject({ verdict: 'slip', pieces: [...pieces] });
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
])('"%s" is legal even under the strict referee', (text) => {
  expect(referee(text, { strict: true })).toMatchObject({ verdict: 'legal', pieces: [], hidden: [], offence: null });
});

test.each(['E is in the 3rd row', 'E is second from the right', 'E, last but one column'])(
  '"%s" is grey, and a slip under the strict referee',
  (text) => {
    expect(referee(text)).toMatchObject({ verdict: 'grey', pieces: [], hidden: [] });
    expect(referee(text, { strict: true })).toMatchObject({ verdict: 'slip', pieces: ['E'] });
  },
);
