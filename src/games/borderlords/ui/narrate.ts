import { allOf, at, sum, type Text } from '#base';
import type { Gathering } from '../rules/gathering.ts';
import { goods, nameOf, termFor } from '../rules/names.ts';
import { tribesIn } from '../rules/options.ts';
import { TRIBES, total } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';
import { worthTo } from './board/selectors.ts';
import { message } from './messages/index.ts';

/** What became public between two views. What the chests hold is left for the finale to tell. */
export function narrate(before: View, after: View, names: readonly string[]): Text[] {
  const { winner } = after.rollOff;
  const isNewSupply = after.step === 'place' && (after.round > before.round || before.step !== 'place');
  const favours = after.favours.map((resource, index) =>
    message('log.favour', { tribe: nameOf(at(TRIBES, index)), resource: termFor(resource) }),
  );
  return [
    ...(before.rollOff.winner === null && winner !== null ? [message('log.rollOff', { name: at(names, winner) })] : []),
    ...favours.slice(before.favours.length),
    ...after.gatherings.slice(before.gatherings.length).flatMap((gathering) => tellGathering(gathering, after, names)),
    ...(after.round > before.round ? [message('log.paid', { round: after.round }), ...tellShown(after, names)] : []),
    ...(isNewSupply ? tellSupply(after) : []),
  ];
}

function tellGathering({ placements, gathered, left }: Gathering, { options }: View, names: readonly string[]): Text[] {
  const hauls = gathered.map((cubes, seat) =>
    message('log.gathers', { name: at(names, seat), meeples: total(at(placements, seat)), cubes: goods(cubes) }),
  );
  return [...hauls, message(options.leftoversStay ? 'log.left' : 'log.returned', { cubes: goods(left) })];
}

function tellShown(view: View, names: readonly string[]): Text[] {
  return (view.shownBoxes ?? []).map((boxes, seat) => {
    const gifts = tribesIn(view.options).map((tribe) =>
      message('log.worth', { tribe: termFor(tribe), value: worthTo(view, tribe, boxes[tribe]) }),
    );
    return message('log.shown', { name: at(names, seat), gifts: allOf(gifts) });
  });
}

function tellSupply({ round, mat, deliveries }: View): Text[] {
  const short = deliveries.filter(({ dice, cubes }) => cubes < sum(dice));
  return [
    message('log.supply', { round: round + 1, cubes: goods(mat) }),
    ...short.map(({ resource }) => message('log.short', { resource: termFor(resource) })),
  ];
}
