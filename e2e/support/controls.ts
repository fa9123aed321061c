/** The controls that every screen has. */
import { readFileSync } from 'node:fs';

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
export const heading = (page, name) => page.getByRole('heading', { name });
export const notice = (page, text) => page.getByRole('alert').filter({ hasText: text }).last();

/** Presses a button in the table's menu. */
export async function fromMenu(page, name) {
  await button(page, 'Table menu').click();
  await button(page, name).click();
}

/** Answers a sheet that asks again. */
export async function confirm(page, name) {
  await button(page.getByRole('dialog').last(), name).click();
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}
