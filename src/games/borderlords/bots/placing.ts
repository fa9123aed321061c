/** How a strong player expects the meeples to fall: it reads each opponent's style, then looks for an equilibrium. */
import type { Budget } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { at, range } from '../../../engine/lists.ts';
import type { Gathering } from '../gathering.ts';
import type { View } from '../view.ts';
import { blend, casualMix, leadsOver, leadsOverAll, type Mix, normalised, oddsOf, preferring } from './mixes.ts';
import { add, pilesOf } from './piles.ts';
import { allPlacements, placementIndex } from './placements.ts';
import { T } from './tune.ts';

/** What a player does without regard to this table, and how much of the time. For the rest, they adapt. */
interface Habit {
  readonly mix: Mix;
  readonly grip: number;
}

/** The mix to expect of each seat. The one for `own` is the one to play. */
export function readTable(view: View, own: Seat, { effort }: Budget): Mix[] {
  const steps = Math.ceil(T.steps * effort);
  const evidence = view.gatherings.slice(-3).map((gathering) => likelihoods(view, gathering, steps));
  const [casual, shrewd] = habitualMixes(view);
  const habits = range(view.players).map((seat) => {
    const [isCasual = 0, isShrewd = 0] = normalised(
      [T.casual, T.shrewd, 1 - T.casual - T.shrewd].map((prior, style) =>
        evidence.reduce((belief, round) => belief * at(at(round, seat), style), prior),
      ),
    );
    const grip = isCasual + isShrewd;
    return { mix: blend(casual, shrewd, isShrewd / grip), grip: seat === own ? 0 : grip * T.trust };
  });
  return equilibrium(view, habits, steps);
}

/** A casual player, and a shrewd one who takes the others to be casual. */
function habitualMixes(view: View): [Mix, Mix] {
  const casual = casualMix(view);
  return [casual, preferring(leadsOverAll(view, casual), T.sblur)];
}

/** For each seat, how likely a casual, a shrewd and an adapting player were to place as it did. */
function likelihoods(view: View, { mat, placements }: Gathering, steps: number): number[][] {
  const then = { ...view, mat };
  const [casual, shrewd] = habitualMixes(then);
  const balanced = at(equilibrium(then, [{ mix: casual, grip: 0 }], steps), 0);
  const adapting = blend(balanced, preferring(leadsOverAll(then, balanced), T.fblur), 0.5);
  const slip = 0.02 / casual.length;
  return placements.map((meeples) => {
    const index = placementIndex(pilesOf(meeples), view.options.meeples);
    return [casual, shrewd, adapting].map((mix) => (mix[index] ?? 0) + slip);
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
    mixes = habits.map(({ mix, grip }, seat) => {
      const rivals = range(view.players - 1).map((offset) => at(odds, (seat + 1 + offset) % odds.length));
      const total = at(totals, seat);
      const hopes = leadsOver(view, rivals).map((lead, index) => {
        add(total, index, lead);
        return (total[index] ?? 0) + lead;
      });
      return blend(preferring(hopes, T.blur), mix, grip);
    });
    // Later steps count for more, so that the first guesses fade quickly.
    means = means.map((mean, seat) => blend(mean, at(mixes, seat), 4 / (step + 3)));
  }
  return means;
}
