/** How to place so that knowing the odds is no help to anyone. */

import { at, range, sum } from '#base';
import type { Budget } from '#engine';
import type { View } from '../../rules/view.ts';
import { add } from '../model/piles.ts';
import { allPlacements, type ByCrowd } from '../model/placements.ts';
import { casualLikings, leadsOver, leaning, type Mix, oddsOf, type Prices, preferring, stakesOf } from './mixes.ts';

/** `blur` is the gap in leads, in cubes on the usual mat, at which a placement becomes e times less likely. */
const DUEL = { steps: 60, blur: 0.12 };
/** More blur keeps a table of copies from crowding the same piles. */
const TABLE = { steps: 40, blur: 0.25 };
const LEARNING_RATE = 0.6;

/** From what a cube of each resource is worth to each seat. */
export function pricesOf(seat: number, worths: readonly (readonly number[])[]): Prices {
  const own = at(worths, seat);
  const rivals = worths.toSpliced(seat, 1);
  return { own, theirs: own.map((_, resource) => sum(rivals.map((each) => at(each, resource))) / rivals.length) };
}

/**
 * A mix for each seat, by optimistic Hedge. Step by step, each seat leans towards the placements that lead by most, and
 * slowly forgets, which keeps close ones in the mix. The mean of the later steps nears an equilibrium.
 */
export function equilibrium(view: View, worths: readonly (readonly number[])[], { effort }: Budget): Mix[] {
  const seats = range(view.players);
  const search = view.players === 2 ? DUEL : TABLE;
  const steps = Math.ceil(search.steps * effort);
  const counted = Math.ceil(steps / 2);
  const rate = LEARNING_RATE / stakesOf(view);
  const fading = LEARNING_RATE * search.blur;
  const prices = seats.map((seat) => pricesOf(seat, worths));
  const likings: ByCrowd[] = seats.map(() => casualLikings(view));
  const means = seats.map(() => allPlacements(view.options.meeples).map(() => 0));
  let mixes = likings.map((liking) => preferring(view, liking));
  for (let left = steps; left > 0; left--) {
    const odds = mixes.map((mix) => oddsOf(view, mix));
    mixes = likings.map((liking, seat) => {
      const leads = leadsOver(view, odds.toSpliced(seat, 1), at(prices, seat));
      const learnt = leaning(leaning(liking, liking, -fading), leads, rate);
      likings[seat] = learnt;
      // The optimism: it expects the next step to be like this one.
      return preferring(view, leaning(learnt, leads, rate));
    });
    if (left > counted) continue;
    means.forEach((mean, seat) => {
      const mix = at(mixes, seat);
      for (let index = 0; index < mix.length; index++) add(mean, index, (mix[index] as number) / counted);
    });
  }
  return means;
}
