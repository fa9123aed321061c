/**
 * The end. A favoured cube is worth 2 to its tribe and any other 1. The highest value takes first place; on a tie, more
 * favoured cubes. Players who are still tied score nothing and use up their places, and so does giving nothing.
 */

import { at, highest, range, sum } from '#base';
import type { Seat } from '#engine';
import { type Options, rewardsFor, tribesIn } from './options.ts';
import { type Boxes, type Counts, type Resource, type SomeCounts, type Tribe, total } from './pieces.ts';

/** The resource that each tribe favours, in tribe order. */
export type Favours = readonly Resource[];

/** What a tribe thinks of some cubes. */
export function worth(cubes: SomeCounts, favoured: Resource, { favouredValue }: Options): number {
  return total(cubes) + (favouredValue - 1) * (cubes[favoured] ?? 0);
}

/** One tribe's boxes, opened. The lists are by seat. */
export interface Alliance {
  readonly tribe: Tribe;
  readonly gifts: readonly Counts[];
  readonly values: readonly number[];
  readonly points: readonly number[];
}

export function alliances(boxes: readonly Boxes[], favours: Favours, options: Options): Alliance[] {
  const seats = range(boxes.length);
  const rewards = rewardsFor(options, boxes.length);
  return tribesIn(options).map((tribe, index) => {
    const favoured = at(favours, index);
    const gifts = boxes.map((own) => own[tribe]);
    const values = gifts.map((cubes) => worth(cubes, favoured, options));
    const lead = (a: Seat, b: Seat) => at(values, a) - at(values, b) || at(gifts, a)[favoured] - at(gifts, b)[favoured];
    const points = seats.map((seat) => {
      const isTied = seats.some((rival) => rival !== seat && lead(rival, seat) === 0);
      const place = seats.filter((rival) => lead(rival, seat) > 0).length;
      return isTied || values[seat] === 0 ? 0 : (rewards[place] ?? 0);
    });
    return { tribe, gifts, values, points };
  });
}

export function totalPoints(opened: readonly Alliance[], players: number): number[] {
  return range(players).map((seat) => sum(opened.map(({ points }) => at(points, seat))));
}

/** Most points wins, and a tie is a shared win. */
export function winnersBy(scores: readonly number[]): Seat[] {
  return highest(range(scores.length), (seat) => at(scores, seat));
}
