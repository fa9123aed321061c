import { expect, test } from 'vitest';
import { sizeOf } from '../../cards/grid.ts';
import { spatialWordsIn } from './spatial-words.ts';

const PETS = { size: sizeOf({ columns: 3, rows: 3, pieces: 3 }), names: { A: 'cat', B: 'dog', C: 'left shoe' } };
const kindsIn = (text, context) => spatialWordsIn(text, PETS, context).map(({ piece, kind }) => `${piece} ${kind}`);

test.each([
  ['the cat is in the top left corner', ['A left-right', 'A above-below', 'A corner-edge']],
  ['the left shoe is next to the dog', ['C next-to']],
  ['dog between cat and shoe, cat in the middle row', ['B between', 'A middle', 'A row-column']],
  ['dog two under the cat', ['B above-below', 'B counting']],
  ['dog is diagonal from the middle', ['B middle', 'B diagonal']],
  ['on the left edge', ['null left-right', 'null corner-edge']],
  ['all right, well done', []],
])('"%s" holds %j', (text, kinds) => expect(kindsIn(text)).toEqual(kinds));

test('a clue with no name is about the last piece spoken of', () => {
  expect(kindsIn('no, one up', { recent: ['B'] })).toEqual(['B above-below', 'B counting']);
});
