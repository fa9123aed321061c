/** Models that run their victim's own code, and so know everything but its secret draws. */

import { at, range, sum } from '../src/base/lists.ts';
import { pick } from '../src/base/random.ts';
import { type Budget, USUAL_BUDGET } from '../src/engine/bot.ts';
import { soundMixes } from '../src/games/borderlords/bots/hard.ts';
import { forecast } from '../src/games/borderlords/bots/model/forecast.ts';
import type { Piles } from '../src/games/borderlords/bots/model/piles.ts';
import { publicPurse } from '../src/games/borderlords/bots/model/purse.ts';
import { type Mix, oddsOf } from '../src/games/borderlords/bots/placing/mixes.ts';
import type { Crowd } from '../src/games/borderlords/bots/tribute/blotto.ts';
import { crowdsIn } from '../src/games/borderlords/bots/tribute/history.ts';
import { rivalsIn } from '../src/games/borderlords/bots/tribute/reply.ts';
import { EMPTY_BOXES, NONE } from '../src/games/borderlords/rules/pieces.ts';
import type { View } from '../src/games/borderlords/rules/view.ts';
import type { Model } from './borderlords-players.ts';
import { importReleased } from './yardstick.ts';

/** The game as another seat sees it, but for what is behind its screen. */
function seenBy(seat: number, view: View): View {
  return { ...view, seat, mine: { placement: null, hand: NONE, boxes: EMPTY_BOXES } };
}

/** Runs `hard`'s searches several times, and pools them. It keeps them from round to round, so plays one game at a time. */
export function insideHard(runs: number): Model {
  let searches: Crowd[][] = [];
  return {
    placing(view, random) {
      const draws = range(runs / 2).map(() => soundMixes(view, USUAL_BUDGET, random));
      return rivalsIn(view).map((seat) => oddsOf(view, meanOf(draws.map((mixes) => at(mixes, seat)))));
    },
    tribute(view, random) {
      // Only in a duel does the search depend on whose it is.
      const theirs = seenBy(at(rivalsIn(view), 0), view);
      searches = range(runs).map((run) => crowdsIn(theirs, USUAL_BUDGET, random, searches[run]));
      return rivalsIn(view).map((seat) => ({
        purse: publicPurse(view, seat),
        offers: searches.flatMap((crowds) => at(crowds, seat).map(({ offer }) => offer)),
      }));
    },
  };
}

function meanOf(mixes: readonly Mix[]): Mix {
  return at(mixes, 0).map((_, index) => sum(mixes.map((mix) => at(mix, index))) / mixes.length);
}

/** What the first release's `hard` was made of. Its offers held each value times `UNIT`. */
interface FirstRelease {
  readonly UNIT: number;
  readTable(view: View, budget: Budget): Mix[];
  openings(view: View, budget: Budget): unknown[][];
  publicPurse(view: View, seat: number, toCome: Piles): unknown;
  offerUnder(plan: unknown, purse: unknown): number[];
}

const GUESSES = 400;

/** The same for the first release's `hard`, whose one search is seeded from public facts. */
export async function insideFirstHard(): Promise<Model> {
  const paths = ['hard', 'placing', 'purse', 'plans'];
  const parts = await Promise.all(paths.map((path) => importReleased(`src/games/borderlords/bots/${path}.ts`)));
  const old: FirstRelease = Object.assign({}, ...parts);
  let repertoires: unknown[][] = [];
  return {
    placing: (view) =>
      rivalsIn(view).map((seat) => oddsOf(view, at(old.readTable(seenBy(seat, view), USUAL_BUDGET), seat))),
    tribute(view, random) {
      if (view.round === 0)
        repertoires = rivalsIn(view).map((seat) => at(old.openings(seenBy(seat, view), USUAL_BUDGET), seat));
      return rivalsIn(view).map((seat, rival) => {
        const purse = old.publicPurse(view, seat, forecast(view));
        const bids = range(GUESSES).map(() => old.offerUnder(pick(at(repertoires, rival), random), purse));
        return {
          purse: publicPurse(view, seat),
          offers: bids.map((each) => each.map((bid) => Math.floor(bid / old.UNIT))),
        };
      });
    },
  };
}
