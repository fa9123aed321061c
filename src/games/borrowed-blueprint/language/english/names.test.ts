import { expect, test } from 'vitest';
import { LETTERS, sizeOf } from '../../cards/grid.ts';
import { toldIn } from '../../testing/builder.ts';
import { called } from '../words/names.ts';
import { pieceOf, wordsOf } from '../words/words.ts';

/** Names are parted by commas. */
function settingWith(list) {
  const names = Object.fromEntries(list.split(',').map((name, index) => [LETTERS[index], name]));
  return { size: sizeOf({ columns: 3, rows: 3, pieces: Math.max(3, Object.keys(names).length) }), names };
}

test.each([
  ['cat,fox,grapes', 'the cats, two foxes and a grape', 'ABC'],
  ['cat,dog,elephant', 'kitty, doggy, elefant', 'ABC'],
  ['cat,dog,fish', 'a cat is under c', 'AC'],
  ['left shoe,right shoe,top hat', 'right shoe left of the left shoe, hat top right', 'BAC'],
  ['left shoe,right shoe,top hat', 'the shoe', ''],
  ['red car,blue car,car', 'the car, the red one and the blue car', 'CAB'],
  ['orange,star,heart', 'orange star heart', 'ABC'],
  ['cat,,fish', 'red, blue, yellow', 'B'],
  ['box,top,hand', 'the box is in the top right hand box', 'A'],
  ['box,top,hand', 'put the top under the box', 'BA'],
  ['Волк,猫,crème brûlée', 'волк, 猫, creme brulee', 'ABC'],
  ['B,cat,cat', 'B, cat', 'B'],
  ['cat,dog,fish', 'D, G, the purple one', ''],
])('with pieces called %s, "%s" names "%s"', (names, text, pieces) => {
  expect(wordsOf(text, settingWith(names)).map(pieceOf).join('')).toBe(pieces);
});

test('the bots use a name, unless it could be misunderstood', () => {
  const setting = settingWith('cat,Tom,the sun,top,twin,twin,A,');
  const names = setting.size.pieces.map((piece) => called(piece, setting));
  expect(names).toEqual(['the cat', 'Tom', 'the sun', 'D', 'E', 'F', 'G', 'H']);
});

test.each([
  ['the cat is in a corner', 'Which corner for the cat?'],
  ['the grapes', 'Where do the grapes go?'],
  ['cat under the grapes', 'The grapes aren’t placed yet, so the cat is waiting. Where do the grapes go?'],
  ['the grapes skulk in the middle', 'I didn’t follow “skulk”. Do the grapes go in the middle square?'],
])('after "%s" the builder asks by name', (text, question) => {
  expect(toldIn(settingWith('cat,grapes,dog'), {}, text).question).toBe(question);
});
