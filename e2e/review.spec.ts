import { expectAccessible } from './support/checks.ts';
import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { passReveal, skipFinale } from './support/table.ts';

const GAMES = [
  {
    game: 'blueprints',
    size: 'phone',
    options: { rounds: 1 },
    advice: /^Put the \w+ \d on the (back|front) \w+ space\.$/,
    confirm: 'Build',
  },
  {
    game: 'borderlords',
    size: 'laptop',
    options: { rounds: 1, seconds: null },
    advice: /^Put \d meeples? .+\.$/,
    confirm: 'Lock in',
  },
];

const NAMES = ['Ada', 'Ben'];

for (const { game, size, options, advice, confirm } of GAMES) {
  test(`${game}: a hint gives a move and its reason, and the player may take it`, async ({ device, server }) => {
    const group = await gather(server, game, NAMES, { options });
    const turn = () => group.see().then(({ phase, waitingFor }) => ({ phase, waitingFor }));
    const before = await turn();
    const page = await group.bring(await device(size), NAMES[before.waitingFor[0]]);
    await passReveal(button(page, 'Hint'));
    await button(page, 'Hint').click();

    const [words, reason] = [0, 1].map((index) => page.getByRole('dialog').getByRole('paragraph').nth(index));
    await expect(words).toHaveText(advice);
    await expect(reason).toHaveText(/^[A-Z].+\.$/);
    await expectAccessible(page);

    await button(page, 'Show me').click();
    await button(page, confirm).click();
    await expect.poll(turn).not.toEqual(before);
  });

  test(`${game}: the review charts a game, and a decision can be tried again`, async ({ device, server }) => {
    const group = await gather(server, game, NAMES, { options });
    await group.playOut();
    const moves = (await group.record()).events.filter(({ by }) => typeof by === 'number').length;
    const page = await group.bring(await device(size), 'Ada');
    await skipFinale(page);
    await page.getByRole('link', { name: 'Review' }).click();

    const chart = page.getByRole('img', { name: /chance of winning/ });
    await chart.waitFor({ timeout: 0 });
    await expect(chart.locator('path[d*="L"]:not([transform])')).toHaveCount(NAMES.length);
    for (const name of NAMES)
      await expect(page.getByRole('heading', { name: RegExp(`${name} .*mistake`) })).toBeVisible();

    await page.getByRole('slider', { name: 'Move' }).press('Home');
    await expect(page.getByRole('heading', { name: `Move 1 of ${moves}` })).toBeVisible();
    await expect(page.getByRole('radio', { name: /^Played · \d+% to win/ })).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Try again from here').click();
    await expect.poll(() => page.evaluate(() => localStorage['paravent.practice'])).toContain('-1');
    await passReveal(button(page, 'Hint'));
    await button(page, 'Hint').click();
    await button(page, 'Show me').click();
    await expect(button(page, confirm)).toBeEnabled();
    await page.goBack();
    await expect(chart).toBeVisible();
  });
}
