import { expect, test } from 'vitest';
import { decodeText, parseJson, seeded } from '#base';
import { readPack } from '#engine';
import { addressOf, chunk, png } from '../../../engine/pictures/testing/samples.ts';
import { borrowedBlueprint } from '../game.ts';

const DOT = addressOf('png', png());
const NAP = { name: 'Nap time', cells: { A: 'A1', B: 'C3', C: 'B2' } };
const PETS = {
  format: 1,
  game: 'borrowed-blueprint',
  name: 'Pets',
  columns: 3,
  rows: 3,
  pieces: [{ name: 'cat', picture: DOT }, { name: 'dog' }, { name: 'fish' }],
  cards: [NAP],
  phrases: ['next to', 'between'],
};

const read = (change) => readPack(borrowedBlueprint, { ...PETS, ...change });
const withCells = (cells) => ({ cards: [{ ...NAP, cells }] });
const walkies = (cells) => ({ cards: [NAP, { name: 'Walkies', cells }] });
const named = (...names) => ({ pieces: names.map((name) => ({ name })), cards: [] });

test.each([
  ['the clean form', {}],
  ['cells in small letters, with spaces', withCells({ a: 'a1', ' B': ' c 3', C: 'Ｂ２' })],
  ["cells under the pieces' names", withCells({ Fish: 'B2', cat: 'A1', B: 'C3' })],
  ['numbers as text', { format: '1', columns: '3', rows: ' 3 ' }],
  ["the game's title", { game: 'Borrowed Blueprint' }],
  [
    'null for what is left out',
    { scene: null, pieces: [PETS.pieces[0], { name: 'dog', picture: null }, { name: 'fish', picture: '' }] },
  ],
  ['pieces as bare names', { pieces: [PETS.pieces[0], 'dog', ' fish '] }],
  ['blank and repeated phrases', { phrases: ['', ' next  to', null, 'between', '\u200b', 'next to'] }],
  ['keys in capitals', { cards: [{ Name: NAP.name, CELLS: NAP.cells }] }],
  ["somebody's notes", { author: 'Ms Roy', cards: [{ ...NAP, week: 3 }] }],
  [
    'notes in a picture',
    {
      pieces: PETS.pieces.with(0, { name: 'cat', picture: addressOf('png', png({ notes: [chunk('tEXt', 'Home')] })) }),
    },
  ],
])('%s gives the clean pack', (_, change) => expect(read(change)).toStrictEqual(PETS));

test.each(['utf8', 'utf16le'])('a file in %s with a byte-order mark gives the clean pack', (encoding) => {
  const file = Buffer.from(`\ufeff${JSON.stringify(PETS)}`, encoding);
  expect(readPack(borrowedBlueprint, parseJson(decodeText(file)))).toStrictEqual(PETS);
});

test('what is left out is filled in, and the result reads as itself', () => {
  const pack = read({ name: ' ', pieces: [null, { name: 7 }, 'C'], cards: [NAP, { cells: NAP.cells }], phrases: null });
  expect(pack).toMatchObject({ name: 'Untitled pack', cards: [NAP, { name: 'Card 2' }], phrases: [] });
  expect(pack.pieces).toStrictEqual([{}, { name: '7' }, { name: 'C' }]);
  expect(read(pack)).toStrictEqual(pack);
});

test.each([
  [{ format: 2, columns: 'many' }, 'This pack is in format 2, from a newer Paravent.'],
  [{ format: undefined }, 'This is not a pack.'],
  [{ game: 'blueprints' }, 'This pack is for another game'],
  [{ name: undefined }, '"name" is missing.'],
  [{ rows: null }, '"rows" must be a whole number.'],
  [{ rows: 'three' }, '"rows" must be a whole number.'],
  [{ columns: 7 }, 'A pack has 3 to 6 columns, and this has 7.'],
  [named('cat', 'dog'), 'A pack has 3 to 8 pieces, and this has 2.'],
  [named('Cat', 'dog', 'cat '), `piece 3's name: Piece A is called "cat" too.`],
  [named('cat', 'c', 'fish'), `piece 2's name: "c" would be taken for piece C.`],
  [named('Piece B', 'dog', 'fish'), `piece 1's name: "Piece B" would be taken for piece B.`],
  [named('cat', DOT, 'fish'), `piece 2's name: It has ${DOT.length} characters, and the most is 40.`],
  [{ pieces: ['cat', 'dog', { picture: 'fish.png' }] }, "piece 3's picture: It must be a PNG or a JPEG"],
  [{ pieces: ['cat', 'dog', { image: DOT }] }, 'piece 3: "image" must be written "picture".'],
  [{ pieces: DOT }, '"pieces" must be a list'],
  [{ scene: DOT.slice(0, -8) }, 'the scene: It is damaged or cut short.'],
  [walkies({ A: 'A1', B: 'D1', C: 'B2' }), 'card 2, "Walkies": There is no cell "D1".'],
  [walkies({ A: 'A1', B: null, C: 'B2' }), 'card 2, "Walkies": Piece B has no cell.'],
  [walkies({ A: 'A1', B: 'a1', C: 'B2' }), 'card 2, "Walkies": Pieces A and B are both in A1.'],
  [walkies({ ...NAP.cells, cat: 'B1' }), 'card 2, "Walkies": Piece A is given a cell twice.'],
  [walkies({ ...NAP.cells, hen: 'B1' }), 'card 2, "Walkies": There is no piece "hen".'],
  [walkies(['A1', 'B1', 'C1']), 'card 2, "Walkies": "cells" must give each piece its cell, as in {"A": "B2"}.'],
  [{ cards: [NAP, 'Walkies'] }, 'card 2: "cells" must give each piece its cell'],
  [{ cards: Array(201).fill(NAP) }, 'A pack has up to 200 cards, and this has 201.'],
  [{ phrases: ['', 'x'.repeat(61)] }, 'phrase 2: It has 61 characters, and the most is 60.'],
  [{ phrases: Array(5000).fill('') }, 'A pack has up to 30 phrases, and this has 5,000.'],
  [{ cards: [{ ...Array(31).fill('note') }] }, 'card 1: It has more than 30 keys.'],
  [{ phrases: [['above']] }, 'phrase 1: It must be text'],
])('bad pack %# is refused, with the place and the cause', (change, cause) => {
  expect(() => read(change)).toThrow(cause);
  expect(() => read(change)).not.toThrow(/base64|iVBOR/);
});

test('a huge pack is refused at its largest picture', () => {
  const random = seeded('noise');
  const noise = (side) => {
    const rows = Buffer.alloc((side + 1) * side).map((_, index) => (index % (side + 1) === 0 ? 0 : random.int(256)));
    return addressOf('png', png({ width: side, height: side, rows }));
  };
  const pieces = ['cat', { picture: noise(1000) }, 'fish'];
  expect(() => read({ pieces, scene: noise(800) })).toThrow("piece 2's picture: A pack can be up to 2 MB");
});
