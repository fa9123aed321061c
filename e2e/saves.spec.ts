/** The fixtures are what earlier builds kept in a browser. Every later one must open them, so they never change. */

import { readFileSync } from 'node:fs';
import { button, downloaded, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { pool } from './support/games/blueprints.ts';
import { plot } from './support/games/borderlords.ts';
import { readShelf, stockShelves } from './support/shelves.ts';

const read = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const savesIn = (format) => read(`saves-format-${format}`);

/** What each showed in the build that saved it. A draw is no win. */
const SHOWN = [
  {
    format: 1,
    building: /^Back left: stone 1; the card asks for 3/,
    gold: /6 cubes, 2 meeples of yours/,
    card: /^The card.*D: top-left corner.*F: bottom-right corner/,
    level: 'Easy',
    outcome: /^Borderlords Drawn/,
    scores: 'Ada,2,no\r\nAbacus (easy bot),2,no',
  },
  {
    format: 2,
    building: /^Back middle: glass 4; the card asks for 2/,
    gold: /4 cubes, 2 meeples of yours/,
    card: /^The card.*B: top-right corner.*F: bottom-right corner/,
    level: 'Medium',
    outcome: /^Borderlords Lost/,
    scores: 'Player 1,2,no\r\nAbacus (medium bot),9,yes\r\nQuill (medium bot),9,yes',
  },
];

for (const { format, building, gold, card, level, outcome, scores } of SHOWN) {
  const saves = savesIn(format);

  test(`half-played games saved in format ${format} go on from where they were`, async ({ device }) => {
    const page = await device();
    await stockShelves(page, saves);
    async function resume(title) {
      await page.goto('./');
      await link(page, new RegExp(`^Resume: ${title}`)).click();
    }

    await resume('Blueprints');
    await expect(button(page, building)).toBeAttached();
    await pool(page).getByRole('button', { disabled: false }).first().click();
    await button(page, 'Discard').click();
    await expect(page.getByText('Your turn: take a die')).toBeVisible();

    const saved = (await readShelf(page, 'tables')).find(({ game }) => game === 'blueprints');
    const before = saves.tables.find(({ id }) => id === saved.id).steps;
    expect([saved.format, saved.steps.slice(0, before.length)]).toEqual([2, before]);

    await resume('Borderlords');
    await button(page, /^I’m Player 1/).click();
    await expect(plot(page, 'gold')).toHaveAccessibleName(gold);

    await resume('Borrowed Blueprint');
    await expect(page.getByRole('img', { name: card })).toBeVisible();
  });

  test(`a finished game saved in format ${format} replays to the same scores`, async ({ device }) => {
    const page = await device();
    await stockShelves(page, saves);
    await page.goto('./#/games');
    await expect(page.getByRole('cell')).toHaveText(['Borderlords', level, '0', '1']);
    await link(page, outcome).click();
    const csv = await downloaded(page, button(page, 'Results as CSV'));
    expect(csv).toBe(`\uFEFFPlayer,Score,Won\r\n${scores}\r\n`);
  });
}

/** With all that the fixture's device kept, and a companion's sheet on which the first team has four points. */
async function deviceAsIn(device, format) {
  const { shelves, values } = read(`device-format-${format}`);
  const page = await device();
  await stockShelves(page, shelves, values);
  await page.goto('./#/tool/borrowed-blueprint/companion');
  await expect(page.getByRole('row', { name: /4 0 0 0 0 0 4$/ })).toBeVisible();
  return page;
}

test('a device of format 1 has its name, its tables, its bots and its results in every game', async ({ device }) => {
  const page = await deviceAsIn(device, 1);
  await page.goto('./#/games');
  for (const outcome of [/^Blueprints Lost/, /^Borderlords Lost/, /^Borrowed Blueprint 0 points/]) {
    await link(page, outcome).last().click();
    await expect(page.getByRole('slider')).toBeVisible();
    await page.goBack();
  }
  for (const title of ['Blueprints', 'Borderlords', 'Borrowed Blueprint']) {
    await page.goto('./');
    await link(page, new RegExp(`^Resume: ${title}`)).click();
    await button(page, 'Table menu').click();
    await expect(button(page, /^Manage /)).toHaveCount(4);
  }
  await page.goto('./#/new/blueprints');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Zoë');
  const [{ token }] = JSON.parse(read('device-format-1').values['paravent.visits']);
  expect(await page.evaluate(() => localStorage['paravent.visits'])).toContain(token);
});

test('a device of format 2 shows what is on each of its shelves', async ({ device }) => {
  const page = await deviceAsIn(device, 2);
  await page.goto('./#/progress');
  await link(page, /^Try your/).click();
  await expect(button(page, /^(Lock in|Pay|Send)/).first()).toBeVisible();

  await page.goto('./#/teach');
  await link(page, /^Au jardin/)
    .first()
    .click();
  await expect(link(page, 'Set as homework')).toBeVisible();
  await page.goBack();
  await link(page, 'Edit 5B').click();
  await expect(page.getByLabel('Given name 1')).toHaveValue('Éloïse');

  await page.goto('./#/today/2026-03-02/borrowed-blueprint');
  await expect(page.getByRole('row', { name: /^Score/ }).getByRole('cell')).toHaveText(['0', '68']);
  await page.goto('./#/puzzles');
  await expect(link(page, 'The last die: Easy, 0 solved')).toHaveAttribute('href', /easy\/2$/);
  await page.goto('./#/today');
  await link(page, /^Score pad/).click();
  await expect(link(page, /^Ada/)).toHaveAccessibleName(/3 points/);
});

test('saves from a newer version are refused, and left untouched', async ({ device }) => {
  const newer = [{ format: 3, id: 'newer', at: 0, shape: 'unknown' }];
  const page = await device();
  await stockShelves(page, { tables: newer, games: newer });
  for (const route of ['local/newer', 'replay/saved/newer']) {
    await page.goto(`./#/${route}`);
    await expect(heading(page, 'saved by a newer Paravent')).toBeVisible();
    await page.goto('./#/games');
    await expect(heading(page, 'No games yet')).toBeVisible();
  }
  await page.goto('./#/solo/blueprints');
  await expect(button(page, 'Start')).toBeVisible();
  for (const shelf of ['tables', 'games']) expect(await readShelf(page, shelf)).toContainEqual(newer[0]);
});

test('My games is carried to another device as a file, which adds to what is there and overwrites nothing', async ({
  device,
}) => {
  const [first] = savesIn(1).games;
  const [old, fresh] = [await device(), await device()];
  await stockShelves(old, { games: [first, { ...first, id: 'second' }] });
  await old.goto('./#/games');
  const file = await downloaded(old, button(old, 'Export all'));

  await fresh.addInitScript(() => {
    const persist = async () => Object.assign(window, { hasAskedToLast: true });
    Object.defineProperty(navigator, 'storage', { value: { persist } });
  });
  const own = { ...first, seat: 1 };
  await stockShelves(fresh, { games: [own] });
  await fresh.goto('./#/games');
  await heading(fresh, 'My games').waitFor();
  await fresh.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(file) });
  await expect(notice(fresh, 'Added 1 game. This device already had 1.')).toBeVisible();
  await expect(link(fresh, /^Borderlords/)).toHaveCount(2);
  const kept = await readShelf(fresh, 'games');
  expect(kept).toContainEqual(own);
  expect(kept.find(({ id }) => id === 'second')).toMatchObject({ ...first, id: 'second', format: 2 });
  expect(await fresh.evaluate(() => window.hasAskedToLast)).toBe(true);
});
