import { CLASSIC_DECK } from '../../src/games/borrowed-blueprint/cards/deck.ts';
import { expect, test } from '../support/fixtures.ts';
import { readCard } from '../support/games/borrowed-blueprint.ts';

test('the paper companion numbers its card as the kit does, and asks before it loses a score', async ({ device }) => {
  const page = await device();
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
  const teams = page.getByRole('table').getByRole('rowheader');
  await page.goto('./#/tool/borrowed-blueprint/companion');
  const number = Number((await page.getByText(/^Card \d+$/).textContent()).slice('Card '.length));
  await page.reload();
  await tap('Directors: show the card');
  expect(await readCard(page)).toEqual(CLASSIC_DECK[number - 1].cells);

  await page.getByRole('group', { name: 'Alone in the right square' }).last().getByRole('button').first().tap();
  await tap('Add a team');
  await expect(teams).toHaveCount(3);
  await tap('Remove one');
  await expect(teams).toHaveCount(2);
  await tap('Remove one');
  await tap('Keep the scores');
  await page.reload();
  await expect(page.getByRole('row', { name: /1 0 0 0 0 0 1$/ })).toBeVisible();
  await tap('Remove one');
  await tap('Remove the team and its scores');
  await expect(teams).toHaveCount(1);
});
