import { button } from '../controls.ts';

export const plot = (page, resource) => button(page, new RegExp(`^Place on ${resource}:`));
export const pile = (page, resource) => button(page, new RegExp(`^${resource}: \\d+ in hand`, 'i'));
export const chest = (page, tribe) => button(page, new RegExp(`^Give to the ${tribe},`, 'i'));

export async function placeMeeples(page, resource) {
  for (let meeple = 0; meeple < 5; meeple++) await plot(page, resource).click();
  await button(page, 'Lock in').click();
}
