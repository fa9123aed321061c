import type { Kit } from '#print';
import { listing } from '../listing.ts';
import { message } from './messages/index.ts';

export const COLOUR = '#12508c';

/** The game is on sale, so nothing here stands in for its box: no cards, no dice and no rules of play. */
export const kit: Kit = {
  id: listing.id,
  title: listing.title,
  contents: message('contents'),
  colour: COLOUR,
  load: () => import('./pages.ts'),
};
