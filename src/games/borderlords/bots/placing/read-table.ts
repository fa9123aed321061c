/** How a strong player expects the meeples to fall: it reads each opponent's style, then looks for an equilibrium. */

import { at, pickWeighted, type Random, range } from '#base';
import type { Budget } from '#engine';
import type { Gathering } from '../../rules/gathering.ts';
import type { View } from '../../rules/view.ts';
import { type Piles, pilesOf } from '../model/piles.ts';
import { allPlacements, placementIndex } from '../model/placements.ts';
import {
  blend,
  casualMix,
  leadsOver,
  leadsOverAll,
  type Mix,
  normalised,
  oddsOf,
  type Prices,
  preferring,
} from './mixes.ts';
import { pricesFor } from './prices.ts';

/** Steps towards an equilibrium, at the usual effort. */
const STEPS = 20;
/** How many of the latest rounds a player's style is read from. */
const ROUNDS_REMEMBERED = 3;

/** How common each style is taken to be, before anything has been seen: casual, shrewd and adapting. */
const STYLE_PRIORS = [0.25, 0.4, 0.35];
/** However plain a habit looks, the player may be about to drop it. */
const MOST_GRIP = 0.95;
/** The chance of a placement that has nothing to do with a player's style. */
const WHIM = 0.02;

/** In favoured cubes, the gap in leads that a player only just notices: see `preferring`. */
const BLUR = { shrewd: 0.3, adapting: 0.5, learning: 1 };

/** What a player does without regard to this table, and how much of the time. For the rest, they adapt. */
interface Habit {
  readonly mix: Mix;
  readonly grip: number;
  /** Known only for the viewer. The others are taken to go by face values. */
  readonly prices?: Prices;
}

/** The mix to expect of each seat. The viewer's own is the one to play. */
export function readTable(view: View, { effort }: Budget): Mix[] {
  const steps = Math.ceil(STEPS * effort);
  const evidence = view.gatherings.slice(-ROUNDS_REMEMBERED).map((gathering) => likelihoods(view, gathering, steps));
  const [casual, shrewd] = habitualMixes(view);
  const habits = range(view.players).map((seat) => {
    const [isCasual = 0, isShrewd = 0] = normalised(
      STYLE_PRIORS.map((prior, style) =>
        evidence.reduce((belief, round) => belief * at(at(round, seat), style), prior),
      ),
    );
    const grip = isCasual + isShrewd;
    const mix = blend(casual, shrewd, isShrewd / grip);
    return seat === view.seat ? { mix, grip: 0, prices: pricesFor(view) } : { mix, grip: grip * MOST_GRIP };
  });
  return equilibrium(view, habits, steps);
}

export function drawPlacement({ options }: View, mix: Mix, random: Random): Piles {
  return pickWeighted(allPlacements(options.meeples), mix, random);
}

/** A casual player, and a shrewd one who takes the others to be casual. */
function habitualMixes(view: View): [Mix, Mix] {
  const casual = casualMix(view);
  return [casual, preferring(leadsOverAll(view, casual), BLUR.shrewd)];
}

/** For each seat, how likely a casual, a shrewd and an adapting player were to place as it did. */
function likelihoods(view: View, { mat, placements }: Gathering, steps: number): number[][] {
  const then = { ...view, mat };
  const [casual, shrewd] = habitualMixes(then);
  const balanced = at(equilibrium(then, [{ mix: casual, grip: 0 }], steps), 0);
  const adapting = blend(balanced, preferring(leadsOverAll(then, balanced), BLUR.adapting), 0.5);
  const whim = WHIM / casual.length;
  return placements.map((meeples) => {
    const index = placementIndex(pilesOf(meeples), view.options.meeples);
    return [casual, shrewd, adapting].map((mix) => (mix[index] ?? 0) + whim);
  });
}

/**
 * Optimistic Hedge: step by step, each seat leans towards the placements that have led by most so far, and the mean of
 * its mixes nears an equilibrium. One habit alone stands for a table of equals.
 */
function equilibrium(view: View, habits: readonly Habit[], steps: number): Mix[] {
  const totals = habits.map(() => allPlacements(view.options.meeples).map(() => 0));
  let mixes = habits.map(({ mix }) => mix);
  let means = mixes;
  for (let step = 1; step <= steps; step++) {
    const odds = mixes.map((mix) => oddsOf(view, mix));
    mixes = habits.map(({ mix, grip, prices }, seat) => {
      const rivals = range(view.players - 1).map((offset) => at(odds, (seat + 1 + offset) % odds.length));
      const total = at(totals, seat);
      const hopes = leadsOver(view, rivals, prices).map((lead, index) => {
        const soFar = (total[index] as number) + lead;
        total[index] = soFar;
        // The optimism: it expects the next step to be like this one.
        return soFar + lead;
      });
      return blend(preferring(hopes, BLUR.learning), mix, grip);
    });
    // Later steps count for more, so that the first guesses fade quickly.
    means = means.map((mean, seat) => blend(mean, at(mixes, seat), 4 / (step + 3)));
  }
  return means;
}
