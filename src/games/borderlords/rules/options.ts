import * as z from 'zod';
import { clockOption, dial, labelled } from '#engine';
import { message } from '../messages/index.ts';
import { TRIBES, type Tribe } from './pieces.ts';

export const MOST_SUPPLY_DICE = 4;

export const optionsSchema = z.strictObject({
  favouredValue: labelled(z.int().min(1).max(99).default(2), {
    title: message('option.favouredValue'),
    choices: [2, 3].map((value) => ({ label: String(value), value })),
  }),
  rewards: labelled(z.union([z.array(z.int().min(0).max(99)).min(1).max(4), z.literal('ranked')]).default([1]), {
    title: message('option.rewards'),
    description: message('option.rewardsHelp'),
    choices: [
      { label: message('option.bestFriend'), value: [1] },
      { label: message('option.ranked'), value: 'ranked' },
    ],
  }),
  seconds: clockOption(message('option.seconds'), 60, [30, 45, 60, 90, 120]),
  rounds: dial(message('option.rounds'), 3, 1, 8),
  meeples: dial(message('option.meeples'), 5, 1, 9),
  supply: dial(message('option.supply'), 30, 5, 99),
  tribes: dial(message('option.tribes'), TRIBES.length, 2, TRIBES.length),
  supplyDice: dial(message('option.supplyDice'), 2, 1, MOST_SUPPLY_DICE),
  leftoversStay: labelled(z.boolean().default(true), {
    title: message('option.leftoversStay'),
    description: message('option.leftoversStayHelp'),
    group: 'designer',
  }),
  openTribute: labelled(z.boolean().default(false), {
    title: message('option.openTribute'),
    description: message('option.openTributeHelp'),
    group: 'designer',
  }),
});

export type Options = z.infer<typeof optionsSchema>;

/** The tribes that are in the game. */
export function tribesIn({ tribes }: Pick<Options, 'tribes'>): readonly Tribe[] {
  return TRIBES.slice(0, tribes);
}

/** Points by place with each tribe. */
export function rewardsFor({ rewards }: Pick<Options, 'rewards'>, players: number): number[] {
  return rewards === 'ranked' ? [3, 2, 1].slice(0, players - 1) : rewards;
}

/** The same, for only as many places as there are players to take them. */
export function placesFor(options: Pick<Options, 'rewards'>, players: number): number[] {
  return rewardsFor(options, players).slice(0, players);
}
