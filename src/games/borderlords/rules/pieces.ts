import { tabulate } from '#base';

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

// The sums below name each resource, which is several times quicker than a loop over keys. The lab does millions.

export function ofEach(count: number): Counts {
  return { wheat: count, gold: count, weapons: count, cloth: count, wine: count, oil: count };
}

export const NONE = ofEach(0);
export const EMPTY_BOXES: Boxes = tabulate(TRIBES, () => NONE);

export function total({ wheat = 0, gold = 0, weapons = 0, cloth = 0, wine = 0, oil = 0 }: SomeCounts): number {
  return wheat + gold + weapons + cloth + wine + oil;
}

export function isNone({ wheat, gold, weapons, cloth, wine, oil }: Counts): boolean {
  return !(wheat || gold || weapons || cloth || wine || oil);
}

export function plus(counts: Counts, more: SomeCounts): Counts {
  return {
    wheat: counts.wheat + (more.wheat ?? 0),
    gold: counts.gold + (more.gold ?? 0),
    weapons: counts.weapons + (more.weapons ?? 0),
    cloth: counts.cloth + (more.cloth ?? 0),
    wine: counts.wine + (more.wine ?? 0),
    oil: counts.oil + (more.oil ?? 0),
  };
}

export function minus(counts: Counts, fewer: SomeCounts): Counts {
  return {
    wheat: counts.wheat - (fewer.wheat ?? 0),
    gold: counts.gold - (fewer.gold ?? 0),
    weapons: counts.weapons - (fewer.weapons ?? 0),
    cloth: counts.cloth - (fewer.cloth ?? 0),
    wine: counts.wine - (fewer.wine ?? 0),
    oil: counts.oil - (fewer.oil ?? 0),
  };
}

/** The counts with one of them raised or lowered. */
export function change(counts: Counts, resource: Resource, by: number): Counts {
  const { wheat, gold, weapons, cloth, wine, oil } = counts;
  const copy = { wheat, gold, weapons, cloth, wine, oil };
  copy[resource] += by;
  return copy;
}

export function withoutZeros(counts: SomeCounts): SomeCounts {
  const some: Partial<Record<Resource, number>> = {};
  for (const resource of RESOURCES) if (counts[resource]) some[resource] = counts[resource];
  return some;
}
