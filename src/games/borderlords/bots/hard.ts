import type { Budget } from '../../../engine/bot.ts';
import { at, highest, range, sum } from '../../../engine/lists.ts';
import { pick, pickWeighted, type Random, seeded } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { likelyPlan, type Repertoire, solve } from './blotto.ts';
import { chances } from './contest.ts';
import { ownSide, piledUp, pilesOf, placeMove, tributeMove } from './piles.ts';
import { allPlacements } from './placements.ts';
import { readTable } from './placing.ts';
import { giftsUnder, offerUnder, type Plan } from './plans.ts';
import { forecast, type Offer, offerAfter, ownPurse, publicPurse } from './purse.ts';
import { bestReply, guessFields, rewardsIn } from './reply.ts';
import { T } from './tune.ts';

export function hard(view: View, budget: Budget, random: Random): Move {
  const { seat, hand } = ownSide(view);
  if (view.step === 'place') {
    const mix = at(readTable(view, seat, budget), seat);
    return placeMove(pickWeighted(allPlacements(view.options.meeples), mix, random));
  }
  const repertoires = openings(view, budget);
  const plan = recalled(view, at(repertoires, seat), random);
  const followed = view.round === 0 ? plan : reconsidered(view, plan, repertoires, budget, random);
  return tributeMove(giftsUnder(followed, ownPurse(view), pilesOf(hand)));
}

/**
 * Each seat's repertoire as the game stood after the first gathering. The search is seeded from public facts, so that
 * it comes out the same in every round. The secret is which of the plans the bot drew.
 */
export function openings(view: View, budget: Budget): Repertoire[] {
  const { seat: own } = ownSide(view);
  const purses = range(view.players).map((seat) => publicPurse(view, seat, 1));
  const same = seeded(own, ...view.favours, ...purses.flatMap(({ cubes }) => cubes));
  return solve({ purses, own, rewards: rewardsIn(view) }, budget, same);
}

/**
 * A mix is only hard to beat if the plan drawn from it is seen through: a fresh draw each round would average out into
 * an even spread. A bot remembers nothing, so it looks for the plans that would have left its boxes as they are.
 */
function recalled(view: View, repertoire: Repertoire, random: Random): Plan {
  const { given } = ownPurse(view);
  const misfitOf = (plan: Plan) => sum(givenUnder(plan, view).map((bid, tribe) => Math.abs(bid - at(given, tribe))));
  const fitting = new Set(highest([...new Set(repertoire)], (plan) => -misfitOf(plan)));
  const plans = repertoire.filter((plan) => fitting.has(plan));
  return pick(plans, random);
}

/** What the bot's boxes would hold, had it followed a plan in every round before this one. */
function givenUnder(plan: Plan, view: View): Offer {
  const { seat } = ownSide(view);
  let purse = publicPurse(view, seat, 0);
  view.gatherings.slice(0, view.round).forEach(({ gathered }, round) => {
    const hand = pilesOf(at(gathered, seat));
    purse = { ...purse, cubes: piledUp(hand, forecast(view, round + 1)) };
    purse = { ...purse, given: offerAfter(purse, giftsUnder(plan, purse, hand)) };
  });
  return purse.given;
}

/** The plan, unless what has been gathered since makes another clearly better. */
function reconsidered(view: View, plan: Plan, repertoires: Repertoire[], { effort }: Budget, random: Random): Plan {
  if (T.gain >= 1) return plan;
  const purse = ownPurse(view);
  const count = Math.ceil(T.fields * effort);
  const guess = () => guessFields(view, count, (theirs, seat) => likelyPlan(at(repertoires, seat), theirs, random));
  const other = bestReply(view, purse, guess(), T.tries, random);
  const offers = [offerUnder(plan, purse), offerUnder(other, purse)];
  const [kept = 0, changed = 0] = chances(offers, guess(), rewardsIn(view));
  return changed - kept > (view.players > 2 ? T.gain4 : T.gain) ? other : plan;
}
