import type { Budget } from '../../../engine/bot.ts';
import type { Appraisal, Coach } from '../../../engine/coach.ts';
import { range, sum } from '../../../engine/lists.ts';
import type { Random } from '../../../engine/random.ts';
import { hard } from '../bots/hard.ts';
import type { Move } from '../events.ts';
import { Lookahead } from '../search/lookahead.ts';
import { packMove } from '../search/packing.ts';
import type { View } from '../view.ts';
import { explain } from './reasons.ts';
import { describe } from './wording.ts';

/** Each batch guesses afresh at what is behind the screens, so the spread between batches holds that doubt too. */
const BATCHES = 10;
/** Student's t at 95% for that many batches. */
const STUDENT_T = 2.262;
const GUESSES_IN_A_BATCH = 16;
const PLAYOUTS_IN_A_BATCH = 70;

export const coach: Coach<View, Move> = { describe, explain, appraise };

/** The rival move is chosen on one set of playouts and measured on another, so that its luck doesn't count twice. */
function appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move> {
  const rival = hard(view, budget, random);
  const playouts = Math.max(1, Math.round(PLAYOUTS_IN_A_BATCH * budget.effort));
  const batches = range(BATCHES).map(() => compare(view, move, rival, playouts, random));
  const chance = sum(batches.map((batch) => batch.chance)) / BATCHES;
  const gap = sum(batches.map((batch) => batch.gap)) / BATCHES;
  if (gap <= 0) return { chance, best: move, bestChance: chance, noise: 0 };
  const variance = sum(batches.map((batch) => (batch.gap - gap) ** 2)) / (BATCHES - 1);
  return {
    chance,
    best: rival,
    bestChance: Math.min(chance + gap, 1),
    noise: STUDENT_T * Math.sqrt(variance / BATCHES),
  };
}

/** A move's mean winning chance, and how much better its rival does on the same guesses and dice. */
function compare(view: View, move: Move, rival: Move, playouts: number, random: Random) {
  const lookahead = new Lookahead(view, GUESSES_IN_A_BATCH, random);
  const [played, other] = [packMove(lookahead.round, move), packMove(lookahead.round, rival)];
  let chance = 0;
  let gap = 0;
  for (let playout = 0; playout < playouts; playout++) {
    lookahead.guess();
    const outcome = lookahead.play(played);
    chance += outcome;
    if (other !== played) gap += lookahead.play(other) - outcome;
  }
  return { chance: chance / playouts, gap: gap / playouts };
}
