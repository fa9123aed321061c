/** How a move may turn out, played to the end on guesses at everything that the player can't see. */

import { at, type Random, range, sum } from '#base';
import type { Budget } from '#engine';
import { chances } from '../bots/model/contest.ts';
import { imagineHauls } from '../bots/model/forecast.ts';
import { countsOf, ownSide } from '../bots/model/piles.ts';
import { ownPurse } from '../bots/model/purse.ts';
import type { Mix } from '../bots/placing/mixes.ts';
import { drawPlacement } from '../bots/placing/read-table.ts';
import { guessFrom, type Repertoire } from '../bots/tribute/blotto.ts';
import { sensiblePlan } from '../bots/tribute/ideas.ts';
import { offerUnder } from '../bots/tribute/plans.ts';
import { bestReply, fieldsAfter, guessFields } from '../bots/tribute/reply.ts';
import type { Move } from '../rules/events.ts';
import { gather } from '../rules/gathering.ts';
import { NONE, plus } from '../rules/pieces.ts';
import { afterGathering } from '../rules/rules.ts';
import { withGifts } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';

/** All by seat. */
export interface Beliefs {
  /** How each places, if that is the question. */
  readonly mixes: readonly Mix[];
  /** How each pays tribute. */
  readonly actual: readonly Repertoire[];
  /** Another guess at that, for the player to plan by. A plan made against `actual` would be too good. */
  readonly expected: readonly Repertoire[];
}

/** The search for a way to go on after the move. */
const IDEAS = 24;
const FIELDS_TO_PLAN_BY = 100;

const FUTURES = 30;
const FIELDS_A_FUTURE = 6;

/** The chance of winning. Two moves tried on streams with the same seed meet the same dice and the same guesses. */
export function chanceAfter(view: View, move: Move, beliefs: Beliefs, { effort }: Budget, random: Random): number {
  const first = imagineAfter(view, move, beliefs.mixes, random);
  const purse = ownPurse(first);
  const ideas = range(IDEAS).map(() => sensiblePlan(purse, random));
  const fields = guessFields(first, FIELDS_TO_PLAN_BY * effort, guessFrom(view, beliefs.expected, random), random);
  const plan = bestReply(first, ideas, fields, random);

  const outcomes = range(FUTURES * effort).flatMap(() => {
    const next = imagineAfter(view, move, beliefs.mixes, random);
    const hauls = imagineHauls(next, random);
    const offer = offerUnder(plan, ownPurse(next, at(hauls, ownSide(view).seat)));
    return chances(view, [offer], fieldsAfter(next, hauls, FIELDS_A_FUTURE, guessFrom(view, beliefs.actual, random)));
  });
  return sum(outcomes) / outcomes.length;
}

/** What the player would see once the move had been made, and for a placement, once all had gathered. */
function imagineAfter(view: View, move: Move, mixes: readonly Mix[], random: Random): View {
  const { seat, boxes } = ownSide(view);
  if (move.type === 'tribute') {
    return { ...view, mine: { placement: null, hand: NONE, boxes: withGifts(boxes, move.gifts) } };
  }
  const placement = plus(NONE, move.meeples);
  const placements = mixes.map((mix, other) =>
    other === seat ? placement : countsOf(drawPlacement(view, mix, random)),
  );
  const gathering = gather(view.mat, placements);
  return {
    ...view,
    step: 'tribute',
    ...afterGathering(view, gathering),
    gatherings: [...view.gatherings, gathering],
    mine: { placement, hand: at(gathering.gathered, seat), boxes },
  };
}
