import { button } from '../../support/table.ts';

export const plot = (page, resource) => button(page, new RegExp(`^Place on ${resource}:`));
export const pile = (page, resource) => button(page, new RegExp(`^${resource}: \\d+ in hand`, 'i'));
export const chest = (page, tribe) => button(page, new RegExp(`^Give to the ${tribe},`, 'i'));
