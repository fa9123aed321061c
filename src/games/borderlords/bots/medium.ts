import type { Budget } from '../../../engine/bot.ts';
import { at, highest, range } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { casualMix, leadsOverAll } from './mixes.ts';
import { ownSide, pilesOf, placeMove, tributeMove } from './piles.ts';
import { appealOf, placementIndex, scatter } from './placements.ts';
import { anyPlan, giftsUnder } from './plans.ts';
import { ownPurse } from './purse.ts';
import { bestReply, guessFields } from './reply.ts';
import { T } from './tune.ts';

/** Weighs the few moves that come to mind, against opponents who are not thinking about it in turn. */
export function medium(view: View, { effort }: Budget, random: Random): Move {
  const { meeples } = view.options;
  if (view.step === 'place') {
    const leads = leadsOverAll(view, casualMix(view));
    const ideas = range(Math.ceil(T.ideas * effort)).map(() => scatter(appealOf(view), meeples, random));
    const best = highest(ideas, (placement) => at(leads, placementIndex(placement, meeples)));
    return placeMove(at(best, 0));
  }
  const purse = ownPurse(view);
  const fields = guessFields(view, Math.ceil(T.mf * effort), (theirs) => anyPlan(theirs, random));
  const plan = bestReply(view, purse, fields, T.mt, random);
  return tributeMove(giftsUnder(plan, purse, pilesOf(ownSide(view).hand)));
}
