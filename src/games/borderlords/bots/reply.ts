import { at, range } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import { rewardsFor } from '../options.ts';
import type { View } from '../view.ts';
import { chances, type Field } from './contest.ts';
import { indexOfMost, ownSide } from './piles.ts';
import { anyPlan, offerUnder, type Plan, varied } from './plans.ts';
import { type Purse, publicPurse } from './purse.ts';

export function rewardsIn({ options, players }: View): number[] {
  return rewardsFor(options, players);
}

export function rivalsIn(view: View): number[] {
  const { seat } = ownSide(view);
  return range(view.players).filter((other) => other !== seat);
}

/** Guesses at how the opponents' boxes will end, from what they are known to have gathered. */
export function guessFields(view: View, count: number, planOf: (purse: Purse, seat: number) => Plan): Field[] {
  const rivals = rivalsIn(view).map((seat) => ({ seat, purse: publicPurse(view, seat) }));
  return range(count).map(() => rivals.map(({ seat, purse }) => offerUnder(planOf(purse, seat), purse)));
}

/** The plan that does best against the fields, of `tries` fresh ones and then as many variations on the best. */
export function bestReply(view: View, purse: Purse, fields: readonly Field[], tries: number, random: Random): Plan {
  const bestOf = (plans: readonly Plan[]) => {
    const offers = plans.map((plan) => offerUnder(plan, purse));
    return at(plans, indexOfMost(chances(offers, fields, rewardsIn(view))));
  };
  const rough = bestOf(range(tries).map(() => anyPlan(purse, random)));
  return bestOf([rough, ...range(tries).map(() => varied(rough, random))]);
}
