/**
 * Bots count in plain lists, in the order of `RESOURCES` and `TRIBES`, which they can index and change quickly. Their
 * inner loops read an item `as number`: a check there makes V8 allocate every fraction.
 */
import { at } from '#base';
import type { Move } from '../../rules/events.ts';
import { type Counts, RESOURCES, type SomeCounts, TRIBES, type Tribe, withoutZeros } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';

/** Cubes or meeples, by resource. */
export type Piles = readonly number[];

export function pilesOf({ wheat, gold, weapons, cloth, wine, oil }: Counts): number[] {
  return [wheat, gold, weapons, cloth, wine, oil];
}

export function countsOf([wheat = 0, gold = 0, weapons = 0, cloth = 0, wine = 0, oil = 0]: Piles): Counts {
  return { wheat, gold, weapons, cloth, wine, oil };
}

export function noPiles(): number[] {
  return [0, 0, 0, 0, 0, 0];
}

export function piledUp(piles: Piles, more: Piles): Piles {
  return piles.map((cubes, resource) => cubes + (more[resource] ?? 0));
}

export function add(list: number[], index: number, amount: number): void {
  list[index] = (list[index] as number) + amount;
}

export function placeMove(meeples: Piles): Move {
  return { type: 'place', meeples: withoutZeros(countsOf(meeples)) };
}

/** From the cubes for each tribe. */
export function tributeMove(cubes: readonly Piles[]): Move {
  const gifts: Partial<Record<Tribe, SomeCounts>> = {};
  cubes.forEach((piles, tribe) => {
    if (piles.some((count) => count > 0)) gifts[at(TRIBES, tribe)] = withoutZeros(countsOf(piles));
  });
  return { type: 'tribute', gifts };
}

/** The resource that each tribe favours, as an index into piles. */
export function favouredPiles({ favours }: View): number[] {
  return favours.map((resource) => RESOURCES.indexOf(resource));
}

/** The most that a cube of each resource can be worth. */
export function cubeValues({ favours, options }: View): number[] {
  return RESOURCES.map((resource) => (favours.includes(resource) ? options.favouredValue : 1));
}

/** A bot always has a seat. */
export function ownSide({ seat, mine }: View) {
  if (seat === null || mine === null) throw new Error('The audience has no move to make.');
  return { seat, hand: mine.hand, boxes: mine.boxes };
}

/** The first index with the highest number. */
export function indexOfMost(numbers: readonly number[]): number {
  let best = 0;
  for (let index = 1; index < numbers.length; index++) {
    if ((numbers[index] as number) > (numbers[best] as number)) best = index;
  }
  return best;
}
