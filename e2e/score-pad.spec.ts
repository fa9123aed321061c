import { button, confirm, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { space } from './support/games/blueprints.ts';

test('the score pad keeps a whole game over a reload, and works it out again after a correction', async ({
  device,
}) => {
  const page = await device();
  const entry = (name) => link(page, new RegExp(`^${name}`));
  /** Glass 1s, unless another die has been chosen. */
  async function copy(name, columns, finish = 'Done') {
    await entry(name).click();
    for (const column of columns) await space(page, [0, column]).click();
    await link(page, finish).click();
  }
  async function demand() {
    await page.getByLabel('1st in demand').selectOption('Wood');
    await page.getByLabel('2nd in demand').selectOption('Stone');
  }

  await page.goto('./#/today');
  await link(page, /^Score pad/).click();
  await page.getByLabel('Player 1').fill('Ada');
  await page.getByLabel('Player 2').fill('Ben');
  await button(page, 'Start the game').click();

  await demand();
  await page.getByLabel('Started by').selectOption('Ada');
  await copy('Ada', [0, 0, 1, 1, 2, 2], 'Yes, +6');
  await copy('Ben', [0]);
  await expect(entry('Ada')).toHaveAccessibleName(/12 points Silver Integrity Materials Bonus \+6/);
  await button(page, 'On to round 2').click();

  await demand();
  await copy('Ada', [0]);
  await page.reload();
  await copy('Ben', [0]);
  await expect(page.getByText(/Silver goes to Ada in a tie with Ben: .* later in turn order/)).toBeVisible();
  await button(page, 'On to round 3').click();

  await demand();
  await copy('Ada', [0]);
  await copy('Ben', [0, 0]);
  await button(page, 'See the result').click();
  await expect(heading(page, 'Ada wins!')).toBeVisible();
  await expect(page.getByRole('row').getByRole('cell', { name: /^\d+$/ })).toHaveText(['8', '2']);

  await button(page, 'Round 2').click();
  await copy('Ben', [1]);
  await button(page, 'Result').click();
  await expect(page.getByRole('row').getByRole('cell', { name: /^\d+$/ })).toHaveText(['6', '4']);

  await button(page, 'New game').click();
  await confirm(page, 'New game');
  await expect(page.getByLabel('Player 2')).toHaveValue('Ben');
});
