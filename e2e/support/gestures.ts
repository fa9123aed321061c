/** The little of each game's screen that tests of the shell need. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button } from './table.ts';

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

/** A finale ends by itself too, so its button is pressed only if it is still there. */
export async function skipFinale(page) {
  await expect(button(page, 'Skip').or(link(page, 'Replay'))).toBeVisible();
  await button(page, 'Skip').evaluateAll(([skip]) => skip?.click());
  await expect(link(page, 'Replay')).toBeVisible();
}

/** Borderlords with no clock: goes on from a reveal, if the page came in time to see it. */
export async function pastReveal(page) {
  await expect(button(page, /^(Continue|Lock in|I’m .*)$/)).toBeVisible();
  if (await button(page, 'Continue').isVisible()) await button(page, 'Continue').click();
}

export const pile = (page, resource) => button(page, new RegExp(`^Place on ${resource}`));

export async function placeMeeples(page, resource) {
  for (let meeple = 0; meeple < 5; meeple++) await pile(page, resource).click();
  await button(page, 'Lock in').click();
}

export const pool = (page) => page.getByRole('group', { name: 'Pool' });

/** Blueprints, with an empty card: builds with the first die in the pool. */
export async function buildDie(page) {
  await expect(page).toHaveTitle(/^Your turn/);
  await pool(page).getByRole('button').first().click();
  await button(page, /Scores \d+ point/)
    .first()
    .click();
  await button(page, 'Build').click();
}
