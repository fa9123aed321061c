import { d6, pick, pickWeighted, type Random } from '#base';
import type { Reveal } from './awards.ts';
import type { Site } from './building.ts';
import type { Card } from './card.ts';
import { deckFor } from './deck.ts';
import { MATERIALS, type Material } from './dice.ts';
import type { Event } from './events.ts';
import type { Options } from './options.ts';
import { type Round, type State, stepOf } from './rules.ts';

export function roll(state: State, random: Random): Event {
  const { bag, demand, sites } = state.round;
  const step = stepOf(state);
  switch (step) {
    case 'first':
      return { by: 'chance', type: step, seat: random.int(state.players) };
    case 'demand':
      return { by: 'chance', type: step, material: fromBag(demand[0] ? { ...bag, [demand[0]]: 0 } : bag, random) };
    case 'deal':
      return { by: 'chance', type: step, seat: sites.length, card: pick(unusedCards(state, sites), random) };
    case 'draw':
      return { by: 'chance', type: step, material: fromBag(bag, random), value: d6(random) };
    default:
      throw new Error(`No chance event is due at the step "${step}".`);
  }
}

function fromBag({ glass, wood, stone, recycled }: Round['bag'], random: Random): Material {
  return pickWeighted(MATERIALS, [glass, wood, stone, recycled], random);
}

/** The deck without the cards of earlier rounds and of `sites`. A typed-in deck may hold a card twice. */
export function unusedCards(game: { options: Options; reveals: readonly Reveal[] }, sites: readonly Site[]): Card[] {
  const deck = deckFor(game.options);
  const cards = [...deck];
  for (const { card } of sites.concat(...game.reveals.map((reveal) => reveal.sites))) {
    const index = cards.indexOf(card);
    if (index >= 0) cards.splice(index, 1);
  }
  // A record from elsewhere may name a deck that is too short to play on with.
  return cards.length > 0 ? cards : [...deck];
}
