import * as z from 'zod';
import { at } from '../../../base/lists.ts';
import { clockOption, dial, labelled } from '../../../engine/options.ts';
import { cardSchema } from './events.ts';

const scoringTable = (title: string, usual: number[]) =>
  labelled(z.array(z.int().min(0).max(99)).length(usual.length).default(usual), { title, group: 'designer' });

export const optionsSchema = z.strictObject({
  deck: labelled(z.array(cardSchema).max(200).nullable().default(null), {
    title: 'Your own cards',
    description: 'Two rows of heights each, 0 for hatched, like 210/120. At least one a player for each round.',
    group: 'designer',
  }),
  openScores: labelled(z.boolean().default(false), { title: 'Show running victory points' }),
  turnSeconds: clockOption('Turn clock', null, [20, 30, 45, 60, 120]),
  rounds: dial('Rounds', 3, 1, 6),
  poolSize: labelled(z.int().min(2).max(12).nullable().default(null), {
    title: 'Dice in the pool',
    description: 'Usually 8, 9 or 7 for two, three or four players.',
    group: 'designer',
  }),
  bonus: dial('Bonus for matching the card', 6, 0, 99),
  prizeValue: dial('Victory points for a prize', 2, 0, 99),
  woodPoints: dial('Wood: points for each neighbour', 2, 0, 99),
  stonePoints: scoringTable('Stone: points on floors 1, 2, 3, and 4 and up', [2, 3, 5, 8]),
  recycledPoints: scoringTable('Recycled: points for one to six dice', [2, 5, 10, 15, 20, 30]),
});

export type Options = z.infer<typeof optionsSchema>;

export const USUAL_OPTIONS: Options = optionsSchema.parse({});

export function poolSize(options: Options, players: number): number {
  return options.poolSize ?? at([8, 9, 7], players - 2);
}
