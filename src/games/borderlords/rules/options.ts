import * as z from 'zod';
import { clockOption, dial, labelled } from '../../../engine/options.ts';

export const optionsSchema = z.strictObject({
  favouredValue: labelled(z.int().min(1).max(99).default(2), {
    title: 'A favoured cube is worth',
    choices: [2, 3].map((value) => ({ label: String(value), value })),
  }),
  rewards: labelled(z.union([z.array(z.int().min(0).max(99)).min(1).max(4), z.literal('ranked')]).default([1]), {
    title: 'Each tribe rewards',
    description: 'Ranked is 3-2-1 with four players, 3-2 with three and 3 with two.',
    choices: [
      { label: 'Its best friend', value: [1] },
      { label: 'Ranked places', value: 'ranked' },
    ],
  }),
  seconds: clockOption('Clock', 60, [30, 45, 60, 90, 120]),
  rounds: dial('Rounds', 3, 1, 8),
  meeples: dial('Meeples for each player', 5, 1, 9),
  supply: dial('Cubes of each resource', 30, 5, 99),
});

export type Options = z.infer<typeof optionsSchema>;

/** Points by place with each tribe. */
export function rewardsFor({ rewards }: Options, players: number): number[] {
  return rewards === 'ranked' ? [3, 2, 1].slice(0, players - 1) : rewards;
}
