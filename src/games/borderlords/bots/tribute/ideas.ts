/** Where plans come from. A search then keeps the good ones, so these need only be varied and roughly right. */
import { at, pickWeighted, type Random, sum } from '#base';
import type { View } from '../../rules/view.ts';
import type { Purse } from '../model/purse.ts';
import type { Plan } from './plans.ts';

/** Enough for one cube, which wins a tribe that everyone else ignores. */
const TOKEN = 0.01;

/** How many tribes to fight for, and how often each number comes to mind. */
const COURTED = [2, 3, 4, 5];
const SENSIBLE_ODDS = [0.4, 0.25, 0.2, 0.15];
/** A simple player goes for enough to win, and perhaps for some to spare. Two can be enough, but not in a duel. */
const SIMPLE_ODDS = { duel: [0, 0.48, 0.32, 0.2], crowd: [0.3, 0.35, 0.2, 0.15] };

/** How far whim can outweigh holding what a tribe favours, in even shares of the cubes. */
const WHIM = 1.5;
/** The most that a tribe gets when it isn't fought for, beside one that is. */
const MOST_SIDE_BET = 0.7;
/** How far from level a simple player's boxes end up. */
const UNEVENNESS = 0.02;

/** Fights for a few tribes, more often those whose favourite it has plenty of, and leaves side bets on the rest. */
export function sensiblePlan({ cubes, favoured }: Purse, random: Random): Plan {
  const evenShare = sum(cubes) / favoured.length + 1;
  const keenness = favoured.map((resource) => {
    const sharers = favoured.filter((other) => other === resource).length;
    return at(cubes, resource) / sharers / evenShare + WHIM * random.fraction();
  });
  const ranked = keenness.toSorted((a, b) => b - a);
  const keenEnough = at(ranked, Math.min(pickWeighted(COURTED, SENSIBLE_ODDS, random), ranked.length) - 1);
  const spread = random.fraction() / 2;
  const sideBet = MOST_SIDE_BET * random.fraction();
  return keenness.map((keen) => (keen >= keenEnough ? 1 + upTo(spread, random) : TOKEN + sideBet * random.fraction()));
}

/** The first plan that comes to anybody's mind: pick some tribes, and treat them alike. */
export function simplePlan({ players, favours }: View, random: Random): Plan {
  let wanted = pickWeighted(COURTED, players === 2 ? SIMPLE_ODDS.duel : SIMPLE_ODDS.crowd, random);
  return favours.map((_, tribe) => {
    if (random.fraction() * (favours.length - tribe) >= wanted) return 0;
    wanted--;
    return 1 + upTo(UNEVENNESS, random);
  });
}

/** A plan much like another. No weight moves by more than `reach` times the mean. */
export function varied(plan: Plan, reach: number, random: Random): Plan {
  const most = (reach * random.fraction() * sum(plan)) / plan.length;
  return plan.map((weight) => TOKEN + Math.abs(weight + upTo(most, random)));
}

/** The same plan, with two tribes changing parts. */
export function swapped(plan: Plan, random: Random): Plan {
  const first = random.int(plan.length);
  const second = (first + 1 + random.int(plan.length - 1)) % plan.length;
  return plan.with(first, at(plan, second)).with(second, at(plan, first));
}

/** Either way from 0. */
function upTo(most: number, random: Random): number {
  return most * (2 * random.fraction() - 1);
}
