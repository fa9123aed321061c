import { at } from '#base';
import type { Seat } from '#engine';
import { tribesIn } from '../../rules/options.ts';
import { type Boxes, minus, NONE, total } from '../../rules/pieces.ts';
import { worth } from '../../rules/scoring.ts';
import { gatheredBy, type View } from '../../rules/view.ts';
import { forecast } from './forecast.ts';
import { favouredPiles, ownSide, type Piles, piledUp, pilesOf } from './piles.ts';

/** The value that each tribe has from one player. */
export type Offer = readonly number[];

/** What a player has to win the tribes with. */
export interface Purse {
  /** As far as it is known. */
  readonly given: Offer;
  /** How many cubes that was, by tribe. */
  readonly sent: readonly number[];
  /** Those that are not in `given`, with those still to be gathered. */
  readonly cubes: Piles;
  /** All that the player will have gathered by the end. */
  readonly gathered: Piles;
  /** The resource that each tribe favours. */
  readonly favoured: readonly number[];
  readonly favouredValue: number;
}

/** A seat's purse as everyone sees it: they know its cubes, but not where any went, unless tribute is shown. */
export function publicPurse(view: View, seat: Seat, toCome = forecast(view)): Purse {
  return purseOf(view, seat, view.shownBoxes?.[seat], toCome);
}

/** The viewer's own, if the rounds to come bring these cubes. */
export function ownPurse(view: View, toCome = forecast(view)): Purse {
  const { seat, boxes } = ownSide(view);
  return purseOf(view, seat, boxes, toCome);
}

function purseOf(view: View, seat: Seat, boxes: Boxes | undefined, toCome: Piles): Purse {
  const { favours, options } = view;
  const boxed = tribesIn(options).map((tribe) => boxes?.[tribe] ?? NONE);
  return {
    given: boxed.map((cubes, tribe) => worth(cubes, at(favours, tribe), options)),
    sent: boxed.map(total),
    cubes: piledUp(pilesOf(boxed.reduce(minus, gatheredBy(view, seat))), toCome),
    gathered: piledUp(pilesOf(gatheredBy(view, seat)), toCome),
    favoured: favouredPiles(view),
    favouredValue: options.favouredValue,
  };
}
