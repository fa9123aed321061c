import { readFileSync } from 'node:fs';
import { LARGEST } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { expectAccessible, expectNoScrolling } from '../support/checks.ts';
import { button, heading } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { cardOn, messageBox, putByTouch, slot, talk } from '../support/games/borrowed-blueprint.ts';
import { gather } from '../support/group.ts';
import { stockShelves } from '../support/shelves.ts';

const GARDEN = JSON.parse(readFileSync('src/entry/fixtures/packs/format-1.json', 'utf8'));
const ANIMALS = ['cat', 'dog', 'fish', 'owl', 'fox', 'bee', 'hen', 'goat'];
const CELLS = { A: 'A1', B: 'F1', C: 'C3', D: 'D3', E: 'B5', F: 'E2', G: 'A6', H: 'F6' };
const FARM = {
  ...GARDEN,
  columns: 6,
  rows: 6,
  pieces: ANIMALS.map((name) => ({ name, picture: GARDEN.pieces[0].picture })),
  cards: [{ name: 'Feeding time', cells: CELLS }],
  phrases: ['next to', 'in the corner'],
};

test('on the narrowest phone, a pair types from the word bank and builds the largest grid by touch', async ({
  device,
  server,
}) => {
  const options = { rounds: 1, typists: [0], readSeconds: null, buildSeconds: null };
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], { pack: FARM, options });
  await group.goOn();
  const page = await group.bring(await device('narrow'), 'Ada');
  await button(page, 'cat').tap();
  await messageBox(page).tap();
  await page.keyboard.type('is');
  await button(page, 'Show the whole word bank').tap();
  await button(page.getByRole('dialog'), 'in the corner').tap();
  await button(page, 'Send').tap();
  await expect(talk(page)).toContainText('cat is in the corner');
  await expect(cardOn(page).locator('image')).toHaveCount(ANIMALS.length + 1);
  await expectNoScrolling(page);
  await expectAccessible(page);

  await group.bring(page, 'Ben');
  for (const [piece, cell] of Object.entries(CELLS)) await putByTouch(page, piece, cell, LARGEST);
  await expect(slot(page, 'H')).toHaveAccessibleName('Piece H (goat): bottom-right corner');
  await expectNoScrolling(page);
  await button(page, 'Done').tap();
  await button(page, 'See the result').tap();
  await group.move('Ada', { type: 'ready' });
  await expect(heading(page, '8 out of 8 together')).toBeVisible();
});

test('the companion plays a pack from the shelf, for as many rounds as are chosen', async ({ device }) => {
  const page = await device('narrow');
  await stockShelves(page, { packs: [{ format: 2, id: 'farm', at: 0, pack: FARM }] });
  await page.goto('./#/tool/borrowed-blueprint/companion?pack=farm');
  await page.getByLabel('Number of rounds').selectOption('12 rounds');
  await button(page.getByRole('group', { name: 'Alone in the right square' }).first(), 'H (goat)').tap();
  await page.reload();
  await expect(heading(page, 'Round 1 of 12')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Scissors 1( 0){11} 1$/ })).toBeVisible();
  await button(page, 'Directors: show the card').tap();
  await expect(page.getByText('Card 1: Feeding time')).toBeVisible();
  await expect(cardOn(page)).toHaveAccessibleName(/H \(goat\): bottom-right corner/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});
