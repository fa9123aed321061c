import { at, sum } from '#base';
import type { Move } from '../../rules/events.ts';
import type { View } from '../../rules/view.ts';
import { add, indexOfMost, noPiles, ownSide, type Piles, pilesOf, tributeMove } from '../model/piles.ts';
import { ownPurse, type Purse } from '../model/purse.ts';

/** How many of the cubes in a purse each tribe is to get. */
export type Plan = readonly number[];

/** Divides a purse's cubes in proportion to some weights, such as a plan that was made for another purse. */
export function planFor({ cubes }: Purse, weights: readonly number[]): number[] {
  const [count, whole] = [sum(cubes), sum(weights)];
  let [reached, shared] = [0, 0];
  return weights.map((weight) => {
    reached += whole > 0 ? weight / whole : 1 / weights.length;
    const share = (Math.round(reached * count) - shared) | 0;
    shared += share;
    return share;
  });
}

/** By resource, written over by every call: a search makes millions. */
const wanted = noPiles();
const dealt = noPiles();

/** How many of each tribe's cubes are ones that it favours. Tribes that favour the same share them in proportion. */
function likedUnder(plan: Plan, { cubes, favoured }: Purse, liked: number[]): number[] {
  for (let resource = 0; resource < wanted.length; resource++) wanted[resource] = dealt[resource] = 0;
  for (let tribe = 0; tribe < plan.length; tribe++) add(wanted, favoured[tribe] as number, plan[tribe] as number);
  for (let tribe = 0; tribe < plan.length; tribe++) {
    const resource = favoured[tribe] as number;
    const held = cubes[resource] as number;
    const left = wanted[resource] as number;
    const own = plan[tribe] as number;
    const share = own && Math.min(own, (((held - (dealt[resource] as number)) * own) / left) | 0);
    add(wanted, resource, -own);
    add(dealt, resource, share);
    liked[tribe] = share;
  }
  return liked;
}

/** What the boxes come to hold. A search passes a list to write over. */
export function offerUnder(plan: Plan, purse: Purse, offer = plan.slice()): number[] {
  likedUnder(plan, purse, offer);
  for (let tribe = 0; tribe < plan.length; tribe++) {
    const bonus = (offer[tribe] as number) * (purse.favouredValue - 1);
    offer[tribe] = (purse.given[tribe] as number) + (plan[tribe] as number) + bonus;
  }
  return offer;
}

/** One round's part of a plan, as cubes by tribe. The largest needs are met first, which keeps most choices open. */
function giftsUnder(plan: Plan, purse: Purse, hand: Piles): Piles[] {
  const likedDue = likedUnder(plan, purse, plan.slice());
  const otherDue = plan.map((cubes, tribe) => cubes - at(likedDue, tribe));
  const gifts = plan.map(noPiles);
  hand.forEach((cubes, resource) => {
    const claims = likedDue.map((count, tribe) => (purse.favoured[tribe] === resource ? count : 0));
    const liked = sum(claims);
    for (let count = 0; count < cubes; count++) {
      const needs = count < liked ? claims : otherDue;
      const tribe = indexOfMost(needs);
      add(needs, tribe, -1);
      add(gifts[tribe] as number[], resource, 1);
    }
  });
  return gifts;
}

/** The purse once a hand has been paid under a plan, and has come to hold the cubes of `next`. */
export function purseAfter(plan: Plan, purse: Purse, hand: Piles, { cubes, gathered }: Purse): Purse {
  const { given, sent, favoured, favouredValue } = purse;
  const gifts = giftsUnder(plan, purse, hand);
  const counts = gifts.map(sum);
  const bonusFor = (tribe: number) => at(at(gifts, tribe), at(favoured, tribe)) * (favouredValue - 1);
  return {
    given: given.map((value, tribe) => value + at(counts, tribe) + bonusFor(tribe)),
    sent: sent.map((count, tribe) => count + at(counts, tribe)),
    cubes,
    gathered,
    favoured,
    favouredValue,
  };
}

/** The viewer's tribute for this round. */
export function tributeUnder(plan: Plan, view: View): Move {
  const purse = ownPurse(view);
  return tributeMove(giftsUnder(planFor(purse, plan), purse, pilesOf(ownSide(view).hand)));
}
