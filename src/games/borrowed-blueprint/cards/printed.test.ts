import { expect, test } from 'vitest';
import { PETS } from '../testing/packs.ts';
import { CLASSIC, sizeOf } from './grid.ts';
import { freshDeck, printedDeck } from './printed.ts';

const SMALLEST = sizeOf({ columns: 3, rows: 3, pieces: 3 });

test('the longest fresh deck repeats no name and no layout', () => {
  const deck = freshDeck(999, { size: CLASSIC, seed: '1', grade: 'easy' });
  expect(new Set(deck.flatMap(({ name, cells }) => [name, JSON.stringify(cells)])).size).toBe(2 * 999);
  expect(freshDeck(3, { size: CLASSIC, seed: '2', grade: 'easy' })).not.toEqual(deck.slice(0, 3));
});

test('more cards than a grid has layouts are refused', () => {
  expect(() => freshDeck(999, { size: SMALLEST, seed: '1', grade: 'any' })).toThrow('only about 504 different cards');
});

test('a card has one number, however many rounds a kit is for', () => {
  const longest = printedDeck(SMALLEST, PETS.cards, 12);
  expect([1, 2, 5].map((rounds) => printedDeck(SMALLEST, PETS.cards, rounds))).toEqual([
    PETS.cards,
    PETS.cards,
    longest.slice(0, 5),
  ]);
  expect(printedDeck(SMALLEST, [], 1)).toHaveLength(12);
});
