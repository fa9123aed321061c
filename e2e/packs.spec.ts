/** The pack editor, on the smallest phone. */
import { expectAccessible } from './support/checks.ts';
import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { newPack, savedPack } from './support/teaching.ts';

test('a pack is made from words, with a card laid out by dragging, taps and keys', async ({ device }) => {
  const page = await device('narrow');
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await newPack(page);
  expect(fetched.filter((url) => url.includes('icons-index'))).toEqual([]);
  await page.getByLabel('Name of piece B').fill('le hérisson');
  await button(page, 'hedgehog').click();
  await expect(button(page, 'hedgehog')).toBeHidden();
  await button(page, 'Remove piece A').click();
  await expect(button(page, 'Undo')).toBeVisible();

  await button(page, 'Lay out a card').click();
  await page.goBack();
  await page.goForward();
  await button(page, 'Lay out a card').click();
  const sheet = page.getByRole('dialog');
  const cell = (name) => sheet.locator(`[data-drop=${name}]`);
  const slot = (index) => sheet.locator('button[aria-pressed]').nth(index);
  // Each piece lies over its button.
  await slot(0).dragTo(cell('D4'), { force: true });
  await slot(1).tap({ force: true });
  await cell('C3').tap();
  await button(sheet, 'Done').click();
  await expectAccessible(page);
  await button(page, /Card 1.*1 piece to place/).click();
  await cell('B2').press('c');
  await button(sheet, 'Done').click();
  await button(page.getByRole('group', { name: 'Squares across' }), '3').click();
  await expect(page.getByText('Pieces were moved on 1 card')).toBeVisible();
  await page.getByRole('textbox', { name: 'Phrases to practise' }).fill('next to, between');

  expect(await savedPack(page)).toMatchObject({
    columns: 3,
    pieces: [{ name: 'le hérisson', picture: expect.stringMatching(/^data:image\/png/) }, {}, {}],
    cards: [{ cells: { A: 'C4', B: 'B3', C: 'A2' } }],
    phrases: ['next to', 'between'],
  });
});
