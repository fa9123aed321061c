import * as z from 'zod';
import { labelled } from '#engine';
import { countBetween, type Kit } from '#print';
import { GRADES } from '../cards/fresh.ts';
import { listing } from '../listing.ts';
import { GRADE_LABEL, ROUNDS } from '../rules/options.ts';
import { message, say } from './messages/index.ts';

/** There are 1,600 names to go round. */
const MOST_FRESH_CARDS = 999;

export const COLOUR = '#17604f';

const seed = z.string().regex(/^[\w.-]{1,20}$/, { error: () => say('option.seed.advice') });

const options = z.strictObject({
  teams: labelled(countBetween(1, 10).default(2), {
    title: message('option.teams'),
    description: message('option.teams.description'),
  }),
  fresh: labelled(countBetween(ROUNDS, MOST_FRESH_CARDS).nullable().default(null), {
    title: message('option.fresh'),
    description: message('option.fresh.description'),
  }),
  grade: labelled(z.enum(['any', ...GRADES], { error: () => say('option.grade.advice') }).default('any'), {
    ...GRADE_LABEL,
    description: message('option.grade.description'),
  }),
  seed: labelled(seed.nullable().default(null), {
    title: message('option.seed'),
    description: message('option.seed.description'),
  }),
});

export type KitOptions = z.infer<typeof options>;

export const kit: Kit<KitOptions> = {
  id: listing.id,
  title: listing.title,
  contents: message('contents'),
  colour: COLOUR,
  options,
  load: () => import('./pages.ts'),
};
