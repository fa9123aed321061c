/** A favoured cube is worth more only to someone who has a use for it, and nobody fights for every tribe. */
import { at, type Random, sum } from '#base';
import type { Budget } from '#engine';
import type { View } from '../../rules/view.ts';
import { noPiles } from '../model/piles.ts';
import { type Crowd, sketch } from '../tribute/blotto.ts';
import type { Suitor } from '../tribute/suitor.ts';

/**
 * What one more cube of each resource is worth to each seat. It goes by public facts alone: a placement that followed
 * the bot's own boxes would tell everyone what is in them.
 */
export function cubeWorths(view: View, budget: Budget, random: Random): number[][] {
  return sketch(view, budget, random).map((crowd) => worthsTo(view, crowd));
}

export function worthsTo({ options }: View, crowd: Crowd): number[] {
  return noPiles().map((_, resource) => {
    const use = sum(crowd.map((suitor) => useFor(suitor, resource))) / crowd.length;
    return 1 + use * (options.favouredValue - 1);
  });
}

/** 1 if the tribes that favour a resource are to get more cubes than there are of it, 0 if fewer, and else a half. */
function useFor({ plan, purse: { cubes, favoured } }: Suitor, resource: number): number {
  if (!favoured.includes(resource)) return 0;
  const wanted = sum(plan.filter((_, tribe) => favoured[tribe] === resource));
  return (1 + Math.sign(wanted - at(cubes, resource))) / 2;
}
