/** A teacher's steps. */
import { expect } from '@playwright/test';
import { PETS } from '../../src/games/borrowed-blueprint/testing/packs.ts';
import { button, downloaded, link } from './controls.ts';
import { newToken } from './server.ts';

export async function newPack(page) {
  await page.goto('./#/teach');
  await button(page, /New pack/).click();
  await expect(page.getByLabel('Name of the pack')).toBeVisible();
}

/** Leaves the editor, and answers what the pack's file holds. */
export async function savedPack(page) {
  await link(page, 'Done').first().click();
  return JSON.parse(await downloaded(page, button(page, 'Save as a file')));
}

/** On the teachers' first page. */
export async function openPack(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles({
    name: 'pack.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(content)),
  });
}

/** Keeps the class 5B. `look` runs while it is only a preview. */
export async function addClass(page, list, look = async () => {}) {
  await link(page, 'Add a class').click();
  await page.getByLabel('Name of the class').fill('5B');
  await page.getByLabel('Paste or type the names').fill(list);
  await look();
  await button(page, 'Keep this class').click();
}

/** The id of the table that the page comes to. */
export async function tableAt(page) {
  await page.waitForURL(/#\/table\//);
  return page.url().split('/').at(-1);
}

/** Plays the page's homework to its end through the API, by being ready whenever it is awaited. */
export async function doHomework(page, server, id) {
  const { token } = await page.evaluate(() => JSON.parse(localStorage['paravent.visits'])[0]);
  const step = async () => {
    const { result, waitingFor, seat, phase } = await server.api('GET', `tables/${id}`, token);
    const body = { id: newToken(), phase, move: { type: 'ready' } };
    // The bot may end the phase first.
    if (waitingFor.includes(seat)) await server.api('POST', `tables/${id}/moves`, token, body).catch(() => {});
    return result;
  };
  await expect.poll(step, { intervals: [50], timeout: 30_000 }).not.toBeNull();
}

/** With a bot that is soon done, whatever it is told. Answers the table's id. */
export async function setQuickHomework(server, register, owner = newToken()) {
  const homework = { closesAt: Date.now() + 3_600_000, level: 'random' };
  const opening = { game: PETS.game, pack: PETS, options: { rounds: 1 }, register, homework };
  return (await server.api('POST', 'tables', owner, opening)).id;
}
