import * as z from 'zod';
import { labelled } from '#engine';
import { countBetween, type Kit } from '#print';
import { listing } from '../listing.ts';
import { optionsSchema } from '../rules/options.ts';
import { message } from './messages/index.ts';

export const COLOUR = '#8f1a20';

const { min, max } = listing.players;

const options = z.strictObject({
  players: labelled(countBetween(min, max).default(max), {
    title: message('option.players'),
    description: message('option.playersHelp', { min, max }),
  }),
  ...optionsSchema.omit({ seconds: true }).shape,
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
