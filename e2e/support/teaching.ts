/** A teacher's steps. */
import { button, link } from './controls.ts';

export const PETS = {
  format: 1,
  game: 'borrowed-blueprint',
  name: 'Pets',
  columns: 3,
  rows: 3,
  pieces: [{ name: 'cat' }, { name: 'dog' }, { name: 'fish' }],
};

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
