/** Dealing people into the matches of a heat. People are ids here, and a heat is a list of them for each match. */

import { at, firstHighest, range, seeded, shuffled, sum } from '#base';

export type Heat = readonly (readonly number[])[];

/** A search can get stuck, so it starts from this many orders. The first is the one given. */
const STARTS = 8;
/** Two small matches running weigh more than an unequal share of them, and that more than meeting somebody again. */
const SMALL_AGAIN = 1e9;
const SMALL_BEFORE = 1e6;

/** As few matches as will seat them all, at most one apart, and largest first. */
export function matchSizes(players: number, most: number): number[] {
  const count = Math.max(1, Math.ceil(players / most));
  return range(count).map((match) => Math.ceil((players - match) / count));
}

/** Fills each match in turn. */
export function inOrder(people: readonly number[], places: readonly number[]): number[][] {
  const rest = [...people];
  return places.map((count) => rest.splice(0, count));
}

interface Mixing {
  /** By match: how many people it takes, and whether it is one of the heat's small ones. */
  readonly places: readonly number[];
  readonly isSmall: readonly boolean[];
  /** Oldest first. */
  readonly history: readonly Heat[];
}

/** Shares out the small matches, and puts people with those whom they have met least. */
export function mixed(people: readonly number[], { places, isSmall, history }: Mixing): number[][] {
  const costs = costsOf(people, history);
  const costIn = (match: number, members: readonly number[], person: number, without: number) => {
    const meetings = at(costs.meeting, person);
    let cost = isSmall[match] ? at(costs.small, person) : 0;
    for (const other of members) if (other !== without) cost += at(meetings, other);
    return cost;
  };

  /** Swaps pairs for as long as that helps. */
  function improved(heat: number[][]): number[][] {
    const seats = heat.flatMap((members, match) => members.map((_, seat) => ({ members, match, seat })));
    for (let isImproving = true; isImproving; ) {
      isImproving = false;
      for (const here of seats) {
        for (const there of seats) {
          if (there.match <= here.match) continue;
          const [one, other] = [at(here.members, here.seat), at(there.members, there.seat)];
          const now = costIn(here.match, here.members, one, one) + costIn(there.match, there.members, other, other);
          const swapped = costIn(here.match, here.members, other, one) + costIn(there.match, there.members, one, other);
          if (swapped >= now) continue;
          here.members[here.seat] = other;
          there.members[there.seat] = one;
          isImproving = true;
        }
      }
    }
    return heat;
  }
  const costOf = (heat: Heat) =>
    sum(heat.flatMap((members, match) => members.map((person) => costIn(match, members, person, person))));

  const given = range(people.length);
  const random = seeded('deal', history.length);
  const tries = range(STARTS).map((start) => improved(inOrder(start === 0 ? given : shuffled(given, random), places)));
  const best = firstHighest(tries, (heat) => -costOf(heat));
  return best.map((members) => members.sort((one, other) => one - other).map((person) => at(people, person)));
}

/** By place in `people`: the cost of a small match, and of meeting each other person. */
function costsOf(people: readonly number[], history: readonly Heat[]): { small: number[]; meeting: number[][] } {
  const smallOnes = people.map(() => 0);
  const wasSmall = people.map(() => false);
  const met = people.map(() => people.map(() => 0));
  // A game that seats everybody has no small match, and makes nobody better acquainted than anybody else.
  for (const heat of history.filter(({ length }) => length > 1)) {
    const largest = Math.max(...heat.map(({ length }) => length));
    wasSmall.fill(false);
    for (const match of heat) {
      const here = match.map((id) => people.indexOf(id)).filter((person) => person >= 0);
      for (const person of here) {
        const meetings = at(met, person);
        for (const other of here) meetings[other] = at(meetings, other) + 1;
        wasSmall[person] = match.length < largest;
        smallOnes[person] = at(smallOnes, person) + Number(match.length < largest);
      }
    }
  }
  return {
    small: smallOnes.map((count, person) => count * SMALL_BEFORE + (wasSmall[person] ? SMALL_AGAIN : 0)),
    // Squared, so that a third meeting is worse than two second ones.
    meeting: met.map((meetings) => meetings.map((count) => count ** 2)),
  };
}

/** The host's own grouping, as near as it can be kept after people have come and gone. */
export function keptTo(grouping: Heat, people: readonly number[], { min, max }: { min: number; max: number }): Heat {
  const count = matchSizes(people.length, max).length;
  const heat = grouping.map((members) => members.filter((id) => people.includes(id)));
  const smallest = () => firstHighest(heat, ({ length }) => -length);
  const largest = () => firstHighest(heat, ({ length }) => length);
  while (heat.length > count) heat.splice(heat.indexOf(smallest()), 1);
  while (heat.length < count) heat.push([]);
  for (const id of people) if (!heat.some((members) => members.includes(id))) smallest().push(id);
  while (smallest().length < min && largest().length > min) smallest().push(...largest().splice(-1));
  return heat;
}
