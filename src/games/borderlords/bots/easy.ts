import type { Budget } from '../../../engine/bot.ts';
import { at, highest, range, sum } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { ownSide, pilesOf, placeMove, tributeMove } from './piles.ts';
import { appealOf, scatter } from './placements.ts';
import { anyPlan, giftsUnder } from './plans.ts';
import { ownPurse } from './purse.ts';

const IDEAS = 2;

/** A beginner. It goes for rich piles as if it were alone, and follows a sensible plan, but another one each round. */
export function easy(view: View, { effort }: Budget, random: Random): Move {
  if (view.step === 'place') {
    const appeal = appealOf(view);
    const ideas = range(Math.ceil(IDEAS * effort)).map(() => scatter(appeal, view.options.meeples, random));
    const best = highest(ideas, (placement) => sum(appeal.filter((_, resource) => placement[resource])));
    return placeMove(at(best, 0));
  }
  const purse = ownPurse(view);
  return tributeMove(giftsUnder(anyPlan(purse, random), purse, pilesOf(ownSide(view).hand)));
}
