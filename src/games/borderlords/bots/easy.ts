/** A beginner. It crowds onto the rich piles, and never looks at what anyone else has gathered. */

import { pick, type Random } from '#base';
import type { Budget } from '#engine';
import type { Move } from '../rules/events.ts';
import { type Gifts, RESOURCES, TRIBES } from '../rules/pieces.ts';
import { completeTribute, give } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';
import { ownSide, placeMove } from './model/piles.ts';
import { appealOf, scatter } from './model/placements.ts';

export function easy(view: View, _: Budget, random: Random): Move {
  if (view.step === 'tribute') return payTribute(view, random);
  return placeMove(scatter(appealOf(view), view.options.meeples, random));
}

/** Each resource goes in one lot to a tribe that favours it, and all the rest make doubly sure of its best tribe. */
function payTribute(view: View, random: Random): Move {
  const { favours, options } = view;
  const { hand, boxes } = ownSide(view);
  const favoured = RESOURCES.reduce<Gifts>((gifts, resource) => {
    const fans = TRIBES.filter((_, tribe) => favours[tribe] === resource);
    return fans.length > 0 ? give(gifts, pick(fans, random), { [resource]: hand[resource] }) : gifts;
  }, {});
  return { type: 'tribute', gifts: completeTribute({ hand, boxes, favours, options }, favoured) };
}
