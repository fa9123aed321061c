import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../cards/grid.ts';
import { CLASSIC_SETTING, told } from '../../testing/builder.ts';
import { board } from '../../testing/play.ts';
import { placesFor } from '../speech/phrasing.ts';

const gridOf = (pieces) => ({ ...CLASSIC.empty, ...board(pieces) });
/** Messages are parted by " // ". */
const after = (start, talk) => told(board(start), ...talk.split(' // '));

describe.each(
  Object.entries({
    'a word that it doesn’t know': [
      ['A:A1', 'the orange one goes bottom right'],
      ['A:A1', '⭐ goes two down'],
      ['F:C3', 'A is just above F. Kidding!'],
      ['F:C3', 'A is indirectly above F'],
      ['F:C3', 'A is top left ish'],
      ['F:C3', 'A is just above F if there is room'],
    ],
    'a part that no reading uses': [
      ['A:A1 B:C1', 'move A one down, and B'],
      ['A:A1 B:C1 C:D1', 'swap the two in the top row'],
      ['A:A1 B:C1', 'the same for C'],
      ['A:A1', 'take A off the bottom right'],
      ['A:B2', 'don’t move A one left'],
      ['F:C3', 'A just above F is wrong'],
      ['F:C3', 'A is just above F, scratch that'],
      ['F:C3', 'A is just above F. Undo.'],
      ['F:C3', 'A is one left of F and then one more'],
      ['F:C3', 'A is just left of just left of F'],
      ['F:C3', 'A is top left, from F'],
      ['A:A1 B:C1', 'D is opposite, between A and B'],
      ['', 'A top left, clockwise'],
    ],
    'words that mislead one by one': [
      ['', 'A goes top middle left'],
      ['', 'any corner but top left for A'],
      ['F:C3', 'pick A up, just left of F'],
      ['F:C3', 'A is just above F, right'],
      ['F:C3', 'A is one above F and we have one left'],
      ['A:A1', 'I thought A was bottom right'],
      ['A:A1', 'A is way off'],
      ['F:C2', 'there’s one left, D. put it just above F'],
      ['A:B2', 'C is just left of A, okay, right'],
      ['A:B2', 'C is just under A, not A, B'],
      ['D:A3', 'B is in D’s position but flipped'],
      ['A:A1', 'A is just right'],
      ['F:C3', 'A is two left of F counting F'],
      ['A:A1 B:C1', 'no need to swap A and B'],
    ],
    'a piece that may be another': [
      ['A:A1', 'the next one goes two down'],
      ['A:A1', 'now the bottom right corner'],
      ['A:B2', 'A is good // one left!'],
      ['A:A1', 'now the orange one // two down'],
      ['A:A1', 'the red star goes bottom right'],
      ['A:A1 B:A4', 'move the leftmost piece one right'],
    ],
    'an answer that is no plain yes': [
      ['', 'A skulks top left // no'],
      ['', 'A skulks top left // not correct'],
      ['', 'A skulks top left // yes, no wait'],
      ['A:A1', 'A skulks top right // no, one down'],
    ],
  }),
)('moves nothing, and asks, after %s', (_, rows) =>
  test.each(rows)('%s "%s"', (start, talk) => {
    expect(after(start, talk)).toMatchObject({ grid: gridOf(start), question: expect.stringContaining('?') });
  }),
);

test.each([
  ['', 'A goes top middle left // yes', 'A:B1'],
  ['', 'A skulks top left, B top right // yes', 'A:A1 B:D1'],
  ['', 'A skulks top left // yes, and B just under it', 'A:A1 B:A2'],
  ['', 'A skulks top left // no, top right', 'A:D1'],
  ['A:A1 B:B1', 'swap A and B pronto // yes', 'A:B1 B:A1'],
])('%s "%s" settles its guess', (start, talk, end) => {
  expect(after(start, talk)).toMatchObject({ grid: gridOf(end), question: null });
});

test('"back one" after "too far" may be the same correction twice', () => {
  const { grid, question } = after('A:A2', 'C three right of A // too far // back one');
  expect({ grid, question }).toEqual({ grid: gridOf('A:A2 C:C2'), question: expect.stringContaining('?') });
});

test('a strange word, anywhere in a good clue, stops every move until the director has answered', () => {
  const stranger = fc.oneof(
    fc.constantFrom(...'orange beyondish minus unattached nowhere kidding gauche 左 👈 upright shingle'.split(' ')),
    fc.stringMatching(/^zq[a-z]{3,8}$/),
  );
  const cells = fc.shuffledSubarray([...CLASSIC.cells], { minLength: 3, maxLength: 3 });
  const property = fc.property(cells, fc.nat(), fc.nat(), stranger, ([first, second, target], choice, gap, word) => {
    const landmarks = [
      { piece: 'B', cell: first },
      { piece: 'C', cell: second },
    ];
    const places = placesFor(target, landmarks, 'fancy', CLASSIC_SETTING);
    const words = `E goes ${places[choice % places.length]} .`.split(' ');
    const start = { ...CLASSIC.empty, B: first, C: second };
    expect(told(start, words.join(' ')).grid).toEqual({ ...start, E: target });

    const unsure = told(start, words.toSpliced(gap % (words.length + 1), 0, word).join(' '));
    expect(unsure).toMatchObject({ grid: start, open: [], question: expect.stringContaining('follow') });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
