/** The cards of a printed kit, in the order of their numbers. The paper companion deals from the same. */
import { Refusal, seeded } from '#base';
import { message } from '../messages/index.ts';
import { CLASSIC_DECK } from './deck.ts';
import { freshCard, type Grade } from './fresh.ts';
import type { Card, Size } from './grid.ts';

/** After so many repeats in a row, a small grid is taken to have no more layouts. */
const MOST_REPEATS = 5000;

/** Somebody's own cards, and fresh ones where those are too few for the rounds. The fresh ones are always the same. */
export function printedDeck(size: Size, own: readonly Card[], rounds: number): Card[] {
  const count = own.length === 0 ? CLASSIC_DECK.length : rounds;
  return freshDeck(count, { size, seed: 'kit', grade: 'any' }, own);
}

/** It adds no name or layout that it has already. A longer deck from the same seed starts with the same cards. */
export function freshDeck(
  count: number,
  { size, seed, grade }: { size: Size; seed: string; grade: Grade | 'any' },
  first: readonly Card[] = [],
): Card[] {
  const random = seeded(seed, 'printed cards');
  const keysOf = ({ name, cells }: Card) => [name, Object.values(cells).join()];
  const deck = [...first];
  const used = new Set(deck.flatMap(keysOf));
  for (let repeats = 0; deck.length < count; repeats++) {
    if (repeats > MOST_REPEATS) throw new Refusal('malformed', message('grid.fewLayouts', { count: deck.length }));
    const card = freshCard(random, grade, size);
    if (keysOf(card).some((key) => used.has(key))) continue;
    for (const key of keysOf(card)) used.add(key);
    deck.push(card);
    repeats = 0;
  }
  return deck;
}
