import type * as z from 'zod';
import type { Kit } from '#print';
import { listing } from '../listing.ts';
import { optionsSchema } from '../rules/options.ts';
import { message } from './messages/index.ts';

export const COLOUR = '#12508c';

const options = optionsSchema.omit({ deck: true, openScores: true, turnSeconds: true });

export type KitOptions = z.infer<typeof options>;

/** The game is on sale, so nothing here stands in for its box: no cards, no dice and no rules of play. */
export const kit: Kit<KitOptions> = {
  id: listing.id,
  title: listing.title,
  contents: message('contents'),
  colour: COLOUR,
  options,
  load: () => import('./pages.ts'),
};
