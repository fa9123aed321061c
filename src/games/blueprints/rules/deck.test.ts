import { expect, test } from 'vitest';
import { isCard } from './card.ts';
import { DECK, deckFor } from './deck.ts';
import { optionsSchema } from './options.ts';

/** The same text for a card however it is turned or mirrored. A square of four spaces also turns by quarters. */
function shapeOf(card) {
  const cells = [...card.replace('/', '')].flatMap((height, space) =>
    height === '0' ? [] : [[Math.floor(space / 3), space % 3, height]],
  );
  const images = [1, -1].flatMap((down) =>
    [1, -1].flatMap((across) => [
      cells.map(([row, column, height]) => [row * down, column * across, height]),
      cells.map(([row, column, height]) => [column * down, row * across, height]),
    ]),
  );
  const write = (image) => {
    const [top, left] = [0, 1].map((axis) => Math.min(...image.map((cell) => cell[axis])));
    return image.map(([row, column, height]) => `${row - top}${column - left}${height}`).sort();
  };
  return images.map((image) => write(image).join()).sort()[0];
}

test('the deck has 24 cards, each with three or four open spaces', () => {
  expect(DECK).toHaveLength(24);
  expect(DECK.filter((card) => !isCard(card) || ![3, 4].includes(card.match(/[1-3]/g).length))).toEqual([]);
});

test('no two cards are alike when turned or mirrored', () => {
  expect(shapeOf('210/120')).toBe(shapeOf('012/021'));
  expect(DECK.filter((card, index) => DECK.findIndex((other) => shapeOf(other) === shapeOf(card)) < index)).toEqual([]);
});

test('the footprints vary', () => {
  expect(new Set(DECK.map((card) => shapeOf(card.replace(/[23]/g, '1')))).size).toBeGreaterThanOrEqual(9);
});

test.each([4, 5, 7, 8])('our cards keep their footprints in buildings of %i dice', (buildingSize) => {
  const deck = deckFor(optionsSchema.parse({ buildingSize }));
  const footprint = (card) => card.replace(/[23]/g, '1');
  expect(deck.filter((card) => isCard(card, buildingSize)).map(footprint)).toEqual(DECK.map(footprint));
});
