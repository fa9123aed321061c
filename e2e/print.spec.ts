import { readFileSync } from 'node:fs';
import { readPdf, titled } from '../src/print/testing/read.ts';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/fixtures.ts';

test('a teacher downloads a kit for the class, drawn in the browser on plain HTTP', async ({ device }) => {
  const page = await device('narrow');
  const asked = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Print a kit' })).toBeVisible();
  expect(asked.filter((path) => /kits|pdf|\.woff$/i.test(path))).toEqual([]);

  await page.getByRole('link', { name: 'Print a kit' }).click();
  const kit = page.getByRole('region', { name: 'Borrowed Blueprint' });
  await page.getByLabel('Paper').selectOption('US Letter');
  await page.getByLabel('Large print').check();
  await kit.getByText('More options').click();
  await kit.getByLabel('Fresh cards', { exact: true }).fill('6');
  await expectAccessible(page);

  await kit.getByLabel('Teams').fill('30');
  await kit.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByText('Teams can\'t be "30". Give a whole number from 1 to 20.')).toBeVisible();

  await kit.getByLabel('Teams').fill('3');
  asked.length = 0;
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    kit.getByRole('button', { name: 'Download' }).click(),
  ]);
  const pages = await readPdf(readFileSync(await download.path()));
  expect(download.suggestedFilename()).toBe('borrowed-blueprint-letter-large.pdf');
  expect([pages[0].width, titled(pages, 'Cards').length]).toEqual([expect.closeTo(215.9), 9]);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  // Only files, so a static host will do.
  expect(asked.filter((path) => !path.startsWith('/assets/'))).toEqual([]);
  expect(asked.filter((path) => /pdf/.test(path))).toHaveLength(1);
});
