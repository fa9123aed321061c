import { at, range } from '../../../../base/lists.ts';
import type { Seat } from '../../../../engine/game.ts';
import { rewardsFor } from '../../rules/options.ts';
import type { Alliance } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import { favourOf } from '../board/selectors.ts';
import { FINALE } from '../wording.ts';

/** Who scored with a tribe, and then how each tie that mattered was settled. */
export function verdictOf(view: View, { tribe, gifts, values, points }: Alliance, names: readonly string[]): string {
  const favoured = favourOf(view, tribe);
  const rewards = rewardsFor(view.options, view.players);
  const giver = (seat: Seat) => ({
    name: at(names, seat),
    value: at(values, seat),
    favoured: at(gifts, seat)[favoured],
    points: at(points, seat),
  });
  const givers = range(view.players)
    .map(giver)
    .filter(({ value }) => value > 0)
    .sort((one, other) => other.value - one.value || other.favoured - one.favoured);
  if (givers.length === 0) return FINALE.unwooed;

  const ties = givers.slice(0, rewards.length).flatMap((first) => {
    const tied = givers.filter(({ value }) => value === first.value);
    const level = tied.filter((rival) => rival.favoured === first.favoured);
    const isBroken = first === tied[0] && level.length < tied.length;
    const isDeadHeat = first === level[0] && level.length > 1;
    return [
      ...(isBroken ? [FINALE.tieBroken(favoured, first.value, tied)] : []),
      ...(isDeadHeat ? [FINALE.deadHeat(favoured, first, level)] : []),
    ];
  });
  const scorers = givers.filter((scorer) => scorer.points > 0);
  const [best] = scorers;
  const isRanked = rewards.length > 1;
  const outcome = !best ? FINALE.nobody : isRanked ? FINALE.places(scorers) : FINALE.allies(best);
  return [outcome, ...ties].join(' ');
}
