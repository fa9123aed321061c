import { at, sum } from '#base';
import type { Move } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import { add, indexOfMost, noPiles, ownSide, type Piles, pilesOf, tributeMove } from '../model/piles.ts';
import { type Offer, offerAfter, ownPurse, type Purse, UNIT } from '../model/purse.ts';

/** How the values in one's boxes should stand to each other at the end, by tribe. Any weight above 0 gets a cube. */
export type Plan = readonly number[];

/** Cube by cube, the tribe that is furthest behind the plan gets one that it favours, or else any other. */
export function offerUnder(plan: Plan, { given, cubes, favoured, favouredValue }: Purse): Offer {
  const offer = given.slice();
  const left = cubes.slice();
  const progress = plan.map((weight, tribe) => (weight > 0 ? (offer[tribe] as number) / weight : Infinity));
  for (let count = sum(cubes); count > 0; count--) {
    const tribe = furthestBehind(progress);
    const resource = favoured[tribe] as number;
    const isLiked = (left[resource] as number) > 0;
    // Which other cube it gets can wait: there will be exactly enough of those that nobody claimed.
    if (isLiked) add(left, resource, -1);
    const bid = (offer[tribe] as number) + (isLiked ? favouredValue * UNIT + 1 : UNIT);
    offer[tribe] = bid;
    progress[tribe] = bid / (plan[tribe] as number);
  }
  return offer;
}

function furthestBehind(progress: readonly number[]): number {
  let tribe = 0;
  for (let other = 1; other < progress.length; other++) {
    if ((progress[other] as number) < (progress[tribe] as number)) tribe = other;
  }
  return tribe;
}

/** This round's part of a plan, as cubes by tribe. The largest needs are met first, which keeps most choices open. */
function giftsUnder(plan: Plan, purse: Purse, hand: Piles): Piles[] {
  const due = offerUnder(plan, purse).map((bid, tribe) => bid - at(purse.given, tribe));
  const likedDue = due.map((bid) => bid % UNIT);
  const otherDue = due.map((bid) => Math.floor(bid / UNIT) - purse.favouredValue * (bid % UNIT));
  const gifts = plan.map(noPiles);
  hand.forEach((cubes, resource) => {
    const wanted = likedDue.map((count, tribe) => (purse.favoured[tribe] === resource ? count : 0));
    for (let count = 0; count < cubes; count++) {
      const needs = sum(wanted) > 0 ? wanted : otherDue;
      const tribe = indexOfMost(needs);
      add(needs, tribe, -1);
      add(at(gifts, tribe), resource, 1);
    }
  });
  return gifts;
}

/** One round's tribute falling due: the cubes to give now, and the purse as it then looks. */
export interface Instalment {
  readonly purse: Purse;
  readonly hand: Piles;
}

export function instalmentOf(view: View): Instalment {
  return { purse: ownPurse(view), hand: pilesOf(ownSide(view).hand) };
}

/** The viewer's tribute for this round. */
export function tributeUnder(plan: Plan, view: View): Move {
  const { purse, hand } = instalmentOf(view);
  return tributeMove(giftsUnder(plan, purse, hand));
}

/** What empty boxes come to hold if a plan is followed for these rounds. */
export function offerOver(plan: Plan, instalments: readonly Instalment[]): Offer {
  return instalments.reduce<Offer>(
    (given, { purse, hand }) => {
      const then = { ...purse, given };
      return offerAfter(then, giftsUnder(plan, then, hand));
    },
    plan.map(() => 0),
  );
}
