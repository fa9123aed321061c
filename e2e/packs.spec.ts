/** The pack editor, on the smallest phone. */
import { bytesOf, exifSegment, PLACE } from '../src/engine/pictures/testing/samples.ts';
import { expectAccessible } from './support/checks.ts';
import { button, downloaded, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { newToken } from './support/server.ts';

async function newPack(page) {
  await page.goto('./#/teach');
  await button(page, /New pack/).click();
  await expect(page.getByLabel('Name of the pack')).toBeVisible();
}

async function savedFile(page) {
  await link(page, 'Done').first().click();
  return JSON.parse(await downloaded(page, button(page, 'Save as a file')));
}

/** As a phone that is held upright keeps it: on its side, with a note to turn it. Upright, it is red above and blue below. */
async function portraitPhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
    const context = canvas.getContext('2d');
    for (const [half, fillStyle] of ['red', 'blue'].entries()) {
      Object.assign(context, { fillStyle }).fillRect(half * 1000, 0, 1000, 1500);
    }
    return canvas.toDataURL('image/jpeg');
  });
  const plain = bytesOf(address);
  return Buffer.concat([plain.subarray(0, 2), exifSegment(6), plain.subarray(2)]);
}

/** A picture's size, and the colours at its top right and its bottom left. */
function lookAt(page, address) {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    const colourAt = (x, y) => (context.getImageData(x, y, 1, 1).data[0] > 128 ? 'red' : 'blue');
    return { width, height, top: colourAt(width - 5, 5), bottom: colourAt(5, height - 5) };
  }, address);
}

test('a portrait photo is kept upright, small and without its location', async ({ device, server }) => {
  const page = await device('narrow');
  await newPack(page);
  await button(page, 'Picture of piece A').click();
  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Use a photo').click()]);
    await chooser.setFiles({ name, mimeType: 'image/jpeg', buffer });
  };
  await choose('notes.jpg', Buffer.from('Not a picture'));
  await expect(notice(page, `can't read "notes.jpg"`)).toBeVisible();
  await choose('portrait.jpg', await portraitPhoto(page));
  await expect(page.getByRole('dialog')).toBeHidden();

  const pack = await savedFile(page);
  const [{ picture }] = pack.pieces;
  expect(await lookAt(page, picture)).toEqual({ width: 240, height: 320, top: 'red', bottom: 'blue' });
  expect(bytesOf(picture).toString('latin1')).not.toMatch(RegExp(`Exif|${PLACE}`));
  const { id } = await server.api('POST', 'tables', newToken(), { game: pack.game, pack });
  expect(await server.api('GET', `tables/${id}/art`)).toEqual({ A: picture });
});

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

  expect(await savedFile(page)).toMatchObject({
    columns: 3,
    pieces: [{ name: 'le hérisson', picture: expect.stringMatching(/^data:image\/png/) }, {}, {}],
    cards: [{ cells: { A: 'C4', B: 'B3', C: 'A2' } }],
    phrases: ['next to', 'between'],
  });
});
