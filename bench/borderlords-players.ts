/** Players that only the Borderlords benchmarks need. */

import { at, highest, range } from '../src/base/lists.ts';
import type { Random } from '../src/base/random.ts';
import { type BotLevel, findBot, USUAL_BUDGET } from '../src/engine/bot.ts';
import type { Rival } from '../src/games/borderlords/bots/model/contest.ts';
import { ownSide, pilesOf, placeMove } from '../src/games/borderlords/bots/model/piles.ts';
import { allPlacements, type ByCrowd, gainOf } from '../src/games/borderlords/bots/model/placements.ts';
import { ownPurse } from '../src/games/borderlords/bots/model/purse.ts';
import { pricesOf } from '../src/games/borderlords/bots/placing/equilibrium.ts';
import { leadsOver } from '../src/games/borderlords/bots/placing/mixes.ts';
import { worthsTo } from '../src/games/borderlords/bots/placing/prices.ts';
import { sketch } from '../src/games/borderlords/bots/tribute/blotto.ts';
import { tributeUnder } from '../src/games/borderlords/bots/tribute/plans.ts';
import { bestReply, rivalsFrom } from '../src/games/borderlords/bots/tribute/reply.ts';
import { Suitor } from '../src/games/borderlords/bots/tribute/suitor.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import type { Move } from '../src/games/borderlords/rules/events.ts';
import { completeTribute } from '../src/games/borderlords/rules/tribute.ts';
import type { View } from '../src/games/borderlords/rules/view.ts';
import { importReleased } from './yardstick.ts';

export type Player = BotLevel<View, Move>;

export const level = (name: string) => findBot(borderlords, name) as Player;

/** The first release's `hard`, in the form that keeps its search from round to round and makes the very same moves. */
export async function firstHard(): Promise<Player> {
  const { quickHard } = await importReleased<{ quickHard: Player }>('bench/borderlords-players.ts');
  return { ...quickHard, level: 'first-hard' };
}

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

/** What a counter believes of its opponents, in seat order. */
export interface Model {
  placing(view: View, random: Random): ByCrowd[];
  tribute(view: View, random: Random): Rival[];
}

const THOUGHT = { ideas: 12, revisions: 50 };
/** For its prices, a counter sketches this many plans that its boxes allow. */
const PLANS = 8;
const GLANCE = { ideas: 2, revisions: 15 };

/** Plays the best reply to a model, and never hides what it is doing. */
export function counter(name: string, model: Model): Player {
  return {
    level: name,
    play(view, _, random) {
      if (view.step === 'tribute') {
        return tributeUnder(bestReply(view, ownPurse(view), model.tribute(view, random), THOUGHT, random), view);
      }
      const leads = leadsOver(view, model.placing(view, random), privatePrices(view, random));
      const best = highest(allPlacements(view.options.meeples), (placement) => gainOf(placement, leads));
      return placeMove(at(best, 0));
    },
  };
}

/** Unlike `hard`, a counter prices cubes by what is in its own boxes. */
function privatePrices(view: View, random: Random) {
  const { seat } = ownSide(view);
  const crowds = sketch(view, USUAL_BUDGET, random);
  if (view.round > 0) {
    const [purse, rivals] = [ownPurse(view), rivalsFrom(view, crowds)];
    crowds[seat] = range(PLANS).map(() => new Suitor(purse, bestReply(view, purse, rivals, GLANCE, random)));
  }
  return pricesOf(
    seat,
    crowds.map((crowd) => worthsTo(view, crowd)),
  );
}
