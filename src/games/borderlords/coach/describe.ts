import { allOf, type Text } from '#base';
import { message } from '../messages/index.ts';
import type { Move } from '../rules/events.ts';
import { goods, termFor } from '../rules/names.ts';
import { type Gifts, RESOURCES, type SomeCounts, TRIBES, total } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';

export function describe(_: View, move: Move): Text {
  return move.type === 'place' ? describePlacement(move.meeples) : describeGifts(move.gifts);
}

/** Piles with as many meeples are told together, the most first. */
export function describePlacement(placed: SomeCounts): Text {
  const sizes = [...new Set(RESOURCES.map((resource) => placed[resource] ?? 0))].filter((size) => size > 0);
  if (sizes.length === 0) return message('move.noMeeples');
  const groups = sizes
    .sort((a, b) => b - a)
    .map((meeples, index) => {
      const piles = RESOURCES.filter((resource) => placed[resource] === meeples).map(termFor);
      return message(index === 0 ? 'move.firstGroup' : 'move.laterGroup', {
        meeples,
        count: piles.length,
        piles: allOf(piles),
      });
    });
  const joined = groups.reduce((first, next, index) =>
    message('move.groups', { first, next, isLast: index === groups.length - 1 }),
  );
  return message('move.place', { groups: joined });
}

export function describeGifts(gifts: Gifts): Text {
  const given = TRIBES.flatMap((tribe) => {
    const cubes = gifts[tribe] ?? {};
    return total(cubes) > 0 ? [message('move.gift', { tribe: termFor(tribe), cubes: goods(cubes) })] : [];
  });
  if (given.length === 0) return message('move.noGifts');
  return message('move.give', { gifts: given.reduce((first, next) => message('move.gifts', { first, next })) });
}
