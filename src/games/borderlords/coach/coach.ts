import { at, type Random, range, seeded, shuffled } from '#base';
import { type Appraisal, appraisalOf, BATCHES, type Budget, type Coach } from '#engine';
import { hard, soundMixes } from '../bots/hard.ts';
import { ownSide } from '../bots/model/piles.ts';
import { sketch } from '../bots/tribute/blotto.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { describe } from './describe.ts';
import { lapses } from './lapses.ts';
import { explain } from './reasons.ts';
import { type Beliefs, chanceAfter } from './winning-chance.ts';

export const coach: Coach<View, Move> = { describe, explain, appraise, lapses };

/** The rival is `hard`'s move, not the best reply to these guesses, which would owe much of its lead to their luck. */
function appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move> {
  const rival = hard(view, budget, random);
  const mixes = view.step === 'place' ? soundMixes(view, budget, random) : [];
  const solutions = range(BATCHES).map(() => sketch(view, budget, random));
  const luck = random.fraction();
  return appraisalOf(move, rival, (batch) => {
    const ways = shuffled(
      solutions.toSpliced(batch, 1).flatMap((crowds) => at(crowds, ownSide(view).seat)),
      random,
    );
    const beliefs: Beliefs = { mixes, crowds: at(solutions, batch), ways };
    const after = (tried: Move) => chanceAfter(view, tried, beliefs, budget, seeded(luck, batch));
    const chance = after(move);
    return { chance, gap: after(rival) - chance };
  });
}
