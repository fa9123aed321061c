import { expect } from '@playwright/test';
import { button } from '../controls.ts';
import { byTouch } from '../hands.ts';

const SPACES = [
  ['Back left', 'Back middle', 'Back right'],
  ['Front left', 'Front middle', 'Front right'],
];

export const pool = (page) => page.getByRole('group', { name: 'Pool' });
export const die = (page, { material, value }) => button(pool(page), new RegExp(`^${material} ${value}`, 'i')).first();
export const space = (page, [row, column]) => button(page, new RegExp(`^${SPACES[row][column]}:`));
export const confirmButton = (page) => button(page, /^(Build|Set aside|Discard)$/);
export const turnPrompt = (page) => page.getByText(/^(Your turn: take a die|No die fits|Now discard)/);

/** Picks the move's die and its space, and leaves it to be confirmed. */
export async function preview(page, move, press = byTouch) {
  await expect(turnPrompt(page)).toBeVisible();
  await press(die(page, move));
  if (move.space) await press(space(page, move.space));
}

export async function play(page, move, press = byTouch) {
  await preview(page, move, press);
  await press(confirmButton(page));
}

/** With an empty card: builds with the first die in the pool. */
export async function buildDie(page) {
  await expect(page).toHaveTitle(/^Your turn/);
  await pool(page).getByRole('button').first().click();
  await button(page, /Scores \d+ point/)
    .first()
    .click();
  await button(page, 'Build').click();
}
