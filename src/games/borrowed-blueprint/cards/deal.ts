import { isSame, pick, type Random } from '#base';
import { CLASSIC_DECK } from './deck.ts';
import { freshCard, type Grade } from './fresh.ts';
import { type Card, CLASSIC, type Size } from './grid.ts';

interface Dealing {
  readonly size: Size;
  readonly deck: 'classic' | 'fresh';
  readonly grade: Grade | 'any';
  /** A pack's cards, which take the deck's place. */
  readonly own?: readonly Card[];
  /** In this game so far. */
  readonly dealt: readonly Card[];
  /** The names of the last game's cards. They come again only when the deck has no others. */
  readonly skip: readonly string[];
}

/** No card comes twice in a game: a deck that has run out, or is of another size, gives way to fresh ones. */
export function nextCard({ size, deck, grade, own, dealt, skip }: Dealing, random: Random): Card {
  const cards = own ?? (deck === 'classic' && size === CLASSIC ? CLASSIC_DECK : []);
  const left = cards.filter((card) => !dealt.some((other) => isSame(card, other)));
  const unseen = left.filter(({ name }) => !skip.includes(name));
  if (left.length > 0) return pick(unseen.length > 0 ? unseen : left, random);
  for (;;) {
    const card = freshCard(random, grade, size);
    if (!skip.includes(card.name) && !dealt.some(({ name }) => name === card.name)) return card;
  }
}
