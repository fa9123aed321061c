import { allOf, at, range, sentences, series, type Text } from '#base';
import type { Seat } from '#engine';
import { quantity, termFor } from '../../rules/names.ts';
import { rewardsFor } from '../../rules/options.ts';
import type { Alliance } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import { favourOf } from '../board/selectors.ts';
import { message } from '../messages/index.ts';

/** Who scored with a tribe, and then how each tie that mattered was settled. */
export function verdictOf(view: View, { tribe, gifts, values, points }: Alliance, names: readonly string[]): Text {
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
  if (givers.length === 0) return message('verdict.noGifts');

  const ties = givers.slice(0, rewards.length).flatMap((first) => {
    const { value } = first;
    const tied = givers.filter((rival) => rival.value === value);
    const level = tied.filter((rival) => rival.favoured === first.favoured);
    const isBroken = first === tied[0] && level.length < tied.length;
    const isDeadHeat = first === level[0] && level.length > 1;
    const counts = series(
      tied.map((rival) => message('verdict.count', { name: rival.name, favoured: rival.favoured })),
    );
    const cubes = quantity(favoured, first.favoured);
    return [
      ...(isBroken ? [message('verdict.tieBroken', { value, resource: termFor(favoured), counts })] : []),
      ...(isDeadHeat
        ? [message('verdict.deadHeat', { names: allOf(level.map(({ name }) => name)), value, cubes })]
        : []),
    ];
  });
  const scorers = givers.filter((scorer) => scorer.points > 0);
  return sentences([outcomeOf(scorers, rewards.length > 1), ...ties]);
}

function outcomeOf(scorers: readonly { name: string; value: number; points: number }[], isRanked: boolean): Text {
  const [best] = scorers;
  if (!best) return message('verdict.nobody');
  if (!isRanked) return message('verdict.ally', { name: best.name, value: best.value });
  const scores = scorers.map(({ name, points }) => message('verdict.score', { name, points }));
  return message('verdict.places', { scores: allOf(scores) });
}
