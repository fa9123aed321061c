import type { Seat } from '../../../engine/game.ts';
import { at, sum } from '../../../engine/lists.ts';
import { minus, NONE, plus, TRIBES } from '../parts.ts';
import type { View } from '../view.ts';
import { favouredPiles, ownSide, type Piles, piledUp, pilesOf } from './piles.ts';

/**
 * A bid for each tribe. A bid is the value given times `UNIT`, plus the number of favoured cubes, so that comparing
 * two bids applies the tie-break too.
 */
export type Offer = readonly number[];

/** More than there are cubes of any resource. */
export const UNIT = 128;

/** What a player has to win the tribes with. */
export interface Purse {
  readonly given: Offer;
  /** Those in hand, and those still to be gathered. */
  readonly cubes: Piles;
  /** The resource that each tribe favours. */
  readonly favoured: readonly number[];
  readonly favouredValue: number;
}

const MEAN_ROLL = 7;
/** About this part of the cubes that reach the mat leave it again. */
const GATHERED = 0.95;

function emptyPurse(view: View, cubes: Piles): Purse {
  const { favouredValue } = view.options;
  return { given: TRIBES.map(() => 0), cubes, favoured: favouredPiles(view), favouredValue };
}

/** What the boxes would hold with these cubes, listed by tribe, put in. */
export function offerAfter({ given, favoured, favouredValue }: Purse, gifts: readonly Piles[]): Offer {
  return gifts.map((cubes, tribe) => {
    const liked = at(cubes, at(favoured, tribe));
    return at(given, tribe) + (sum(cubes) + liked * (favouredValue - 1)) * UNIT + liked;
  });
}

/** The cubes that each player could expect from the rest of the game, once `rounds` had been gathered. */
export function forecast({ options, players, favours, gatherings }: View, rounds: number): Piles {
  const past = gatherings.slice(0, rounds);
  const mat = pilesOf(past.at(-1)?.left ?? NONE);
  const taken = pilesOf(past.map((round) => minus(round.mat, round.left)).reduce(plus, NONE));
  const markers = pilesOf(favours.reduce((counts, resource) => plus(counts, { [resource]: 1 }), NONE));
  return mat.map((waiting, resource) => {
    const remaining = options.supply - at(markers, resource) - at(taken, resource);
    const coming = Math.min(remaining, waiting + MEAN_ROLL * (options.rounds - rounds));
    return rounds === options.rounds ? 0 : Math.round((GATHERED * coming) / players);
  });
}

/** All that a seat gathered in the first `rounds`. */
export function gatheredBy({ gatherings }: View, seat: Seat, rounds = gatherings.length): Piles {
  return pilesOf(gatherings.slice(0, rounds).reduce((all, { gathered }) => plus(all, at(gathered, seat)), NONE));
}

/** A seat's purse as the others saw it after `rounds`: they know its cubes, but not where any of them went. */
export function publicPurse(view: View, seat: Seat, rounds = view.gatherings.length): Purse {
  return emptyPurse(view, piledUp(gatheredBy(view, seat, rounds), forecast(view, rounds)));
}

export function ownPurse(view: View): Purse {
  const { hand, boxes } = ownSide(view);
  const purse = emptyPurse(view, piledUp(pilesOf(hand), forecast(view, view.gatherings.length)));
  const boxed = TRIBES.map((tribe) => pilesOf(boxes[tribe]));
  return { ...purse, given: offerAfter(purse, boxed) };
}
