/** What screens read off a view. */

import { at, range } from '../../../../base/lists.ts';
import type { Seat } from '../../../../engine/game.ts';
import { type Counts, NONE, plus, type Resource, type SomeCounts, TRIBES, type Tribe } from '../../rules/pieces.ts';
import { worth } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';

export function favourOf({ favours }: View, tribe: Tribe): Resource {
  return at(favours, TRIBES.indexOf(tribe));
}

export function tribesFavouring(view: View, resource: Resource): Tribe[] {
  return TRIBES.filter((tribe) => favourOf(view, tribe) === resource);
}

export function worthTo(view: View, tribe: Tribe, cubes: SomeCounts): number {
  return worth(cubes, favourOf(view, tribe), view.options);
}

/** By seat, in all rounds so far. */
export function gatheredSoFar({ players, gatherings }: View): Counts[] {
  return range(players).map((seat: Seat) => gatherings.map(({ gathered }) => at(gathered, seat)).reduce(plus, NONE));
}
