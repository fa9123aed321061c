import * as z from 'zod';
import { labelled } from '#engine';
import { countBetween, type Kit } from '#print';
import { GRADES } from '../cards/fresh.ts';
import { CLASSIC, SIZES } from '../cards/grid.ts';
import { LANGS, TONGUES } from '../language/tongues.ts';
import { listing } from '../listing.ts';
import { GRADE_LABEL, MOST_ROUNDS, ROUNDS } from '../rules/options.ts';
import { MOST_TEAMS } from '../rules/teams.ts';
import { message, say } from './messages/index.ts';

/** There are 1,600 names to go round. */
const MOST_FRESH_CARDS = 999;

export const COLOUR = '#17604f';

const seed = z.string().refine((text) => /^[\w.-]{1,20}$/.test(text), { error: () => say('option.seed.advice') });

function sizeOption(key: 'columns' | 'rows' | 'pieces', usual: number, { min, max }: { min: number; max: number }) {
  return labelled(countBetween(min, max).default(usual), {
    title: message(`option.size.${key}`),
    description: message('option.range', { min, max }),
    yieldsToPack: true,
  });
}

const options = z.strictObject({
  teams: labelled(countBetween(1, MOST_TEAMS).default(2), {
    title: message('option.teams'),
    description: message('option.teams.description', { max: MOST_TEAMS }),
  }),
  rounds: labelled(countBetween(1, MOST_ROUNDS).default(ROUNDS), {
    title: message('option.rounds'),
    description: message('option.range', { min: 1, max: MOST_ROUNDS }),
  }),
  clues: labelled(z.enum(LANGS).nullable().default(null), {
    title: message('option.clues'),
    description: message('option.clues.description'),
    choices: [
      { label: message('option.clues.same'), value: null },
      ...LANGS.map((value) => ({ label: TONGUES[value].name, value })),
    ],
  }),
  columns: sizeOption('columns', CLASSIC.columns, SIZES.side),
  rows: sizeOption('rows', CLASSIC.rows, SIZES.side),
  pieces: sizeOption('pieces', CLASSIC.pieces.length, SIZES.pieces),
  fresh: labelled(countBetween(ROUNDS, MOST_FRESH_CARDS).nullable().default(null), {
    title: message('option.fresh'),
    description: message('option.fresh.description'),
    yieldsToPack: true,
  }),
  grade: labelled(z.enum(['any', ...GRADES]).default('any'), {
    ...GRADE_LABEL,
    description: message('option.grade.description'),
    yieldsToPack: true,
  }),
  seed: labelled(seed.nullable().default(null), {
    title: message('option.seed'),
    description: message('option.seed.description'),
    yieldsToPack: true,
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
