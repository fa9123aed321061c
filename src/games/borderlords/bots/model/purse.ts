import { at, sum } from '#base';
import type { Seat } from '#engine';
import { tribesIn } from '../../rules/options.ts';
import { gatheredBy, type View } from '../../rules/view.ts';
import { forecast } from './forecast.ts';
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

/** With nothing given yet. */
function purseOf(view: View, cubes: Piles): Purse {
  return {
    given: view.favours.map(() => 0),
    cubes,
    favoured: favouredPiles(view),
    favouredValue: view.options.favouredValue,
  };
}

/** What the boxes would hold with these cubes, listed by tribe, put in. */
export function offerAfter({ given, favoured, favouredValue }: Purse, gifts: readonly Piles[]): Offer {
  return gifts.map((cubes, tribe) => {
    const liked = at(cubes, at(favoured, tribe));
    return at(given, tribe) + (sum(cubes) + liked * (favouredValue - 1)) * UNIT + liked;
  });
}

/** A seat's purse as the others see it: they know its cubes, but not where any of them went. */
export function publicPurse(view: View, seat: Seat, toCome: Piles): Purse {
  return purseOf(view, piledUp(pilesOf(gatheredBy(view, seat)), toCome));
}

/** The viewer's own, if the rounds to come bring these cubes. */
export function ownPurse(view: View, toCome = forecast(view)): Purse {
  const { hand, boxes } = ownSide(view);
  const purse = purseOf(view, piledUp(pilesOf(hand), toCome));
  const boxed = tribesIn(view.options).map((tribe) => pilesOf(boxes[tribe]));
  return { ...purse, given: offerAfter(purse, boxed) };
}
