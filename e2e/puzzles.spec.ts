import { drawPuzzle } from '../src/engine/puzzles.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { parseDie } from '../src/games/blueprints/puzzles/notation.ts';
import { parseBuilding } from '../src/games/blueprints/rules/building.ts';
import { positionOf } from '../src/games/blueprints/rules/card.ts';
import { button, confirm, downloaded, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { die, pool, space } from './support/games/blueprints.ts';

const first = (kind) => drawPuzzle(blueprints, { kind, grade: 'easy', number: 1 });
const verdict = (page) => page.getByRole('main').getByRole('status');

test('a puzzle is missed, reloaded and solved offline, and its count travels in the export', async ({
  server,
  device,
}) => {
  const { best, points } = first('best-building');
  const building = parseBuilding(best);
  const page = await device('phone', { baseURL: server.trustedUrl });
  await page.goto('./#/today');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  await page.context().setOffline(true);
  await page.reload();
  await link(page, /^Puzzles/).click();
  await link(page, 'Best building: Easy, 0 solved').click();

  const tallest = building.findIndex((stack) => stack.length > 0);
  for (let built = 0; built < 6; built++) await space(page, positionOf(tallest)).click();
  await page.reload();
  await button(page, 'Check').click();
  await expect(verdict(page)).toContainText(`and the best scores ${points}.`);

  await button(page, 'Clear').click();
  for (const [where, stack] of building.entries()) {
    for (const { material, value } of stack) {
      await button(pool(page), new RegExp(`^${material} ${value}$`, 'i'))
        .first()
        .click();
      await space(page, positionOf(where)).click();
    }
  }
  await button(page, 'Check').click();
  await expect(verdict(page)).toHaveText(`Solved! No building beats ${points} points.`);
  await link(page, 'Next puzzle').click();
  await expect(page.getByText('Easy no. 2')).toBeVisible();
  await page.goBack();
  await expect(verdict(page)).toContainText('Solved!');

  await page.goto('./#/games');
  const buffer = Buffer.from(await downloaded(page, button(page, 'Export all')));
  const other = await device();
  await other.goto('./#/games');
  await other.locator('[type=file]').setInputFiles({ name: 'my-games.json', mimeType: 'application/json', buffer });
  await expect(other.getByText('Added 1 puzzle result.').first()).toBeVisible();
  await other.goto('./#/puzzles');
  await expect(link(other, 'Best building: Easy, 1 solved')).toHaveAttribute('href', /easy\/2$/);
});

test('a puzzle whose answer was shown does not count, and a broken address says so', async ({ device }) => {
  const { best } = first('last-die');
  const page = await device();
  await page.goto('./#/puzzles/blueprints/last-die/easy/1');
  await button(page, 'Show answer').click();
  await confirm(page, 'Show answer');
  await expect(page.getByText(/The highest die that fits/)).toBeVisible();
  await button(page, 'Try again').click();
  await die(page, parseDie(best.die)).click();
  await space(page, best.space).click();
  await button(page, 'Check').click();
  await expect(verdict(page)).toContainText('Solved! The award is yours');
  await link(page, 'Back').click();
  await expect(link(page, 'The last die: Easy, 0 solved')).toHaveAttribute('href', /easy\/2$/);

  await page.goto('./#/puzzles/blueprints/last-die/easy/none');
  await expect(heading(page, 'There is no such puzzle.')).toBeVisible();
});

test('on the narrowest phone, no rival meeple stands on a pile’s count', async ({ device }) => {
  const page = await device('phone', { viewport: { width: 320, height: 568 } });
  await page.goto('./#/puzzles/borderlords/best-placement/hard/1');
  const piles = page.getByRole('list', { name: 'The mat' }).getByRole('listitem');
  await expect(piles).toHaveCount(6);
  for (const pile of await piles.all()) {
    const count = await pile.locator('p > b').boundingBox();
    const rivals = await pile.getByRole('img', { name: /rival/ }).boundingBox();
    expect(rivals.y).toBeGreaterThanOrEqual(count.y + count.height - 1);
  }
});
