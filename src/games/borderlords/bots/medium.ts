/** A regular. It weighs the few moves that come to mind, against opponents who are not thinking about it in turn. */
import type { Budget } from '../../../engine/bot.ts';
import { at, highest, range } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { sensiblePlan } from './ideas.ts';
import { casualMix, leadsOverAll } from './mixes.ts';
import { placeMove } from './piles.ts';
import { appealOf, placementIndex, scatter } from './placements.ts';
import { tributeUnder } from './plans.ts';
import { ownPurse } from './purse.ts';
import { bestReply, guessFields } from './reply.ts';

const PLACEMENTS_IN_MIND = 8;
const PLANS_IN_MIND = 8;
/** Guesses at the opponents' boxes. */
const FIELDS = 20;

/** It thinks so little that a small budget takes nothing from it. */
export function medium(view: View, _: Budget, random: Random): Move {
  return view.step === 'place' ? place(view, random) : payTribute(view, random);
}

function place(view: View, random: Random): Move {
  const { meeples } = view.options;
  const leads = leadsOverAll(view, casualMix(view));
  const ideas = range(PLACEMENTS_IN_MIND).map(() => scatter(appealOf(view), meeples, random));
  const best = highest(ideas, (placement) => at(leads, placementIndex(placement, meeples)));
  return placeMove(at(best, 0));
}

function payTribute(view: View, random: Random): Move {
  const purse = ownPurse(view);
  const ideas = range(PLANS_IN_MIND).map(() => sensiblePlan(purse, random));
  const fields = guessFields(view, FIELDS, (_, theirs) => sensiblePlan(theirs, random), random);
  return tributeUnder(bestReply(view, ideas, fields, random), view);
}
