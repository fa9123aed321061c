import { expect } from '@playwright/test';
import { inWords } from '../../../src/base/catalogue/index.ts';
import { CLASSIC } from '../../../src/games/borrowed-blueprint/cards/grid.ts';
import { placesFor } from '../../../src/games/borrowed-blueprint/language/speech/phrasing.ts';
import { CLASSIC_SETTING } from '../../../src/games/borrowed-blueprint/testing/builder.ts';
import { placeName } from '../../../src/games/borrowed-blueprint/ui/board/places.ts';
import { button } from '../controls.ts';
import { tabTo, takeIn } from '../hands.ts';

export const bench = (page) => page.getByRole('group', { name: /^Your grid/ });
export const slot = (page, piece) => button(page, new RegExp(`^Piece ${piece}\\b`));
export const square = (page, cell, size = CLASSIC) =>
  button(bench(page), new RegExp(`^${inWords(placeName(cell, size))}:`, 'i'));
export const cardOn = (page) => page.getByRole('img', { name: /^The card\./ });
export const gridOn = (page) => page.getByRole('img', { name: /^The grid\./ });
export const messageBox = (page) => page.getByRole('textbox', { name: 'Message to your team' });
export const talk = (page) => page.getByRole('region', { name: 'Your team’s talk' });
export const job = (page, name) => page.getByRole('heading', { name: `You ${name}` });

/** The card as its director hears it read out. */
export async function readCard(page) {
  const label = await cardOn(page).getAttribute('aria-label');
  const cellOf = (piece) =>
    CLASSIC.cells.find((cell) => label.includes(`${piece}: ${inWords(placeName(cell, CLASSIC))}.`));
  return Object.fromEntries(CLASSIC.pieces.map((piece) => [piece, cellOf(piece)]));
}

/** A piece lies over its button, so these taps go to whatever is on top. */
export async function putByTouch(page, piece, cell, size) {
  await takeIn(slot(page, piece));
  await slot(page, piece).tap({ force: true });
  await square(page, cell, size).tap({ force: true });
}

export async function putByKeys(page, piece, cell) {
  // The tab stop follows the arrows a moment late, so it is looked for only from outside the grid.
  const isInGrid = await bench(page).locator('[data-drop]:focus').isVisible();
  if (!isInGrid) await tabTo(bench(page).locator('[tabindex="0"]'));
  const from = await page.locator(':focus').getAttribute('data-drop');
  const [across, down] = [0, 1].map((axis) => cell.charCodeAt(axis) - from.charCodeAt(axis));
  const arrows = [
    ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight'),
    ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
  ];
  for (const key of [...arrows, piece.toLowerCase()]) await page.keyboard.press(key);
}

export async function say(page, text) {
  await expect(button(page, /^Send/)).toBeEnabled();
  await messageBox(page).fill(text);
  await messageBox(page).press('Enter');
}

/** A legal clue that needs no other piece. */
export function clueFor(piece, cell) {
  return `${piece} goes ${placesFor(cell, [], 'plain', CLASSIC_SETTING)[0]}`;
}
