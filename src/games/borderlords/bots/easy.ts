/** A beginner. It does the obvious thing each round, and never looks at what anyone else has gathered. */
import type { Budget } from '../../../engine/bot.ts';
import { at, highest, range, sum } from '../../../engine/lists.ts';
import { pick, type Random } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import { type Gifts, RESOURCES, TRIBES } from '../parts.ts';
import { give } from '../tribute.ts';
import type { View } from '../view.ts';
import { ownSide, placeMove } from './piles.ts';
import { appealOf, scatter } from './placements.ts';

const PLACEMENTS_IN_MIND = 2;

export function easy(view: View, _: Budget, random: Random): Move {
  return view.step === 'place' ? place(view, random) : payTribute(view, random);
}

/** Goes for rich piles, as if it would have them to itself. */
function place(view: View, random: Random): Move {
  const appeal = appealOf(view);
  const ideas = range(PLACEMENTS_IN_MIND).map(() => scatter(appeal, view.options.meeples, random));
  const best = highest(ideas, (placement) => sum(appeal.filter((_, resource) => placement[resource])));
  return placeMove(at(best, 0));
}

/** Hands over each resource in one lot: to a tribe that favours it, or else to any. */
function payTribute(view: View, random: Random): Move {
  const { hand } = ownSide(view);
  const gifts = RESOURCES.reduce<Gifts>((soFar, resource) => {
    const fans = TRIBES.filter((_, tribe) => view.favours[tribe] === resource);
    return give(soFar, pick(fans.length > 0 ? fans : TRIBES, random), { [resource]: hand[resource] });
  }, {});
  return { type: 'tribute', gifts };
}
