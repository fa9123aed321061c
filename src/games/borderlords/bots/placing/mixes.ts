/**
 * Chances over placements. A placement is judged by its lead: the value that it gathers less the opponents' mean,
 * counted in favoured cubes. That depends only on how many rivals stand on each resource, so it needs no sampling.
 */
import { at, range, sum } from '#base';
import { share } from '../../rules/gathering.ts';
import type { View } from '../../rules/view.ts';
import { add, cubeValues, noPiles, pilesOf } from '../model/piles.ts';
import { allPlacements, appealOf, type ByCrowd, gainOf } from '../model/placements.ts';

/** A chance for each of `allPlacements`. */
export type Mix = readonly number[];

/** Most placements are so unlikely that the sums are much quicker, and no different, without them. */
const NEGLIGIBLE = 1e-6;

/** The chance of each number of a player's meeples on each resource. */
export function oddsOf({ options: { meeples } }: View, mix: Mix): ByCrowd {
  const odds = noPiles().map(() => new Array<number>(meeples + 1).fill(0));
  allPlacements(meeples).forEach((placement, index) => {
    const chance = mix[index] as number;
    if (chance < NEGLIGIBLE) return;
    for (let resource = 0; resource < odds.length; resource++) {
      add(odds[resource] as number[], placement[resource] as number, chance);
    }
  });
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

/** What a cube of each resource is worth to a player, and to their rivals. */
export interface Prices {
  readonly own: readonly number[];
  readonly theirs: readonly number[];
}

/** Every cube at the most that it can be worth. */
function faceValues(view: View): Prices {
  const values = cubeValues(view);
  return { own: values, theirs: values };
}

/** The expected lead of each placement, against rivals with these odds. */
export function leadsOver(view: View, rivals: readonly ByCrowd[], prices = faceValues(view)): number[] {
  const { meeples, favouredValue } = view.options;
  const crowds = rivals.reduce(together);
  const leads = pilesOf(view.mat).map((cubes, resource) => {
    const crowd = at(crowds, resource);
    const gain = at(prices.own, resource);
    const loss = at(prices.theirs, resource) / rivals.length;
    return range(meeples + 1).map((own) => {
      let lead = 0;
      for (let others = 0; others < crowd.length; others++) {
        lead += (crowd[others] as number) * (own * gain - others * loss) * share(cubes, own + others);
      }
      return lead / favouredValue;
    });
  });
  return allPlacements(meeples).map((placement) => gainOf(placement, leads));
}

/** The same, when every rival plays one mix. */
export function leadsOverAll(view: View, mix: Mix): number[] {
  return leadsOver(view, new Array<ByCrowd>(view.players - 1).fill(oddsOf(view, mix)));
}

export function normalised(weights: readonly number[]): number[] {
  const whole = sum(weights);
  return weights.map((weight) => weight / whole);
}

/** Prefers the best leads: a placement that is `blur` behind another is e times less likely. */
export function preferring(leads: readonly number[], blur: number): Mix {
  const best = Math.max(...leads);
  const cutOff = best + blur * Math.log(NEGLIGIBLE);
  return normalised(leads.map((lead) => (lead < cutOff ? 0 : Math.exp((lead - best) / blur))));
}

/** Plays the second mix `part` of the time, and else the first. */
export function blend(first: Mix, second: Mix, part: number): Mix {
  return first.map((chance, index) => chance + part * ((second[index] as number) - chance));
}

/** Even a bare space has a little appeal, so that no play is impossible. */
const BARE_APPEAL = 0.1;

/** Someone who is drawn to rich piles, one meeple at a time, and gives no thought to the others. */
export function casualMix(view: View): Mix {
  const { meeples } = view.options;
  // The multinomial distribution, in logarithms.
  const logs = appealOf(view).map((appeal) =>
    range(meeples + 1).map((count) => sum(range(count).map((nth) => Math.log((appeal + BARE_APPEAL) / (nth + 1))))),
  );
  return normalised(allPlacements(meeples).map((placement) => Math.exp(gainOf(placement, logs))));
}
