/** The best answer to what the opponents are thought to be doing. */

import { at, highest, type Random, range } from '#base';
import type { Seat } from '#engine';
import type { View } from '../../rules/view.ts';
import { Contest, type Rival } from '../model/contest.ts';
import type { Piles } from '../model/piles.ts';
import { type Purse, publicPurse } from '../model/purse.ts';
import type { Crowd } from './blotto.ts';
import { sensiblePlan } from './ideas.ts';
import { offerUnder, type Plan, planFor } from './plans.ts';
import { Suitor } from './suitor.ts';

/** How hard a player thinks: the plans that come to mind, and the changes that it tries on each. */
export interface Thought {
  readonly ideas: number;
  readonly revisions: number;
}

export function rivalsIn({ players, seat }: View): Seat[] {
  return range(players).filter((other) => other !== seat);
}

/** A rival with this purse, who follows one of these plans or divides its cubes in the same proportions. */
export function rivalWith(purse: Purse, plans: readonly Plan[]): Rival {
  return { purse, offers: plans.map((plan) => offerUnder(planFor(purse, plan), purse)) };
}

/** Opponents who are taken to follow any sensible plan for the cubes that they are known to have gathered. */
export function sensibleRivals(view: View, guesses: number, random: Random): Rival[] {
  return rivalsIn(view).map((seat) => {
    const purse = publicPurse(view, seat);
    return rivalWith(
      purse,
      range(guesses).map(() => sensiblePlan(purse, view.players, random)),
    );
  });
}

/** The opponents as these crowds have them, by seat. With `hauls`, the rounds to come bring each seat those cubes. */
export function rivalsFrom(view: View, crowds: readonly Crowd[], hauls?: readonly Piles[]): Rival[] {
  return rivalsIn(view).map((seat) =>
    rivalWith(
      publicPurse(view, seat, hauls?.[seat]),
      at(crowds, seat).map(({ plan }) => plan),
    ),
  );
}

export function contestWith(view: View, purse: Purse, rivals: readonly Rival[]): Contest {
  return new Contest(view, at(rivals, 0).offers.length).against(purse, rivals);
}

export function bestReply(view: View, purse: Purse, rivals: readonly Rival[], thought: Thought, random: Random): Plan {
  const contest = contestWith(view, purse, rivals);
  const improved = (plan: Plan) => {
    const suitor = new Suitor(purse, plan);
    suitor.enter(contest);
    for (let tried = 0; tried < thought.revisions; tried++) suitor.revise(contest, 0, random);
    return suitor;
  };
  const suitors = range(thought.ideas).map(() => improved(sensiblePlan(purse, view.players, random)));
  const best = highest(suitors, ({ chance }) => chance);
  return improved(at(best, 0).plan).plan;
}
