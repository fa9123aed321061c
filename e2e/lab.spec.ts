import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/checks.ts';
import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const paravent = (...words) => execFileSync(process.execPath, ['dist/entry/cli.js', ...words], { encoding: 'utf8' });

async function openLab(device, size) {
  const page = await device(size);
  await page.goto('./#/lab');
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'Borderlords' });
  await page.getByRole('checkbox', { name: 'rush-two', exact: true }).check();
  return page;
}

test('a designer compares two values, gets what the command line gets, and plays the variant', async ({
  device,
}, info) => {
  const page = await openLab(device, 'narrow');
  await page.getByRole('checkbox', { name: 'easy' }).uncheck();
  await page.getByRole('checkbox', { name: 'spread', exact: true }).check();
  await page.getByLabel('Option 1').selectOption('rewards');
  await button(page, 'Run').click();

  const report = page.getByRole('region', { name: 'Report' });
  await expect(report).toBeFocused();
  await expect(report.getByText(/^300 games of rush-two and spread\. Against A, \d+ of \d+ differences/)).toBeVisible();
  await report.getByText('Figures and intervals').first().click();
  await expect(report.getByRole('cell', { name: /^within noise/ }).first()).toBeVisible();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download report.csv').click()]);
  const command = await report.locator('pre').textContent();
  paravent(...command.replaceAll("'", '').split(' ').slice(1), '--out', info.outputDir);
  expect(readFileSync(await download.path(), 'utf8')).toBe(readFileSync(join(info.outputDir, 'report.csv'), 'utf8'));

  await page.getByRole('link', { name: 'Play this variant: 4 players, rewards=ranked' }).click();
  await expect(page.getByRole('list', { name: 'Options' })).toContainText('Each tribe rewards: Ranked places');
  await page.goBack();
  await expect(report).toBeVisible();
});

test('a mistake is shown at its field, a reload keeps the form, and a long run shows progress and can be cancelled', async ({
  device,
}) => {
  const page = await openLab(device, 'laptop');
  await page.getByLabel(/^Values of/).fill('2, lots');
  await button(page, 'Run').click();
  await expect(page.getByLabel(/^Values of/)).toBeFocused();
  await expect(page.getByLabel(/^Values of/)).toHaveAccessibleDescription(
    `"lots" won't do. Give a whole number from 1 to 99.`,
  );
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel(/^Values of/)).toHaveValue('2, lots');

  await page.getByLabel(/^Values of/).fill('2..5');
  await page.getByLabel('Games for each variant').selectOption({ label: '10,000' });
  await button(page, 'Run').click();
  await expect(page.getByRole('progressbar', { name: /Playing… [1-9]/ })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Run')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole('region', { name: 'Report' })).toBeHidden();
});

test("scores from paper are set beside the bots', and a variant goes on to the printer", async ({ device }) => {
  const page = await openLab(device, 'phone');
  await page.getByLabel('Games for each variant').selectOption({ label: '30' });
  const scores = page.getByLabel(/^Final scores/);
  await scores.fill('Ada 3, Ben 1, Cy 1\nAda 2, Ben');
  await button(page, 'Run').click();
  await expect(scores).toBeFocused();
  await expect(scores).toHaveAccessibleDescription(/^line 2: "Ben" has no score/);

  await scores.fill('Ada 3, Ben 1, Cy 1\nAda 2, Ben 2*, Cy 1');
  await button(page, 'Run').click();
  await expect(page.getByText(/^2 games\. Against C, /)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Print it: On paper: 3 players' }).click();
  await expect(button(page, 'Download the PDF')).toHaveCount(1);
  await expect(page.getByLabel('Players')).toHaveValue('3');
});

test('records from playtests get a report', async ({ device }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  paravent('simulate', 'borderlords', '--bots', 'spread,random', '--games', '5', '--records', outputDir);
  const page = await openLab(device, 'phone');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Measure playtest records').click(),
  ]);
  await chooser.setFiles(readdirSync(outputDir).map((name) => join(outputDir, name)));
  await expect(page.getByText('5 games.')).toBeVisible();
  await expectAccessible(page);
});
