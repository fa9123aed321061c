/** All that the coach says. */
import { counted, listOf } from '../../../ui/words.ts';
import type { Move } from '../rules/events.ts';
import { goods, the } from '../rules/names.ts';
import { type Gifts, RESOURCES, type Resource, type SomeCounts, TRIBES, type Tribe, total } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';

export function describe(_: View, move: Move): string {
  return move.type === 'place' ? describePlacement(move.meeples) : describeGifts(move.gifts);
}

function describePlacement(meeples: SomeCounts): string {
  const sizes = [...new Set(RESOURCES.map((resource) => meeples[resource] ?? 0))].filter((size) => size > 0);
  const groups = sizes
    .sort((a, b) => b - a)
    .map((size, index) => {
      const piles = RESOURCES.filter((resource) => meeples[resource] === size);
      return `${index === 0 ? counted(size, 'meeple') : size} ${piles.length > 1 ? 'each on' : 'on'} ${listOf(piles)}`;
    });
  return groups.length === 0 ? 'Place no meeples.' : `Put ${groups.join(', and ')}.`;
}

function describeGifts(gifts: Gifts): string {
  const given = TRIBES.flatMap((tribe) => {
    const cubes = gifts[tribe] ?? {};
    return total(cubes) > 0 ? [`${the(tribe)} ${goods(cubes)}`] : [];
  });
  return given.length === 0 ? 'Give nothing.' : `Give ${given.join('; ')}.`;
}

/** A tribe, and the value that it has from the player. */
export interface Stake {
  readonly tribe: Tribe;
  readonly value: number;
}

/** The cubes that the player has gathered of what a tribe favours, and the most that anyone else has. */
interface Holding {
  readonly tribe: Tribe;
  readonly resource: Resource;
  readonly own: number;
  readonly theirs: number;
}

const tribes = (names: readonly Tribe[]) => listOf(names.map(the));
const stakes = (list: readonly Stake[]) => listOf(list.map(({ tribe, value }) => `${the(tribe)} (value ${value})`));
const anyRival = (players: number) => (players === 2 ? 'your opponent' : 'another player');

export const say = {
  nothingToGather: 'Your meeples are unlikely to gather anything this round.',
  bestPile: (resource: Resource, cubes: number, value: number, fans: readonly Tribe[]) =>
    `Your best pile is the ${cubes} ${resource}${fans.length > 0 ? `, worth ${value} a cube to ${tribes(fans)}` : ''}.`,
  alone: (resource: Resource, cubes: number) => `You may well have the ${cubes} ${resource} to yourself.`,
  crowded: (resource: Resource, cubes: number, rivals: number) =>
    `It passes over the ${cubes} ${resource}, where you would share with about ${counted(rivals, 'other meeple')}.`,
  haul: (cubes: number, value: number) =>
    `Expect about ${counted(cubes, 'cube')} in all${value > cubes ? `, worth up to ${value}` : ''}.`,

  nothingToGive: 'You gathered nothing this round.',
  builds: (list: readonly Stake[]) => `It builds up your standing with ${stakes(list)}.`,
  likely: (list: readonly Stake[]) =>
    `Going by what everyone has gathered, you are likely to come first with ${list.length > 1 ? 'each of ' : ''}${stakes(list)}.`,
  longShot: (best: Stake) => `No tribe is likely to be yours, and your best hope is ${stakes([best])}.`,
  favoured: (cubes: number, value: number) =>
    cubes === 1
      ? `One cube goes to a tribe that favours it, and is worth ${value}.`
      : `${cubes} of the cubes go to a tribe that favours them, and are worth ${value} each.`,
  edge: ({ tribe, resource, own, theirs }: Holding) =>
    `You have gathered the most ${resource}, ${own} to ${theirs}, and ${the(tribe)} favour it.`,
  concedes: ({ tribe, resource, own, theirs }: Holding, players: number) =>
    `It spends little on ${the(tribe)}, who favour ${resource}: ${anyRival(players)} has gathered ${theirs} to your ${own}.`,
  token: (names: readonly Tribe[]) => `A small gift can still win ${tribes(names)}, if the others give even less.`,
};
