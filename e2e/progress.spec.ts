import { seeded } from '../src/base/random.ts';
import { USUAL_BUDGET } from '../src/engine/bot.ts';
import { borderlords } from '../src/games/borderlords/index.ts';
import { expectAccessible } from './support/checks.ts';
import { button, downloaded, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { won } from './support/games/borderlords.ts';
import { readShelf, stockShelves } from './support/shelves.ts';

const panel = (page) => page.getByRole('region', { name: 'Borderlords' });

test('the ladder starts a game against the next bot, by its name', async ({ device }) => {
  const page = await device('narrow');
  const games = [won('a', 'novice', 'easy', { mistakes: [] }), won('b', 'keen', 'easy', { isPractice: true })];
  await stockShelves(page, { games: games.map(({ saved }) => saved) });
  await page.goto('./#/today');
  await link(page, /^Progress/).click();
  await expect(button(page, 'Play Bumbletuft. You have won 1 of 1.')).toBeVisible();
  await expect(button(page, 'Play Quillfang. Not played yet.')).toBeVisible();
  await expect(panel(page).getByText('No costly mistakes in 1 game so far.')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Play Grabbit').dblclick();
  await expect(button(page, 'Table menu')).toBeVisible();
  await expect(page.getByText('Grabbit').first()).toBeAttached();
  expect(await readShelf(page, 'tables')).toHaveLength(1);
});

test('a costly mistake is counted, comes back, retires, and stays retired on another device', async ({ device }) => {
  const [page, other] = [await device('phone'), await device('laptop')];
  const { saved, states } = won('a', 'novice', 'random');
  await stockShelves(page, { games: [saved] });
  await page.goto('./#/progress');
  const again = panel(page).getByRole('link', { name: /^Try your/ });
  await expect(again).toBeVisible({ timeout: 90_000 });
  await expect(panel(page).getByRole('heading', { name: 'What you most often miss' })).toBeVisible();

  const [reviewed] = await readShelf(page, 'games');
  const costly = reviewed.mistakes.filter(({ cost }) => cost >= 0.05);
  await expect(page.getByRole('img', { name: `oldest first: ${costly.length}.` })).toBeVisible();
  const { event } = costly.find((mistake) => saved.record.events[mistake.event - 1].type === 'place');
  const played = saved.record.events[event - 1];
  const { best } = borderlords.coach.appraise(
    borderlords.view(states[event - 1], 0),
    played,
    USUAL_BUDGET,
    seeded('review', event),
  );
  async function place({ meeples }) {
    for (const [resource, count] of Object.entries(meeples))
      for (let sent = 0; sent < count; sent++) await button(page, RegExp(`^Place on ${resource}`)).click();
    await button(page, 'Lock in').click();
  }

  await page.goto(`./#/progress/practice/a/${event}`);
  await place(played);
  await expect(page.getByText('That is the move that you played.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^The coach/ })).toBeHidden();
  await expectAccessible(page);
  await page.reload();
  await place(best);
  await expect(page.getByText('This one is retired.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^The coach/ })).toBeVisible();

  await page.goto('./#/games');
  const buffer = Buffer.from(await downloaded(page, button(page, /^Export/)));
  await stockShelves(other, { games: [reviewed] });
  await other.goto('./#/games');
  await other
    .locator('input[type=file]')
    .setInputFiles({ name: 'my-games.json', mimeType: 'application/json', buffer });
  const retired = async () => (await readShelf(other, 'games'))[0].mistakes.filter(({ isRetired }) => isRetired);
  await expect.poll(retired).toMatchObject([{ event }]);
});
