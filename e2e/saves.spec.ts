/** The fixture is what the first release kept in a browser. Every later version must open it, so it never changes. */
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { downloaded, heading, link, pile, pool } from './support/gestures.ts';
import { readShelf, stockShelves } from './support/shelves.ts';
import { button } from './support/table.ts';

const SAVES = JSON.parse(readFileSync(new URL('fixtures/saves-format-1.json', import.meta.url), 'utf8'));

test('half-played games saved in format 1 go on from where they were', async ({ device }) => {
  const page = await device();
  await stockShelves(page, SAVES);
  async function resume(title) {
    await page.goto('./');
    await link(page, new RegExp(`^Resume: ${title}`)).click();
  }

  await resume('Blueprints');
  await expect(button(page, /^Back left: stone 1; the card asks for 3/)).toBeAttached();
  await pool(page).getByRole('button', { disabled: false }).first().click();
  await button(page, 'Discard').click();
  await expect(page.getByText('Your turn: take a die')).toBeVisible();

  await resume('Borderlords');
  await button(page, /^I’m Player 1/).click();
  await expect(pile(page, 'gold')).toHaveAccessibleName(/6 cubes, 2 meeples of yours/);

  await resume('Borrowed Blueprint');
  await expect(page.getByRole('img', { name: /^The card.*D: top-left corner.*F: bottom-right corner/ })).toBeVisible();
});

test('a finished game saved in format 1 replays to the same result', async ({ device }) => {
  const page = await device();
  await stockShelves(page, SAVES);
  await page.goto('./#/games');
  await expect(page.getByRole('cell')).toHaveText(['Borderlords', 'Easy', '1', '1']);
  await link(page, /^Borderlords/).click();
  const csv = await downloaded(page, button(page, 'Results as CSV'));
  expect(csv).toBe('\uFEFFPlayer,Score,Won\r\nAda,2,yes\r\nAbacus (easy bot),2,yes\r\n');
});

test('saves from a newer version are refused, and left untouched', async ({ device }) => {
  const newer = [{ format: 2, id: 'newer', at: 0, shape: 'unknown' }];
  const page = await device();
  await stockShelves(page, { tables: newer, games: newer });
  for (const route of ['local/newer', 'replay/saved/newer']) {
    await page.goto(`./#/${route}`);
    await expect(heading(page, 'saved by a newer Paravent')).toBeVisible();
    await page.goto('./#/games');
    await expect(heading(page, 'No games yet')).toBeVisible();
  }
  await page.goto('./#/solo/blueprints');
  await expect(button(page, 'Start')).toBeVisible();
  for (const shelf of ['tables', 'games']) expect(await readShelf(page, shelf)).toContainEqual(newer[0]);
});
