import * as z from 'zod';
import { at, type Text } from '#base';
import { clockOption, dial, labelled } from '#engine';
import { message } from '../messages/index.ts';
import { cardSchema } from './events.ts';

const scoringTable = (title: Text, usual: number[]) =>
  labelled(z.array(z.int().min(0).max(99)).length(usual.length).default(usual), { title, group: 'designer' });

export const optionsSchema = z.strictObject({
  deck: labelled(z.array(cardSchema).max(200).nullable().default(null), {
    title: message('option.deck'),
    description: message('option.deckHelp'),
    group: 'designer',
  }),
  openScores: labelled(z.boolean().default(false), { title: message('option.openScores') }),
  turnSeconds: clockOption(message('option.turnSeconds'), null, [20, 30, 45, 60, 120]),
  rounds: dial(message('option.rounds'), 3, 1, 6),
  poolSize: labelled(z.int().min(2).max(12).nullable().default(null), {
    title: message('option.poolSize'),
    description: message('option.poolSizeHelp'),
    group: 'designer',
  }),
  bonus: dial(message('option.bonus'), 6, 0, 99),
  prizeValue: dial(message('option.prizeValue'), 2, 0, 99),
  woodPoints: dial(message('option.woodPoints'), 2, 0, 99),
  stonePoints: scoringTable(message('option.stonePoints'), [2, 3, 5, 8]),
  recycledPoints: scoringTable(message('option.recycledPoints'), [2, 5, 10, 15, 20, 30]),
});

export type Options = z.infer<typeof optionsSchema>;

export const USUAL_OPTIONS: Options = optionsSchema.parse({});

export function poolSize(options: Options, players: number): number {
  return options.poolSize ?? at([8, 9, 7], players - 2);
}
