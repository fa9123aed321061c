import type { Budget } from '../../../engine/bot.ts';
import type { Appraisal, Coach } from '../../../engine/coach.ts';
import { at, range, sum } from '../../../engine/lists.ts';
import { type Random, seeded } from '../../../engine/random.ts';
import { solve } from '../bots/blotto.ts';
import { hard } from '../bots/hard.ts';
import { readTable } from '../bots/placing.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { type Beliefs, chanceAfter } from './outlook.ts';
import { explain } from './reasons.ts';
import { describe } from './wording.ts';

/** Each batch works out afresh how the opponents may pay tribute, so the spread between batches holds that doubt too. */
const BATCHES = 10;
/** Student's t at 95% for that many batches. */
const STUDENT_T = 2.262;
/** Of the effort that `hard` puts into that. */
const BATCH_EFFORT = 0.125;

export const coach: Coach<View, Move> = { describe, explain, appraise };

/** The rival is `hard`'s move, not the best reply to these guesses, which would owe much of its lead to their luck. */
function appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move> {
  const rival = hard(view, budget, random);
  const mixes = view.step === 'place' ? readTable(view, budget) : [];
  const solutions = range(BATCHES).map(() => solve(view, { effort: BATCH_EFFORT * budget.effort }, random));
  const luck = random.fraction();
  const [played = [], other = []] = [move, rival].map((tried) =>
    solutions.map((actual, batch) => {
      const beliefs: Beliefs = { mixes, actual, expected: at(solutions, (batch + 1) % BATCHES) };
      return chanceAfter(view, tried, beliefs, budget, seeded(luck, batch));
    }),
  );
  const [chance, bestChance] = [sum(played) / BATCHES, sum(other) / BATCHES];
  if (bestChance <= chance) return { chance, best: move, bestChance: chance, noise: 0 };
  const errors = played.map((own, batch) => at(other, batch) - own - (bestChance - chance));
  const variance = sum(errors.map((error) => error ** 2)) / (BATCHES - 1);
  return { chance, best: rival, bestChance, noise: STUDENT_T * Math.sqrt(variance / BATCHES) };
}
