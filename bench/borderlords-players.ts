/** Players that only the Borderlords benchmarks need. */

import { at, range } from '../src/base/lists.ts';
import { pick, seeded } from '../src/base/random.ts';
import { type BotLevel, type Budget, findBot, USUAL_BUDGET } from '../src/engine/bot.ts';
import { hard, openings, payTribute } from '../src/games/borderlords/bots/hard.ts';
import { indexOfMost, noPiles, ownSide, pilesOf, placeMove } from '../src/games/borderlords/bots/model/piles.ts';
import { allPlacements } from '../src/games/borderlords/bots/model/placements.ts';
import { ownPurse, publicPurse } from '../src/games/borderlords/bots/model/purse.ts';
import { leadsOver, oddsOf, type Prices } from '../src/games/borderlords/bots/placing/mixes.ts';
import { readTable } from '../src/games/borderlords/bots/placing/read-table.ts';
import type { Repertoire } from '../src/games/borderlords/bots/tribute/blotto.ts';
import { sensiblePlan } from '../src/games/borderlords/bots/tribute/ideas.ts';
import { tributeUnder } from '../src/games/borderlords/bots/tribute/plans.ts';
import { bestReply, guessFields } from '../src/games/borderlords/bots/tribute/reply.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import type { Move } from '../src/games/borderlords/rules/events.ts';
import { EMPTY_BOXES, NONE } from '../src/games/borderlords/rules/pieces.ts';
import { completeTribute } from '../src/games/borderlords/rules/tribute.ts';
import type { View } from '../src/games/borderlords/rules/view.ts';

export type Player = BotLevel<View, Move>;

/** Strength and soundness in duels pull against each other, so they have a seed of their own that neither was tuned on. */
export const DUEL_SEED = 'duels';

const searched = new Map<string, Repertoire[]>();

function keptOpenings(view: View, budget: Budget): Repertoire[] {
  const facts = JSON.stringify([view.seat, view.options, view.favours, view.gatherings[0], budget]);
  const repertoires = searched.get(facts) ?? openings(view, budget);
  searched.set(facts, repertoires);
  return repertoires;
}

/** Makes the very moves that `hard` does, but keeps the search that `hard` repeats in every round. Never time it. */
export const quickHard: Player = {
  level: 'hard',
  play: (view, budget, random) =>
    view.step === 'place' ? hard(view, budget, random) : payTribute(view, keptOpenings(view, budget), budget, random),
};

/** Someone who has just read the rules: a meeple on each of the biggest piles, and tribute as the bell would pay it. */
export const firstTimer: Player = {
  level: 'first-timer',
  play(view) {
    const { favours, options } = view;
    if (view.step === 'tribute')
      return { type: 'tribute', gifts: completeTribute({ ...ownSide(view), favours, options }, {}) };
    const mat = pilesOf(view.mat);
    const chosen = range(mat.length)
      .sort((a, b) => at(mat, b) - at(mat, a))
      .slice(0, options.meeples);
    return placeMove(mat.map((_, resource) => (chosen.includes(resource) ? 1 : 0)));
  },
};

export const baseline = (level: string) => findBot(borderlords, level) as Player;

/** A keen player: places as the `sharp-` ones do, and sees through a plan that suits its first haul, with side bets. */
export const planner: Player = {
  level: 'planner',
  play(view, budget, random) {
    if (view.step === 'place') return baseline('sharp-spread').play(view, budget, random);
    const first = { ...view, gatherings: view.gatherings.slice(0, 1) };
    const { seat } = ownSide(view);
    const always = seeded(seat, JSON.stringify(first.gatherings));
    return tributeUnder(sensiblePlan(publicPurse(first, seat, noPiles()), always), view);
  },
};

/** A duel as the other seat sees it, but for what is behind its screen. */
function fromAcross(view: View): View & { seat: number } {
  return { ...view, seat: 1 - ownSide(view).seat, mine: { placement: null, hand: NONE, boxes: EMPTY_BOXES } };
}

/** In a duel, the best placement against the mix that `hard` would work out in the other seat. */
export function outplace(view: View, prices?: Prices): Move {
  const across = fromAcross(view);
  const mix = at(readTable(across, USUAL_BUDGET), across.seat);
  const leads = leadsOver(view, [oddsOf(view, mix)], prices);
  return placeMove(at(allPlacements(view.options.meeples), indexOfMost(leads)));
}

const INSIDER = { ideas: 150, fields: 400 };

/** Runs `hard`'s own search for the other seat of a duel, so knows everything but the plan that `hard` drew from it. */
export const insider: Player = {
  level: 'insider',
  play(view, budget, random) {
    if (view.step === 'place') return outplace(view);
    const across = fromAcross(view);
    const repertoire = at(keptOpenings(across, budget), across.seat);
    const purse = ownPurse(view);
    const ideas = range(INSIDER.ideas).map(() => sensiblePlan(purse, random));
    const fields = guessFields(view, INSIDER.fields, () => pick(repertoire, random), random);
    return tributeUnder(bestReply(view, ideas, fields, random), view);
  },
};
