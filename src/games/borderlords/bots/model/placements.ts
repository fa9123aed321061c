import { type Random, range, sum } from '#base';
import { share } from '../../rules/gathering.ts';
import { RESOURCES } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { add, cubeValues, noPiles, type Piles, pilesOf } from './piles.ts';

/** A figure for each resource and each number of meeples on it. */
export type ByCrowd = readonly (readonly number[])[];

const listed: (readonly Piles[])[] = [];

/** Every way to place all of one's meeples: 252 ways for five. */
export function allPlacements(meeples: number): readonly Piles[] {
  listed[meeples] ??= spreads(meeples, RESOURCES.length);
  return listed[meeples];
}

function spreads(meeples: number, spaces: number): number[][] {
  if (spaces === 1) return [[meeples]];
  return range(meeples + 1).flatMap((first) => spreads(meeples - first, spaces - 1).map((rest) => [first, ...rest]));
}

/** What happens on one resource leaves the others alone, so a placement's gain is a sum over them. */
export function gainOf(placement: Piles, gains: ByCrowd): number {
  let gain = 0;
  for (let resource = 0; resource < placement.length; resource++) {
    gain += (gains[resource] as readonly number[])[placement[resource] as number] as number;
  }
  return gain;
}

/** The cubes that we take from a pile less the rivals' mean, times their number so that it is whole and ties are exact. */
export function leadOn(cubes: number, own: number, others: number, rivals: number): number {
  return (own * rivals - others) * share(cubes, own + others);
}

/** How tempting each pile looks: its cubes, at the most that they can be worth. */
export function appealOf(view: View): number[] {
  const values = cubeValues(view);
  return pilesOf(view.mat).map((cubes, resource) => cubes * (values[resource] ?? 1));
}

/** Sends each meeple to a resource with a chance in proportion to its appeal, or to any if the mat is bare. */
export function scatter(appeal: Piles, meeples: number, random: Random): number[] {
  const placement = noPiles();
  const whole = sum(appeal);
  for (let placed = 0; placed < meeples; placed++) {
    add(placement, whole > 0 ? indexAt(appeal, random.fraction() * whole) : random.int(appeal.length), 1);
  }
  return placement;
}

/** The item that a point falls in, when weights are laid end to end. */
function indexAt(weights: readonly number[], point: number): number {
  let index = 0;
  for (let reach = weights[0] ?? 0; reach <= point && index < weights.length - 1; reach += weights[index] ?? 0) index++;
  return index;
}
