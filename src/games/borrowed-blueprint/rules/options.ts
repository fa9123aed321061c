import * as z from 'zod';
import { clockOption, labelled } from '../../../engine/options.ts';
import { GRADES } from '../cards/fresh.ts';
import { PIECES } from '../cards/grid.ts';

export const ROUNDS = 6;
export const MOST_POINTS = ROUNDS * PIECES.length;

export const optionsSchema = z.strictObject({
  teams: labelled(
    z
      .array(z.array(z.int().min(0)).max(40))
      .max(40)
      .nullable()
      .default(null),
    {
      title: 'Teams',
      description: 'The seating order of each team. Without it, seats are dealt to teams in turn.',
      group: 'custom',
    },
  ),
  readSeconds: clockOption('Time to read', 20, [10, 20, 30, 45, 60]),
  buildSeconds: clockOption('Time to build', 90, [60, 90, 120, 180, 300]),
  talk: labelled(z.enum(['spoken', 'typed']).default('spoken'), {
    title: 'Clues are',
    description: 'Two teams on one call should type, or each will hear the other. A table with a bot always types.',
    choices: [
      { label: 'Spoken', value: 'spoken' },
      { label: 'Typed', value: 'typed' },
    ],
  }),
  referee: labelled(z.enum(['standard', 'strict', 'practice']).default('standard'), {
    title: 'Referee for typed clues',
    choices: [
      { label: 'Standard', value: 'standard' },
      { label: 'Strict: no "second row"', value: 'strict' },
      { label: 'Practice: warns, never charges', value: 'practice' },
    ],
  }),
  deck: labelled(z.enum(['classic', 'fresh']).default('classic'), {
    title: 'Cards',
    choices: [
      { label: 'The classic twelve', value: 'classic' },
      { label: 'Fresh every time', value: 'fresh' },
    ],
  }),
  grade: labelled(z.enum(['any', ...GRADES]).default('any'), {
    title: 'Difficulty of fresh cards',
    choices: [
      { label: 'Any', value: 'any' },
      { label: 'Easy', value: 'easy' },
      { label: 'Medium', value: 'medium' },
      { label: 'Hard', value: 'hard' },
    ],
  }),
  skip: labelled(z.array(z.string().max(80)).max(ROUNDS).default([]), { title: 'Cards not to deal', group: 'custom' }),
});

export type Options = z.infer<typeof optionsSchema>;
