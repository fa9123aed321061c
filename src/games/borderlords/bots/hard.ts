/**
 * An expert. It draws its placement from a mix that answers the opponents' styles. For tribute it draws one secret plan
 * from a mix that is hard to beat, sees it through, and bends it to what everyone goes on to gather.
 */

import { at, highest, pick, type Random, range, seeded, sum } from '#base';
import type { Budget } from '#engine';
import type { Move } from '../rules/events.ts';
import { EMPTY_BOXES, minus, NONE, plus } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';
import { ownSide, pilesOf, placeMove } from './model/piles.ts';
import { type Offer, ownPurse } from './model/purse.ts';
import { drawPlacement, readTable } from './placing/read-table.ts';
import { guessFrom, type Repertoire, solve } from './tribute/blotto.ts';
import { sensiblePlan } from './tribute/ideas.ts';
import { instalmentOf, offerOver, offerUnder, type Plan, tributeUnder } from './tribute/plans.ts';
import { bestReply, guessFields } from './tribute/reply.ts';

/** When it reconsiders its plan: the other plans that it thinks of, and the guesses that it tries them against. */
const IDEAS = 40;
const FIELDS = 400;

/**
 * To move a tenth of its tribute, the bot must gain a tenth of this in winning chance. Always taking the best reply
 * would make it predictable, which one opponent can punish far more easily than several.
 */
const STUBBORNNESS = { duel: 1, crowd: 0.2 };

export function hard(view: View, budget: Budget, random: Random): Move {
  if (view.step === 'tribute') return payTribute(view, openings(view, budget), budget, random);
  return placeMove(drawPlacement(view, at(readTable(view, budget), ownSide(view).seat), random));
}

/**
 * Each seat's repertoire as the game stood after the first gathering. The search is seeded from public facts, so that
 * it comes out the same in every round. The secret is which of the plans the bot drew.
 */
export function openings(view: View, budget: Budget): Repertoire[] {
  const opening = woundBack(view, 0);
  const cubes = at(view.gatherings, 0).gathered.flatMap(pilesOf);
  return solve(opening, budget, seeded(ownSide(view).seat, ...view.favours, ...cubes));
}

export function payTribute(view: View, repertoires: readonly Repertoire[], budget: Budget, random: Random): Move {
  const plan = recalled(view, at(repertoires, ownSide(view).seat), random);
  return tributeUnder(view.round === 0 ? plan : reconsidered(view, plan, repertoires, budget, random), view);
}

/**
 * A mix is only hard to beat if the plan drawn from it is seen through: a fresh draw each round would average out into
 * an even spread. A bot remembers nothing, so it looks for the plans that would have left its boxes most as they are.
 */
function recalled(view: View, repertoire: Repertoire, random: Random): Plan {
  const { given } = ownPurse(view);
  const past = range(view.round).map((round) => instalmentOf(woundBack(view, round)));
  const fitting = new Set(highest([...new Set(repertoire)], (plan) => -distance(offerOver(plan, past), given)));
  const plans = repertoire.filter((plan) => fitting.has(plan));
  return pick(plans, random);
}

/** The plan, or another that has become enough better. */
function reconsidered(view: View, plan: Plan, repertoires: readonly Repertoire[], { effort }: Budget, random: Random) {
  const purse = ownPurse(view);
  const meant = offerUnder(plan, purse);
  const stubbornness = view.players === 2 ? STUBBORNNESS.duel : STUBBORNNESS.crowd;
  // What one tribe loses another gains, so the distance counts each move twice.
  const costOf = (offer: Offer) => (stubbornness * distance(offer, meant)) / 2 / (sum(meant) + 1);
  const ideas = range(IDEAS * Math.sqrt(effort)).map(() => sensiblePlan(purse, random));
  const fields = guessFields(view, FIELDS * Math.sqrt(effort), guessFrom(view, repertoires, random), random);
  return bestReply(view, [plan, ...ideas], fields, random, costOf);
}

function distance(offer: Offer, other: Offer): number {
  return sum(offer.map((bid, tribe) => Math.abs(bid - at(other, tribe))));
}

/** The view as it was when a round's tribute fell due, but for the boxes, of which it keeps no history. */
function woundBack(view: View, round: number): View {
  const { left, gathered } = at(view.gatherings, round);
  const mat = view.options.leftoversStay ? left : NONE;
  const takenSince = view.gatherings.slice(round + 1).flatMap((later) => later.gathered);
  return {
    ...view,
    round,
    mat,
    supply: minus(takenSince.reduce(plus, plus(view.supply, view.mat)), mat),
    gatherings: view.gatherings.slice(0, round + 1),
    mine: { placement: null, hand: at(gathered, ownSide(view).seat), boxes: EMPTY_BOXES },
  };
}
