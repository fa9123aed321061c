/** What screens read off a view. */

import { at, range } from '#base';
import { tribesIn } from '../../rules/options.ts';
import { type Counts, type Resource, type SomeCounts, TRIBES, type Tribe } from '../../rules/pieces.ts';
import { worth } from '../../rules/scoring.ts';
import { gatheredBy, type View } from '../../rules/view.ts';

export function favourOf({ favours }: View, tribe: Tribe): Resource {
  return at(favours, TRIBES.indexOf(tribe));
}

export function tribesFavouring(view: View, resource: Resource): Tribe[] {
  return tribesIn(view.options).filter((tribe) => favourOf(view, tribe) === resource);
}

export function worthTo(view: View, tribe: Tribe, cubes: SomeCounts): number {
  return worth(cubes, favourOf(view, tribe), view.options);
}

/** By seat, in all rounds so far. */
export function gatheredSoFar(view: View): Counts[] {
  return range(view.players).map((seat) => gatheredBy(view, seat));
}
