/** Where plans come from. A search then improves them, so these need only be varied and roughly right. */
import { at, pickWeighted, type Random, range, shuffled, sum } from '#base';
import { add } from '../model/piles.ts';
import type { Offer, Purse } from '../model/purse.ts';
import { type Plan, planFor } from './plans.ts';

/** How often a tribe is fought for, by the number of players. */
const COURTED: Readonly<Record<number, number>> = { 2: 0.78, 3: 0.65, 4: 0.55 };
/** What a tribe gets when it isn't, beside one that is. */
const SIDE_BET = 0.35;

/** Gives some tribes what they favour, and deals the rest unevenly, with side bets on the others. */
export function sensiblePlan(purse: Purse, players: number, random: Random): Plan {
  const { cubes, favoured } = purse;
  const isCourted = favoured.map(() => random.fraction() < (COURTED[players] ?? 1));
  const liked = favoured.map((resource, tribe) => {
    const sharers = favoured.filter((other, index) => other === resource && isCourted[index]).length;
    return isCourted[tribe] ? at(cubes, resource) / sharers : 0;
  });
  const whims = isCourted.map((courted) => (courted ? 1 : SIDE_BET) * -Math.log(1 - random.fraction()));
  const spare = Math.max(0, sum(cubes) - sum(liked)) / (sum(whims) || 1);
  return planFor(
    purse,
    liked.map((count, tribe) => count + spare * at(whims, tribe)),
  );
}

/** How often a simple offer leaves out no tribe, one and two. An even spread is so easily beaten that a little will do. */
const SPARED_ODDS = [0.1, 0.48, 0.42];

/** What comes first to anybody's mind: pick enough tribes to win, or more, and treat them alike, favourites first. */
export function simpleOffer({ given, cubes, favoured, favouredValue }: Purse, random: Random): Offer {
  const spare = Math.min(pickWeighted([0, 1, 2], SPARED_ODDS, random), Math.floor((given.length - 1) / 2));
  const courted = shuffled(range(given.length), random).slice(spare);
  const offer = given.slice();
  const giveOne = (takers: readonly number[], value: number) =>
    add(
      offer,
      takers.reduce((poorest, tribe) => (at(offer, tribe) < at(offer, poorest) ? tribe : poorest)),
      value,
    );
  let plain = 0;
  cubes.forEach((count, resource) => {
    const fans = courted.filter((tribe) => favoured[tribe] === resource);
    if (fans.length === 0) plain += count;
    else for (let cube = 0; cube < count; cube++) giveOne(fans, favouredValue);
  });
  for (; plain > 0; plain--) giveOne(courted, 1);
  return offer;
}
