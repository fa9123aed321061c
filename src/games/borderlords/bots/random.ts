import { pick, type Random } from '../../../base/random.ts';
import type { Move } from '../rules/events.ts';
import { type Gifts, NONE, RESOURCES, type Resource, TRIBES } from '../rules/pieces.ts';
import { give } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';

/** Sends each meeple to any resource, and each cube to any tribe. */
export function randomMove({ step, mine, options }: View, random: Random): Move {
  if (step === 'place') {
    const meeples: Partial<Record<Resource, number>> = {};
    for (let placed = 0; placed < options.meeples; placed++) {
      const resource = pick(RESOURCES, random);
      meeples[resource] = (meeples[resource] ?? 0) + 1;
    }
    return { type: 'place', meeples };
  }
  let gifts: Gifts = {};
  for (const resource of RESOURCES) {
    for (let given = 0; given < (mine?.hand ?? NONE)[resource]; given++) {
      gifts = give(gifts, pick(TRIBES, random), { [resource]: 1 });
    }
  }
  return { type: 'tribute', gifts };
}
