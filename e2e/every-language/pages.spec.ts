import { button, heading, notice } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { stockShelves } from '../support/shelves.ts';
import { look, lookInSheet, unfold } from './look.ts';

test('the pages away from a table', async ({ device }) => {
  const page = await device('narrow');
  const pack = { format: 1, game: 'borrowed-blueprint', name: 'Abacus', columns: 3, rows: 3, pieces: [{}, {}, {}] };
  await stockShelves(page, { packs: [{ format: 2, id: 'own', at: 1, pack }] });
  await page.goto('./');
  await page.getByLabel('Table code').fill('BBBBB');
  await button(page, 'Join').click();
  await expect(notice(page, /code/)).toBeVisible();
  await look('home, with a refusal from the server', page);
  await lookInSheet(page, 'Settings');
  for (const [route, title] of [
    ['nowhere', 'There is no such page'],
    ['games', 'No games yet'],
    ['print', 'Borderlords'],
    ['print?pack=own', 'Abacus'],
    ['progress', 'Progress'],
    ['progress/practice', 'Nothing to try again'],
    ['lab', 'Who plays'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(heading(page, title)).toBeVisible();
    await unfold(page);
    await look(route, page);
  }
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'Borderlords' });
  await page.getByLabel('Games for each variant').selectOption({ index: 0 });
  const scores = page.getByLabel(/^Final scores/);
  await scores.fill('Ada 3, Cy 1\nAda 2, Cy');
  await button(page, 'Run').click();
  await expect(scores).toBeFocused();
  await look('the lab, with a fault in the games on paper', page);
  await scores.fill('Ada 3, Cy 1\nAda 2, Cy 2*');
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Report' })).toBeFocused();
  await unfold(page);
  await look('report', page);
});
