import { tabulate } from '../../engine/lists.ts';

/** In the order of a die's faces. */
export const RESOURCES = ['wheat', 'gold', 'weapons', 'cloth', 'wine', 'oil'] as const;
export type Resource = (typeof RESOURCES)[number];

export const TRIBES = ['elk', 'wolf', 'bear', 'beaver', 'fox'] as const;
export type Tribe = (typeof TRIBES)[number];

/** A number for each resource: cubes in a pile, or meeples on the mat. */
export type Counts = Readonly<Record<Resource, number>>;
/** As moves write counts: a resource that is left out has none. */
export type SomeCounts = Readonly<Partial<Counts>>;

/** One player's closed tribute boxes. */
export type Boxes = Readonly<Record<Tribe, Counts>>;
export type Gifts = Readonly<Partial<Record<Tribe, SomeCounts>>>;

export const NONE: Counts = tabulate(RESOURCES, () => 0);
export const EMPTY_BOXES: Boxes = tabulate(TRIBES, () => NONE);

export function total(counts: SomeCounts): number {
  let all = 0;
  for (const resource of RESOURCES) all += counts[resource] ?? 0;
  return all;
}

export function plus(counts: Counts, more: SomeCounts): Counts {
  return tabulate(RESOURCES, (resource) => counts[resource] + (more[resource] ?? 0));
}

export function minus(counts: Counts, fewer: SomeCounts): Counts {
  return tabulate(RESOURCES, (resource) => counts[resource] - (fewer[resource] ?? 0));
}

export function withoutZeros(counts: SomeCounts): SomeCounts {
  const some: Partial<Record<Resource, number>> = {};
  for (const resource of RESOURCES) if (counts[resource]) some[resource] = counts[resource];
  return some;
}
