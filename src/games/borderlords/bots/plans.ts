import { at, range, sum } from '../../../engine/lists.ts';
import { type Random, shuffled } from '../../../engine/random.ts';
import { add, noPiles, type Piles } from './piles.ts';
import { type Offer, type Purse, UNIT } from './purse.ts';
import { T } from './tune.ts';

/** How the values in one's boxes should stand to each other at the end, by tribe. Any weight above 0 gets a cube. */
export type Plan = readonly number[];

/** Enough for one cube, which wins a tribe that everyone else ignores. */
const TOKEN = 0.01;

/** Cube by cube, the tribe that is furthest behind the plan gets one that it favours, or else any other. */
export function offerUnder(plan: Plan, { given, cubes, favoured, favouredValue }: Purse): Offer {
  const offer = given.slice();
  const left = cubes.slice();
  for (let count = sum(cubes); count > 0; count--) {
    const tribe = furthestBehind(offer, plan);
    const resource = favoured[tribe] ?? 0;
    const isLiked = (left[resource] ?? 0) > 0;
    // Which other cube it gets can wait: there will be exactly enough of those that nobody claimed.
    if (isLiked) add(left, resource, -1);
    add(offer, tribe, isLiked ? favouredValue * UNIT + 1 : UNIT);
  }
  return offer;
}

function furthestBehind(offer: Offer, plan: Plan): number {
  let tribe = 0;
  let least = Infinity;
  for (let other = 0; other < offer.length; other++) {
    const progress = (offer[other] ?? 0) / (plan[other] ?? 0);
    if (progress < least) {
      least = progress;
      tribe = other;
    }
  }
  return tribe;
}

/** This round's part of a plan, as cubes by tribe. The largest needs are met first, which keeps most choices open. */
export function giftsUnder(plan: Plan, purse: Purse, hand: Piles): Piles[] {
  const due = offerUnder(plan, purse).map((bid, tribe) => bid - at(purse.given, tribe));
  const likedDue = due.map((bid) => bid % UNIT);
  const otherDue = due.map((bid) => Math.floor(bid / UNIT) - purse.favouredValue * (bid % UNIT));
  const gifts = plan.map(noPiles);
  hand.forEach((cubes, resource) => {
    const wanted = likedDue.map((count, tribe) => (purse.favoured[tribe] === resource ? count : 0));
    for (let count = 0; count < cubes; count++) {
      const needs = sum(wanted) > 0 ? wanted : otherDue;
      const tribe = needs.indexOf(Math.max(...needs));
      add(needs, tribe, -1);
      add(at(gifts, tribe), resource, 1);
    }
  });
  return gifts;
}

/** Something that a sensible player might try: a few tribes all but given up, and the rest led by what they favour. */
export function anyPlan({ given, cubes, favoured, favouredValue }: Purse, random: Random): Plan {
  const evenShare = sum(cubes) / favoured.length + 1;
  const givingUp = 0.6 * random.fraction();
  const freedom = random.fraction();
  return favoured.map((resource, tribe) => {
    if (random.fraction() < givingUp) return TOKEN + (evenShare / 2) * random.fraction() ** 2;
    const liked = at(cubes, resource) * favouredValue * (1 - 0.7 * freedom * random.fraction());
    return TOKEN + at(given, tribe) / UNIT + liked + 3 * evenShare * freedom * random.fraction();
  });
}

/** The first plan that comes to mind: pick enough tribes to win, or more, and treat them about alike. */
export function evenPlan(tribes: number, random: Random): Plan {
  const courted = 3 + Math.floor(random.fraction() ** T.kp * 3);
  return shuffled(range(tribes), random).map((rank) => (rank < courted ? 0.85 + 0.3 * random.fraction() : 0));
}

/** A plan much like another. */
export function varied(plan: Plan, random: Random): Plan {
  const reach = (T.mut * random.fraction() * sum(plan)) / plan.length;
  return plan.map((weight) => TOKEN + Math.abs(weight + reach * (2 * random.fraction() - 1)));
}

/** What to expect of someone who has not thought about what the others will do. */
export function simplePlan(purse: Purse, random: Random): Plan {
  return random.fraction() < T.even ? evenPlan(purse.favoured.length, random) : anyPlan(purse, random);
}
