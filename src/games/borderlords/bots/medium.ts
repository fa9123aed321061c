/**
 * A regular. It expects others to make for the rich piles, and can't tell close placements apart. Each round it weighs
 * the few plans that come to mind against a few guesses at the other boxes, and never asks what others expect of it.
 */

import { type Random, range } from '#base';
import type { Budget } from '#engine';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { placeMove } from './model/piles.ts';
import { ownPurse } from './model/purse.ts';
import { casualMix, leadsOverAll, preferring } from './placing/mixes.ts';
import { drawPlacement } from './placing/read-table.ts';
import { sensiblePlan, simplePlan } from './tribute/ideas.ts';
import { tributeUnder } from './tribute/plans.ts';
import { bestReply, type Guess, guessFields } from './tribute/reply.ts';

/** In favoured cubes, the gap between two placements that it only just notices. */
const BLUR = 1;
const PLANS_IN_MIND = 8;
/** Guesses at the opponents' boxes. */
const FIELDS = 20;
/** How often it expects an opponent to follow a simple plan, and not merely a sensible one. */
const SIMPLE_PLAY = 0.4;

/** It thinks so little that a small budget takes nothing from it. */
export function medium(view: View, _: Budget, random: Random): Move {
  return view.step === 'place' ? place(view, random) : payTribute(view, random);
}

function place(view: View, random: Random): Move {
  const leads = leadsOverAll(view, casualMix(view));
  return placeMove(drawPlacement(view, preferring(leads, BLUR), random));
}

function payTribute(view: View, random: Random): Move {
  const purse = ownPurse(view);
  const ideas = range(PLANS_IN_MIND).map(() => sensiblePlan(purse, random));
  const guess: Guess = (_, theirs) =>
    random.fraction() < SIMPLE_PLAY ? simplePlan(view, random) : sensiblePlan(theirs, random);
  return tributeUnder(bestReply(view, ideas, guessFields(view, FIELDS, guess, random), random), view);
}
