/** How a move may turn out, played to the end on guesses at everything that the player can't see. */

import { at, type Random, sum } from '#base';
import type { Budget } from '#engine';
import { imagineHauls } from '../bots/model/forecast.ts';
import { countsOf, ownSide } from '../bots/model/piles.ts';
import { ownPurse } from '../bots/model/purse.ts';
import { drawPlacement, type Mix } from '../bots/placing/mixes.ts';
import type { Crowd } from '../bots/tribute/blotto.ts';
import { contestWith, rivalsFrom } from '../bots/tribute/reply.ts';
import type { Move } from '../rules/events.ts';
import { gather } from '../rules/gathering.ts';
import { NONE, plus } from '../rules/pieces.ts';
import { afterGathering } from '../rules/rules.ts';
import { withGifts } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';

export interface Beliefs {
  /** How each seat places, if that is the question. */
  readonly mixes: readonly Mix[];
  /** How each pays tribute. */
  readonly crowds: readonly Crowd[];
  /** Other ways that the player's own seat might pay, for it to go on by. */
  readonly ways: Crowd;
}

const FUTURES = 20;

/**
 * The chance of winning, if the player goes on as `hard` might: by the plans that best fit its boxes. A best reply would
 * feed on the flaws in the guesses, and tell every player that they are ahead. Two moves tried on streams with the same
 * seed meet the same dice and the same guesses.
 */
export function chanceAfter(view: View, move: Move, beliefs: Beliefs, { effort }: Budget, random: Random): number {
  const boxed = ownPurse(imagineAfter(view, move, beliefs.mixes, random));
  const ways = beliefs.ways.map((way) => ({ way, misfit: way.overshotBy(boxed) })).sort((a, b) => a.misfit - b.misfit);
  const outcomes = ways.slice(0, Math.ceil(FUTURES * effort)).map(({ way }) => {
    const next = imagineAfter(view, move, beliefs.mixes, random);
    const hauls = imagineHauls(next, random);
    const { purse, offer } = way.carryingOn(ownPurse(next, at(hauls, ownSide(view).seat)));
    return contestWith(next, purse, rivalsFrom(next, beliefs.crowds, hauls)).chanceOf(offer);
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
