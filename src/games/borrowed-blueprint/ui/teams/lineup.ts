/** The host's edits to the teams in the lobby. */
import type { Seat } from '../../../../engine/game.ts';
import { at, highest, range } from '../../../../engine/lists.ts';
import { type Random, shuffled } from '../../../../engine/random.ts';
import { dealTeams, faultInTeams, type Team } from '../../teams.ts';

export function possibleTeamCounts(players: number): number[] {
  return range(players + 1).filter((count) => count > 0 && !faultInTeams(dealTeams(players, count), players));
}

export function shuffledTeams(players: number, count: number, random: Random): Seat[][] {
  const order = shuffled(range(players), random);
  return dealTeams(players, count).map((team) => team.map((place) => at(order, place)));
}

/** Puts a seat at a place in a team, or else at its end. */
export function moved(teams: readonly Team[], seat: Seat, to: number, place = Number.POSITIVE_INFINITY): Seat[][] {
  return teams.map((team, index) => {
    const others = team.filter((member) => member !== seat);
    return index === to ? [...others.slice(0, place), seat, ...others.slice(place)] : others;
  });
}

export function covers(teams: readonly Team[], players: number): boolean {
  const seated = teams.flat();
  return seated.length === players && range(players).every((seat) => seated.includes(seat));
}

/**
 * The teams after people have come and gone. Seats are numbered afresh when someone leaves, so those who stay are found
 * by name. Newcomers join the smallest team, and the largest gives up a player if it must. `null` means deal as usual.
 */
export function mended(teams: readonly Team[], before: readonly string[], now: readonly string[]): Seat[][] | null {
  let mending = teams.map((team) => team.map((seat) => now.indexOf(before[seat] ?? '')).filter((seat) => seat >= 0));
  if (mending.length === 0) return null;
  const indexOf = (size: (team: Team) => number) => mending.indexOf(at(highest(mending, size), 0));
  const smallest = () => indexOf(({ length }) => -length);
  const largest = () =>
    at(
      mending,
      indexOf(({ length }) => length),
    );

  for (const seat of now.keys()) {
    if (!mending.flat().includes(seat)) mending = moved(mending, seat, smallest());
  }
  while (largest().length - at(mending, smallest()).length > 1) {
    mending = moved(mending, at(largest(), largest().length - 1), smallest());
  }
  return faultInTeams(mending, now.length) ? null : mending;
}
