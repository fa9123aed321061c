import { expect } from '@playwright/test';

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

export async function sit(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Take a seat').click();
  await expect(button(page, `Manage ${name}`)).toBeVisible();
}

/** Opens a table as its host, and takes a seat if given a name. Answers the table's id and code. */
export async function host(page, game, { name, options } = {}) {
  await page.goto(`./#/new/${game}${options ? `?options=${encodeURIComponent(JSON.stringify(options))}` : ''}`);
  const code = await page.getByRole('img', { name: /^Table code/ }).textContent();
  if (name) await sit(page, name);
  return { code, id: page.url().split('/').at(-1) };
}

export async function join(page, { code }, name) {
  await page.goto(`./#/join/${code}`);
  await sit(page, name);
}

export async function watch(page, { code }) {
  await page.goto(`./#/watch/${code}`);
  await expect(page).toHaveURL(/#\/tv\//);
}

export async function addBot(page, level) {
  const seats = button(page, /^Manage /);
  const before = await seats.count();
  await page.getByRole('combobox', { name: 'Bot level' }).selectOption(level);
  await button(page, 'Add a bot').click();
  await expect(seats).toHaveCount(before + 1);
}

export async function start(page) {
  await button(page, 'Start').click();
  await expect(button(page, 'Table menu')).toBeVisible();
}

/** Seats a phone for each name, the first as host, and starts. */
export async function startWith(device, game, names, options) {
  const pages = [];
  for (const _ of names) pages.push(await device('phone'));
  const table = await host(pages[0], game, { name: names[0], options });
  for (const [seat, page] of pages.entries()) if (seat > 0) await join(page, table, names[seat]);
  await start(pages[0]);
  return { table, pages };
}

/** The token that a page holds for a table, to act for it through the API. */
export function tokenOf(page, { id }) {
  return page.evaluate(
    (table) => JSON.parse(localStorage['paravent.visits']).find((visit) => visit.id === table).token,
    id,
  );
}
