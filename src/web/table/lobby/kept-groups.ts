/** Teams as seats at this table, and as names from one lesson to the next. */
import { at, likeness } from '#base';
import type { Seat } from '#engine';

type Named = readonly (readonly string[])[];

/** Whoever is away is left out. */
export function seatsOf(groups: Named, names: readonly string[]): Seat[][] {
  const likenesses = names.map(likeness);
  return groups.map((group) => group.map((name) => likenesses.indexOf(likeness(name))).filter((seat) => seat >= 0));
}

export function namesIn(teams: readonly (readonly Seat[])[], names: readonly string[]): string[][] {
  return teams.map((team) => team.map((seat) => at(names, seat)));
}
