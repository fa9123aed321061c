import * as z from 'zod';
import { labelled } from '../../../engine/options.ts';
import type { Kit } from '../../../print/kit.ts';
import { countBetween } from '../../../print/options.ts';
import { listing } from '../listing.ts';

export const COLOUR = '#8f1a20';

const { min, max } = listing.players;

const options = z.strictObject({
  players: labelled(countBetween(min, max).default(max), {
    title: 'Players',
    description: `From ${min} to ${max}. Each gets a whole set.`,
  }),
});

export type KitOptions = z.infer<typeof options>;

export const kit: Kit<KitOptions> = {
  id: listing.id,
  title: listing.title,
  contents: 'Rules, two mats, counters, and for each player a board, a screen and five tribute boxes. Add two dice.',
  colour: COLOUR,
  options,
  load: () => import('./pages.ts'),
};
