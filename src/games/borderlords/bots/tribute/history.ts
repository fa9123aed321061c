/**
 * A mix is only hard to beat if each round's gifts follow on from the last: a fresh draw each round would average out
 * into an even spread. A bot remembers nothing, so it plays the whole game's tribute again, with crowds that pay each
 * round as it falls due. Then it takes the place of the suitor whose boxes are most like its own.
 */

import { at, highest, pick, type Random, range, sum } from '#base';
import type { Budget } from '#engine';
import { minus, NONE, plus } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { forecast } from '../model/forecast.ts';
import { ownSide, type Piles, piledUp, pilesOf } from '../model/piles.ts';
import { type Offer, ownPurse, publicPurse } from '../model/purse.ts';
import { afforded, type Crowd, type Search, settle, solve } from './blotto.ts';
import { type Plan, purseAfter } from './plans.ts';

/**
 * An equilibrium would win a duel little more than half the time even against a simple plan. Expecting a few of those
 * picks, among mixes that are all nearly sound, one that punishes them. Expecting many would make the bot readable.
 */
const SIMPLE_PLAY = 0.16;

/** A duel gets more care: one opponent can punish a lapse far more easily than several, who get in each other's way. */
const SEARCHES = {
  duel: {
    opening: { suitors: 320, meetings: 18, simple: SIMPLE_PLAY },
    later: { suitors: 320, meetings: 14, simple: SIMPLE_PLAY },
  },
  table: { opening: { suitors: 128, meetings: 12, simple: 0 }, later: { suitors: 128, meetings: 8, simple: 0 } },
};

/**
 * In a duel, this part of the opponent's crowd may take back its past gifts. A mix that is sound only against those
 * who opened as we would is beaten by somebody who opened otherwise.
 */
const UNBOUND = 0.65;

/** There is no past to play again in the first round, or where everyone's boxes are shown. */
const isOpening = ({ round, shownBoxes }: View) => round === 0 || shownBoxes !== null;

function searchFor(view: View, budget: Budget): Search {
  const { opening, later } = view.players === 2 ? SEARCHES.duel : SEARCHES.table;
  return afforded(isOpening(view) ? opening : later, budget);
}

/** The viewer's plan for this round. */
export function drawPlan(view: View, budget: Budget, random: Random): Plan {
  const { seat } = ownSide(view);
  const search = searchFor(view, budget);
  if (isOpening(view)) return pick(at(solve(view, search, random), seat), random).plan;
  const crowds = carriedTo(view, crowdsIn(woundBack(view, view.round - 1), budget, random));
  const [own, purse] = [at(crowds, seat), ownPurse(view)];
  const likest = highest(range(own.length), (index) => -distance(at(own, index).purse.given, purse.given));
  const index = pick(likest, random);
  const joined = crowds.with(seat, own.with(index, at(own, index).carryingOn(purse)));
  return at(at(settle(view, joined, search, random), seat), index).plan;
}

/** How each seat may be paying this round's tribute. `before` saves a caller who has them from playing past rounds again. */
export function crowdsIn(view: View, budget: Budget, random: Random, before?: readonly Crowd[]): Crowd[] {
  const search = searchFor(view, budget);
  if (isOpening(view)) return solve(view, search, random);
  const earlier = before ?? crowdsIn(woundBack(view, view.round - 1), budget, random);
  return settle(view, carriedTo(view, earlier), search, random);
}

/** Last round's crowds, once they have paid it and gathered again. */
function carriedTo(view: View, crowds: readonly Crowd[]): Crowd[] {
  const toCome = forecast(view);
  const handOf = (seat: number, round: number): Piles => pilesOf(at(at(view.gatherings, round).gathered, seat));
  return crowds.map((crowd, seat) => {
    const free = publicPurse(view, seat, toCome);
    const next = { ...free, cubes: piledUp(handOf(seat, view.round), toCome) };
    const paid = handOf(seat, view.round - 1);
    const freed = view.players === 2 && seat !== view.seat ? UNBOUND * crowd.length : 0;
    return crowd.map((suitor, index) =>
      suitor.carryingOn(index < freed ? free : purseAfter(suitor.plan, suitor.purse, paid, next)),
    );
  });
}

function distance(offer: Offer, other: Offer): number {
  return sum(offer.map((value, tribe) => Math.abs(value - at(other, tribe))));
}

/** The view as it was when a round's tribute fell due, but for the boxes, of which it keeps no history. */
function woundBack(view: View, round: number): View {
  const mat = view.options.leftoversStay ? at(view.gatherings, round).left : NONE;
  const takenSince = view.gatherings.slice(round + 1).flatMap((later) => later.gathered);
  const supply = minus(takenSince.reduce(plus, plus(view.supply, view.mat)), mat);
  return { ...view, round, mat, supply, gatherings: view.gatherings.slice(0, round + 1), mine: null };
}
