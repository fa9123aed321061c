/**
 * Chances over placements. A placement is judged by its lead: the value that it gathers less the opponents' mean. That
 * depends only on how many rivals stand on each resource, so it needs no sampling.
 */
import { at, pickWeighted, type Random, range, sum } from '#base';
import { share } from '../../rules/gathering.ts';
import type { View } from '../../rules/view.ts';
import { add, cubeValues, noPiles, type Piles, pilesOf } from '../model/piles.ts';
import { allPlacements, appealOf, type ByCrowd, gainOf } from '../model/placements.ts';

/** A chance for each of `allPlacements`. */
export type Mix = readonly number[];

/** Most placements are so unlikely that the sums are much quicker, and no different, without them. */
const NEGLIGIBLE = 1e-6;

export function drawPlacement({ options }: View, mix: Mix, random: Random): Piles {
  return pickWeighted(allPlacements(options.meeples), mix, random);
}

/** The chance of each number of a player's meeples on each resource. */
export function oddsOf({ options: { meeples } }: View, mix: Mix): ByCrowd {
  const odds = noPiles().map(() => new Array<number>(meeples + 1).fill(0));
  const placements = allPlacements(meeples);
  for (let index = 0; index < placements.length; index++) {
    const chance = mix[index] as number;
    if (chance < NEGLIGIBLE) continue;
    for (let resource = 0; resource < odds.length; resource++) {
      add(odds[resource] as number[], (placements[index] as Piles)[resource] as number, chance);
    }
  }
  return odds;
}

/** The odds for the meeples of two parties who choose apart. */
export function together(first: ByCrowd, second: ByCrowd): ByCrowd {
  return first.map((some, resource) => {
    const more = at(second, resource);
    const odds = new Array<number>(some.length + more.length - 1).fill(0);
    for (let a = 0; a < some.length; a++) {
      for (let b = 0; b < more.length; b++) add(odds, a + b, (some[a] as number) * (more[b] as number));
    }
    return odds;
  });
}

/** What a cube of each resource is worth to a player, and on average to their rivals. */
export interface Prices {
  readonly own: readonly number[];
  readonly theirs: readonly number[];
}

/** Every cube at the most that it can be worth. */
export function faceValues(view: View): Prices {
  const values = cubeValues(view);
  return { own: values, theirs: values };
}

/** The expected lead from each number of meeples on each resource, against rivals with these odds. */
export function leadsOver(view: View, rivals: readonly ByCrowd[], prices: Prices): ByCrowd {
  const crowds = rivals.reduce(together);
  return pilesOf(view.mat).map((cubes, resource) => {
    const crowd = at(crowds, resource);
    const gain = at(prices.own, resource);
    const loss = at(prices.theirs, resource) / rivals.length;
    const leads: number[] = [];
    for (let own = 0; own <= view.options.meeples; own++) {
      let lead = 0;
      for (let others = 0; others < crowd.length; others++) {
        lead += (crowd[others] as number) * (own * gain - others * loss) * share(cubes, own + others);
      }
      leads.push(lead);
    }
    return leads;
  });
}

/** The first table, and so many times the second. */
export function leaning(table: ByCrowd, more: ByCrowd, times: number): ByCrowd {
  return table.map((row, resource) => {
    const added = at(more, resource);
    return row.map((figure, count) => figure + times * (added[count] as number));
  });
}

/** Prefers the placements with the best total: one that is 1 behind another is e times less likely. */
export function preferring({ options }: View, likings: ByCrowd): Mix {
  const placements = allPlacements(options.meeples);
  const mix = new Array<number>(placements.length);
  let best = -Infinity;
  for (let index = 0; index < mix.length; index++) {
    mix[index] = gainOf(placements[index] as Piles, likings);
    best = Math.max(best, mix[index] as number);
  }
  const cutOff = best + Math.log(NEGLIGIBLE);
  let whole = 0;
  for (let index = 0; index < mix.length; index++) {
    mix[index] = (mix[index] as number) < cutOff ? 0 : Math.exp((mix[index] as number) - best);
    whole += mix[index] as number;
  }
  for (let index = 0; index < mix.length; index++) mix[index] = (mix[index] as number) / whole;
  return mix;
}

/** Even a bare space has a little appeal, so that no play is impossible. */
const BARE_APPEAL = 0.1;

/** Those of someone who is drawn to rich piles, one meeple at a time, and gives no thought to the others. */
export function casualLikings(view: View): ByCrowd {
  // The multinomial distribution, in logarithms.
  return appealOf(view).map((appeal) =>
    range(view.options.meeples + 1).map((count) =>
      sum(range(count).map((nth) => Math.log((appeal + BARE_APPEAL) / (nth + 1)))),
    ),
  );
}

/** The usual mat's piles are worth this much each. */
const USUAL_APPEAL = 13;

/** How large leads run on this mat, beside the usual one. */
export function stakesOf(view: View): number {
  const appeal = appealOf(view);
  return Math.max(1, sum(appeal)) / appeal.length / USUAL_APPEAL;
}
