import { at, replaced, sum } from '#base';
import { type Card, cardWith, DICE_IN_A_BUILDING, heightsOf } from './card.ts';
import type { Options } from './options.ts';

/**
 * Our 24 cards. Each has three or four open spaces, and no two are alike when turned or mirrored. Stacks that touch
 * feed wood, so the most compact and the most scattered cards are left out. docs/guide/balance.md compares them.
 * `101/103` is left out too: it costs even a player who chases prizes too much.
 */
// biome-ignore format: a row for each family of footprints
export const DECK: readonly Card[] = [
  '222/000', '000/123', '310/200', '022/020',
  '320/001', '100/032', '301/200', '102/003',
  '210/120',
  '121/020', '010/311', '111/030', '010/122',
  '130/011', '011/220', '013/110', '021/120',
  '001/131', '221/001', '200/211', '113/001',
  '210/201', '101/022', '013/101',
];

/** The cards in play: those that were typed in, or else ours, at the size of the buildings. */
export function deckFor({ deck, buildingSize }: Options): readonly Card[] {
  if (deck?.length) return deck;
  return buildingSize === DICE_IN_A_BUILDING ? DECK : DECK.map((card) => resized(heightsOf(card), buildingSize));
}

/** A card keeps its footprint: it loses dice from its tallest stack, and gains them on its lowest. */
function resized(heights: readonly number[], size: number): Card {
  const step = Math.sign(size - sum(heights));
  if (step === 0) return cardWith(heights);
  const space = heights.indexOf(step < 0 ? Math.max(...heights) : Math.min(...heights.filter(Boolean)));
  return resized(replaced(heights, space, at(heights, space) + step), size);
}
