/** The best answer to what the opponents are thought to be doing. */

import { at, type Random, range } from '#base';
import type { Seat } from '#engine';
import type { View } from '../../rules/view.ts';
import { chances, type Field } from '../model/contest.ts';
import { imagineHauls } from '../model/forecast.ts';
import { indexOfMost, type Piles } from '../model/piles.ts';
import { type Offer, ownPurse, type Purse, publicPurse } from '../model/purse.ts';
import { varied } from './ideas.ts';
import { offerUnder, type Plan } from './plans.ts';

/** A fresh guess at the plan of an opponent with this purse. */
export type Guess = (seat: Seat, purse: Purse) => Plan;

/** Imagining the rounds to come costs more than guessing at plans, so several fields share each future. */
const FIELDS_A_FUTURE = 10;
/** How far the search looks around the best plan that it has: see `varied`. */
const REACH = 0.3;

export function rivalsIn({ players, seat }: View): Seat[] {
  return range(players).filter((other) => other !== seat);
}

/** Guesses at how the opponents' boxes will end, from what they are known to have gathered and the hauls to come. */
export function fieldsAfter(view: View, hauls: readonly Piles[], count: number, guess: Guess): Field[] {
  const rivals = rivalsIn(view).map((seat) => ({ seat, purse: publicPurse(view, seat, at(hauls, seat)) }));
  return range(count).map(() => rivals.map(({ seat, purse }) => offerUnder(guess(seat, purse), purse)));
}

/** At least `count` such guesses, over several futures. */
export function guessFields(view: View, count: number, guess: Guess, random: Random): Field[] {
  const futures = range(count / FIELDS_A_FUTURE).map(() => imagineHauls(view, random));
  return futures.flatMap((hauls) => fieldsAfter(view, hauls, FIELDS_A_FUTURE, guess));
}

/** The best against the fields of some ideas, and then of as many variations on the best. `costOf` is a handicap. */
export function bestReply(
  view: View,
  ideas: readonly Plan[],
  fields: readonly Field[],
  random: Random,
  costOf: (offer: Offer) => number = () => 0,
): Plan {
  const purse = ownPurse(view);
  function bestOf(plans: readonly Plan[]): Plan {
    const offers = plans.map((plan) => offerUnder(plan, purse));
    const merits = chances(view, offers, fields).map((chance, index) => chance - costOf(at(offers, index)));
    return at(plans, indexOfMost(merits));
  }
  const rough = bestOf(ideas);
  return bestOf([rough, ...ideas.map(() => varied(rough, REACH, random))]);
}
