import { at, range, sum } from '../../../base/lists.ts';
import { TRIBES } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';
import { LOG } from './wording.ts';

/** What became public between two views. What the chests hold is left for the finale to tell. */
export function narrate(before: View, after: View, names: readonly string[]): string[] {
  const { winner } = after.rollOff;
  const isNewSupply = after.step === 'place' && (after.round > before.round || before.step !== 'place');
  const short = after.deliveries.filter(({ dice, cubes }) => cubes < sum(dice));
  return [
    ...(before.rollOff.winner === null && winner !== null ? [LOG.rollOff(at(names, winner))] : []),
    ...after.favours.map((resource, index) => LOG.favour(at(TRIBES, index), resource)).slice(before.favours.length),
    ...after.gatherings
      .slice(before.gatherings.length)
      .flatMap(({ placements, gathered, left }) => [
        ...range(after.players).map((seat) => LOG.gathers(at(names, seat), at(placements, seat), at(gathered, seat))),
        LOG.left(left),
      ]),
    ...(after.round > before.round ? [LOG.paid(after.round)] : []),
    ...(isNewSupply
      ? [LOG.supply(after.round + 1, after.mat), ...short.map(({ resource }) => LOG.short(resource))]
      : []),
  ];
}
