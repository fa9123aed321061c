import { games } from '../../src/entry/games.ts';
import { button, heading, link } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { tourBlueprints, tourBorderlords, tourBorrowedBlueprint } from '../support/games/tours.ts';
import { gather } from '../support/group.ts';
import { skipFinale } from '../support/table.ts';
import { look, NAMES } from './look.ts';

for (const [game, options] of [
  ['blueprints', { rounds: 1 }],
  ['borderlords', { rounds: 1, seconds: null }],
]) {
  test(`${game}: a hint, the review and My games`, async ({ device, server }) => {
    const page = await device('narrow');
    const group = await gather(server, game, NAMES.slice(0, 2), { options });
    const name = await group.awaited();
    await group.act(name, { type: 'seen', phase: (await group.see()).phase });
    await group.bring(page, name);
    await button(page, 'Hint').click();
    await expect(button(page, 'Show me')).toBeVisible();
    await look('hint', page);
    await page.keyboard.press('Escape');

    await group.playOut();
    await skipFinale(page);
    await link(page, 'Review').click();
    await expect(page.getByRole('img', { name: /chance of winning/ })).toBeVisible({ timeout: 120_000 });
    await look('review', page);
    await page.goto('./#/games');
    await expect(button(page, 'Export all')).toBeVisible();
    await look('My games', page);
  });
}

test('the lessons, and handing a device round', async ({ device }) => {
  const page = await device('narrow');
  for (const { id, title } of games) {
    await page.goto(`./#/learn/${id}`);
    await expect(page).toHaveTitle(RegExp(title));
    if (id === 'borrowed-blueprint') await expect(page.getByPlaceholder('Ask a question')).toBeVisible();
    await look(`the lesson of ${title}`, page);
  }
  await page.goto('./#/pass/blueprints');
  await button(page, 'Start').click();
  await expect(heading(page, /^Hand the device/)).toBeVisible();
  await look('the cover', page);
});

for (const [title, tour] of [
  ['Blueprints', tourBlueprints],
  ['Borderlords', tourBorderlords],
  ['Borrowed Blueprint', tourBorrowedBlueprint],
]) {
  test(`${title}: its own screens`, async ({ device, server }) => {
    await tour({ server, look, names: NAMES, talk: 'typed', page: await device('narrow'), tv: await device('tv') });
  });
}

test('Borrowed Blueprint: pairs, and a word bank', async ({ device, server }) => {
  const options = { names: { A: 'Abacus' }, phrases: ['Quill'], buildSeconds: null };
  const group = await gather(server, 'borrowed-blueprint', NAMES, { options, isStarted: false });
  const page = await group.bring(await device('narrow'), 'Ada');
  await button(page, 'Move Ada').click();
  await button(page, 'Their team types').click();
  await look('typist', page);
  await group.act('Ada', { type: 'start' });
  await group.goOnUntil(({ view }) => view?.stage === 'build');
  await button(page, 'Quill').click();
  await look('word-bank', page);
});
