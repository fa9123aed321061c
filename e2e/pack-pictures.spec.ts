/** A pack away from the editor: its pictures at a table and in replays, its printed kit and its companion. */
import { readFileSync } from 'node:fs';
import { PETS } from '../src/games/borrowed-blueprint/testing/packs.ts';
import { readPdf, titled } from '../src/print/testing/read.ts';
import { expectAccessible } from './support/checks.ts';
import { button, confirm, downloaded, fromMenu, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { readShelf, stockShelves } from './support/shelves.ts';

const SETUP = { pack: PETS, options: { rounds: 1, readSeconds: null } };

const cat = (page) => page.locator(`image[href="${PETS.pieces[0].picture}"]`).first();

test('pictures reach a device once, though the first try fails, and go with their table', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], SETUP);
  const page = await device();
  let tries = 0;
  await page.route('**/art', (route) => (++tries === 1 ? route.abort() : route.continue()));
  await group.bring(page, 'Ada');
  await expect(cat(page)).toBeVisible();
  await page.reload();
  await expect(cat(page)).toBeVisible();
  expect(tries).toBe(2);

  await fromMenu(page, 'Delete the table');
  await confirm(page, 'Delete the table');
  await expect.poll(async () => JSON.stringify(await readShelf(page, 'art'))).not.toContain('data:image');
});

test('a replay has pictures from its table or its file, and names alone from a link', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], SETUP);
  await group.goOnUntil();
  const page = await device();
  await page.goto(`./#/replay/table/${group.id}/1`);
  await expect(cat(page)).toBeVisible();
  const buffer = Buffer.from(await downloaded(page, button(page, 'Download')));
  await button(page, 'Copy link').click();
  const shared = await page.getByRole('textbox', { name: 'Copy this link' }).inputValue();

  const friend = await device();
  await friend.route('**/api/**', (route) => route.abort());
  await friend.goto(shared);
  await expect(friend.getByText('cat', { exact: true }).first()).toBeVisible();
  await expect(cat(friend)).toHaveCount(0);
  await friend.goto('./#/games');
  await friend.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect(cat(friend)).toBeVisible();
  await friend.goto(shared);
  await friend.reload();
  await expect(cat(friend)).toBeVisible();
});

test('a pack on the shelf is printed in the browser, and has a companion', async ({ device }) => {
  const page = await device('narrow');
  await stockShelves(page, { packs: [{ format: 2, id: 'pets', at: 1, pack: { ...PETS, phrases: ['δίπλα'] } }] });
  await page.goto('./#/print?pack=pets');
  await expect(page.getByLabel('Teams')).toBeVisible();
  await expect(page.getByText(/Seed|classic twelve/)).toHaveCount(0);
  await page.getByText('More options').click();
  await page.getByLabel('Rounds').fill('2');
  await expect(page.getByLabel('Columns')).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the PDF').click()]);
  const pages = await readPdf(readFileSync(await download.path()));
  expect([titled(pages, 'Pieces')[0].images, pages.at(-1).text]).toEqual([6, expect.stringContaining('Nap time')]);
  await expect(notice(page, 'can’t print "δίπλα"')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Paper companion').click();
  await expect(cat(page)).toBeAttached();
  await page.goto('./#/print?pack=lost');
  await expect(heading(page, 'That pack is not on this device')).toBeVisible();
});
