import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inWords, seeded } from '#base';
import { GRADES, gradeOf } from '../../cards/fresh.ts';
import { LETTERS } from '../../cards/grid.ts';
import { sizeOfPack } from '../../cards/pack.ts';
import { readBlueprintPack } from '../../cards/read-pack.ts';
import { resized, withCard, withFreshCards, withNewPiece, withoutPiece, withPut } from './edits.ts';
import { phrasesIn } from './phrase-list.ts';

/** "A1 - B2" has A in A1, B nowhere and C in B2. */
const cardOf = (layout) => ({
  name: '',
  cells: Object.fromEntries(layout.split(' ').flatMap((cell, index) => (cell === '-' ? [] : [[LETTERS[index], cell]]))),
});
const packOf = (side, pieces, ...layouts) => ({
  game: 'borrowed-blueprint',
  name: 'Pets',
  columns: side,
  rows: side,
  pieces: LETTERS.slice(0, pieces).map((letter) => ({ name: `pet ${letter}` })),
  cards: layouts.map(cardOf),
  phrases: [],
});

test.each([
  ['a card that fits stays', 'A1 B2 C3', 'A1 B2 C3'],
  ['a layout with room slides whole', 'C3 D3 E5', 'A1 B1 C3'],
  ['a piece that hangs over takes the nearest cell', 'A1 E2 B5', 'A1 C2 B3'],
  ['and never the cell of one that fitted', 'E1 C1 A2', 'B1 C1 A2'],
  ['an unfinished card keeps what it has', '- E5 -', '- C3 -'],
])('on a smaller grid, %s', (_, before, after) => {
  expect(resized(packOf(5, 3, before), { columns: 3, rows: 3 }).pack.cards).toEqual([cardOf(after)]);
});

test('a change of size counts the cards that it changed, if any', () => {
  const pack = packOf(4, 3, 'A1 B2 C3', 'A1 B2 D3', 'A4 B4 D4');
  expect(inWords(resized(pack, { columns: 3 }).note)).toContain('2 cards');
  expect(resized(pack, { columns: 6 }).note).toBeNull();
});

test('the pieces after one that is removed keep their names and cells', () => {
  const { pack, note } = withoutPiece(packOf(4, 4, 'A1 B2 C3 D4', 'A1 B2 - C1'), 1);
  expect(pack.pieces.map(({ name }) => name)).toEqual(['pet A', 'pet C', 'pet D']);
  expect(pack.cards).toEqual(['A1 C3 D4', 'A1 - C1'].map(cardOf));
  expect(inWords(note)).toContain('Piece B was removed. Those after it have new letters');
});

test.each([
  ['a free cell', 'A', 'C1', 'C1 B2 -'],
  ["another's cell, and they change places", 'A', 'B2', 'B2 A1 -'],
  ["another's cell from beside the grid", 'C', 'B2', 'A1 - B2'],
  ['no cell', 'B', null, 'A1 - -'],
])('a piece is put in %s', (_, piece, cell, after) =>
  expect(withPut(cardOf('A1 B2 -'), piece, cell)).toEqual(cardOf(after)),
);

test.each(GRADES)('ready-made %s cards are of that grade, and all differ', (grade) => {
  const pack = withFreshCards(packOf(3, 3), grade, 20, seeded('cards'));
  expect(pack.cards.map((card) => gradeOf(card, sizeOfPack(pack)))).toEqual(Array(20).fill(grade));
  expect(new Set(pack.cards.map((card) => JSON.stringify(card))).size).toBe(20);
});

test('a playable pack stays so, with all its cards, through any changes of size and pieces', () => {
  const side = fc.integer({ min: 3, max: 6 });
  const step = fc.record({ columns: side, rows: side, removed: fc.nat(16) });
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const random = seeded('edits');
    let pack = withFreshCards(packOf(6, 6), 'hard', 4, random);
    for (const { removed, ...sides } of steps) {
      const count = pack.pieces.length;
      if (removed < count && count > 3) pack = withoutPiece(pack, removed).pack;
      else if (count < 8) pack = withNewPiece(pack, random).pack;
      pack = resized(pack, sides).pack;
      expect(readBlueprintPack(pack).cards).toHaveLength(4);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['lines', 'next to\r\n\r\n between \r\nnext to\n'],
  ['bullets', '•\tnext to\n- between'],
  ['numbers', '1.\tnext to\n2) between'],
  ["a spreadsheet's row", 'next to\tbetween\t'],
  ['commas', 'next to, between'],
  ['commas that end lines', 'next to,\nbetween'],
  ['semicolons', 'next to; between'],
])('phrases are read from %s', (_, text) => expect(phrasesIn(text)).toEqual(['next to', 'between']));

test.each([[['Again, please.']], [['left, not right', '2 squares up; then stop']], [[]]])(
  'the phrases %j stay whole',
  (phrases) => {
    expect(phrasesIn(phrases.join('\n'))).toEqual(phrases);
  },
);

test('a card with nothing placed is never kept, and takes its place again with its first piece', () => {
  const pack = packOf(3, 4, 'A1 - - -', 'A1 B2 C3 A2');
  const [begun, whole] = pack.cards;
  const named = { name: 'Nap time', cells: {} };
  expect(withCard(pack, 2, named, true)).toEqual(pack);
  const emptied = withCard(pack, 0, named, false);
  expect(emptied.cards).toEqual([whole]);
  expect(withCard(emptied, 0, begun, true)).toEqual(pack);
  expect(withoutPiece(pack, 0).pack.cards).toEqual([cardOf('B2 C3 A2')]);
});
