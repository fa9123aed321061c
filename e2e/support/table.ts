/** The steps that every game's table shares, and what the server knows, to hold screens against. */

import { expect } from '@playwright/test';
import { replay } from '../../src/engine/record.ts';
import { games } from '../../src/entry/games.ts';
import { button, link } from './controls.ts';

export const NAMES = ['Ada', 'Ben', 'Cy', 'Di'];

const OFTEN = { intervals: [50] };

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

/** Answers a function that asks for the table as this page's seat sees it. */
export async function seerFor(server, table, page) {
  const token = await tokenOf(page, table);
  return () => server.api('GET', `tables/${table.id}`, token);
}

export async function phaseEnds(see, phase) {
  await expect.poll(async () => (await see()).phase, OFTEN).not.toBe(phase);
}

export const expectDraft = (group, name) => expect.poll(async () => (await group.see(name)).draft);

/**
 * Goes on from a reveal, at a table with no clock, to the screen that has this control. A page that came after the
 * reveal's few seconds is there already. WebKit's controls pass too, so it asks nothing but whether they are visible.
 */
export async function passReveal(control, press = (target) => target.click()) {
  const onward = button(control.page(), 'Continue');
  await expect.poll(async () => (await onward.isVisible()) || control.isVisible(), OFTEN).toBe(true);
  if (await onward.isVisible()) await press(onward);
  await expect.poll(() => control.isVisible(), OFTEN).toBe(true);
}

/** A finale ends by itself too, so its button is pressed only if it is still there. */
export async function skipFinale(page) {
  await expect(button(page, 'Skip').or(link(page, 'Replay'))).toBeVisible();
  await button(page, 'Skip').evaluateAll(([skip]) => skip?.click());
  await expect(link(page, 'Replay')).toBeVisible();
}

/** Winds on a page's clock, which the test has installed, until the thing shows. Each turn passes one beat at most. */
export async function hurryTo(thing) {
  await expect.poll(async () => (await thing.isVisible()) || thing.page().clock.fastForward(3000), OFTEN).toBe(true);
}

export async function goOffline(page) {
  await page.context().setOffline(true);
  await expect(page.getByRole('alert').filter({ hasText: 'Connection lost' })).toBeVisible();
}

/** Waits for the game to end, and answers its events and the result that they replay to. */
export async function replayed(server, { id }) {
  await expect.poll(async () => (await server.api('GET', `tables/${id}`)).status).toBe('over');
  const { game, record, states } = replay(games, await server.api('GET', `tables/${id}/record`));
  return { events: record.events, ...game.result(states.at(-1)) };
}
