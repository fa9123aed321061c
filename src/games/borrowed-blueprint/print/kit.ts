import * as z from 'zod';
import { labelled } from '../../../engine/options.ts';
import type { Kit } from '../../../print/kit.ts';
import { countBetween } from '../../../print/options.ts';
import { GRADES } from '../cards/fresh.ts';
import { listing } from '../listing.ts';
import { ROUNDS } from '../rules/options.ts';

/** There are 1,600 names to go round. */
const MOST_FRESH_CARDS = 999;

export const COLOUR = '#17604f';

const options = z.strictObject({
  teams: labelled(countBetween(1, 10).default(2), {
    title: 'Teams',
    description: 'From 1 to 10. Each gets a whole set.',
  }),
  fresh: labelled(countBetween(ROUNDS, MOST_FRESH_CARDS).nullable().default(null), {
    title: 'Fresh cards',
    description: 'How many cards to make up, in place of the classic twelve. A game takes six.',
  }),
  grade: labelled(z.enum(['any', ...GRADES], 'Give easy, medium, hard or any.').default('any'), {
    title: 'Difficulty of fresh cards',
    description: 'How hard the fresh cards are: easy, medium, hard or any.',
    choices: ['Any', 'Easy', 'Medium', 'Hard'].map((label) => ({ label, value: label.toLowerCase() })),
  }),
  seed: labelled(
    z
      .string()
      .regex(/^[\w.-]{1,20}$/, 'Give up to 20 plain letters, digits or hyphens.')
      .nullable()
      .default(null),
    { title: 'Seed', description: 'The same seed makes the same cards.' },
  ),
});

export type KitOptions = z.infer<typeof options>;

export const kit: Kit<KitOptions> = {
  id: listing.id,
  title: listing.title,
  contents: 'Rules, and for each team a grid, pieces, a screen, a score sheet and a deck.',
  colour: COLOUR,
  options,
  load: () => import('./pages.ts'),
};
