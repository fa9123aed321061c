import { at, type Random, range, seeded } from '#base';
import { type Appraisal, appraisalOf, BATCHES, type Budget, type Coach } from '#engine';
import { hard } from '../bots/hard.ts';
import { readTable } from '../bots/placing/read-table.ts';
import { solve } from '../bots/tribute/blotto.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { describe } from './describe.ts';
import { lapses } from './lapses.ts';
import { explain } from './reasons.ts';
import { type Beliefs, chanceAfter } from './winning-chance.ts';

/** Each batch works out how the opponents may pay tribute, with this share of the effort that `hard` puts into it. */
const BATCH_EFFORT = 0.125;

export const coach: Coach<View, Move> = { describe, explain, appraise, lapses };

/** The rival is `hard`'s move, not the best reply to these guesses, which would owe much of its lead to their luck. */
function appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move> {
  const rival = hard(view, budget, random);
  const mixes = view.step === 'place' ? readTable(view, budget) : [];
  const solutions = range(BATCHES).map(() => solve(view, { effort: BATCH_EFFORT * budget.effort }, random));
  const luck = random.fraction();
  return appraisalOf(move, rival, (batch) => {
    const beliefs: Beliefs = { mixes, actual: at(solutions, batch), expected: at(solutions, (batch + 1) % BATCHES) };
    const after = (tried: Move) => chanceAfter(view, tried, beliefs, budget, seeded(luck, batch));
    const chance = after(move);
    return { chance, gap: after(rival) - chance };
  });
}
