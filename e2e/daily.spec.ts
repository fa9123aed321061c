import { blueprints } from '../src/games/blueprints/game.ts';
import { daily } from '../src/games/blueprints/ui/daily/daily.ts';
import { think } from '../src/jobs/bots.ts';
import { playAs, twistOn } from '../src/web/client/daily.ts';
import { expectAccessible } from './support/checks.ts';
import { button, confirm, downloaded, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { buildDie } from './support/games/blueprints.ts';
import { cardOn, clueFor, gridOn, readCard, say, talk } from './support/games/borrowed-blueprint.ts';
import { startStaticHost } from './support/hosting/static-host.ts';
import { readShelf } from './support/shelves.ts';
import { skipFinale } from './support/table.ts';

/** A Monday, so the card is of the classic size. */
const PAGE = './#/today/2026-03-02/borrowed-blueprint';
const shared = (page) => page.getByRole('textbox', { name: 'Your result, to paste into a chat' });
const scores = (page) => page.getByRole('row', { name: /^Score/ }).getByRole('cell');

async function deviceAt(device, time, options) {
  const page = await device('phone', { timezoneId: 'Europe/Paris', ...options });
  await page.clock.install({ time });
  return page;
}

async function begin(page) {
  await button(page, 'Begin').click();
  await button(page, 'Ready to direct').click();
}

async function giveUp(page) {
  await button(page, 'End this round').click();
  await confirm(page, 'End this round');
  await button(page, 'See the result').click();
  await skipFinale(page);
  await expect(button(page, 'Rematch')).toBeHidden();
  await link(page, 'See your score').click();
}

test('a challenge begun at 23:59 counts for that day, once, and the next comes without a reload', async ({
  device,
}) => {
  const page = await deviceAt(device, '2026-03-02T23:59:00+01:00');
  await page.clock.setFixedTime('2026-03-02T23:59:00+01:00');
  await page.goto('./');
  await link(page, 'Today').click();
  await expect(page.getByText('Daily challenge 61.')).toBeVisible();
  await expectAccessible(page);
  const [waiting, twin] = [await page.context().newPage(), await page.context().newPage()];
  await waiting.goto('./#/today');
  await expect(waiting.getByText('Daily challenge 61.')).toBeVisible();
  await twin.goto(PAGE);
  await expect(button(twin, 'Begin')).toBeVisible();

  await link(page, /^Borrowed Blueprint/).click();
  await begin(page);
  await page.clock.setSystemTime('2026-03-03T00:01:00+01:00');
  await expect(waiting.getByText('Daily challenge 62.')).toBeVisible();
  const card = await readCard(page);
  const clue = clueFor('A', card.A);
  const words = clue.split(' ').length;
  await say(page, clue);
  await expect(page.getByText(`You have used ${words} words.`)).toBeVisible();
  await expect(gridOn(page)).toHaveAttribute('aria-label', /A: (?!beside)/);
  await expect(button(page, /^(Hint|Take back)$/)).toBeHidden();
  await button(page, 'Table menu').click();
  await expect(link(page, 'Home')).toBeVisible();
  await expect(button(page.getByRole('dialog'), /^(End|Pause|Manage)/)).toHaveCount(0);
  await page.close();

  await button(twin, 'Carry on').click();
  await expect(talk(twin)).toContainText(clue);
  expect(await readCard(twin)).toEqual(card);
  await giveUp(twin);
  await expect(heading(twin, /^The best bot is \d+ ahead/)).toBeVisible();
  const [own, par] = await scores(twin).allTextContents();
  expect(Number(own)).toBe(15 - words);
  expect(Number(par)).toBeGreaterThan(45);
  await expect(twin.getByText('Your streak is 1 day.')).toBeVisible();
  await expect(heading(waiting, '1 day in a row')).toBeVisible();
  await expect(link(waiting, /^Borrowed Blueprint.*Play$/)).toBeVisible();
  await expectAccessible(twin);

  // Plain HTTP has no clipboard.
  await button(twin, 'Copy result').click();
  await expect(twin.getByText('The text is selected')).toBeVisible();
  await expect(twin.getByText('Result copied.')).toBeHidden();
  const selected = await shared(twin).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toMatch(
    /^Paravent 61 · Borrowed Blueprint\n.*\n.*\nhttp.*#\/today\/2026-03-02\/borrowed-blueprint\?/,
  );

  await twin.reload();
  await expect(scores(twin)).toHaveText([own, par]);
  await expect(button(twin, /^(Begin|Carry on)$/)).toBeHidden();
});

test('a friend’s link opens the same deal on a later day with no server, and an import keeps the first try', async ({
  device,
}) => {
  const first = await deviceAt(device, '2026-03-02T09:00:00+13:00', { timezoneId: 'Pacific/Auckland' });
  await first.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException('Closed', 'AbortError'));
  });
  await first.goto(PAGE);
  await begin(first);
  const card = await cardOn(first).getAttribute('aria-label');
  await giveUp(first);
  await button(first, 'Share').click();
  await expect(shared(first)).toBeFocused();
  await expect(first.getByText(/copied/i)).toBeHidden();
  const { hash } = new URL((await shared(first).inputValue()).split('\n').at(-1));
  await first.goto('./#/games');
  const file = await downloaded(first, button(first, 'Export all'));

  const host = await startStaticHost();
  try {
    const friend = await deviceAt(device, '2026-03-03T12:00:00+01:00', { baseURL: host.url, serviceWorkers: 'block' });
    await friend.goto(`./${hash.replace('?', '?by=<b>Ada</b>&')}`);
    await expect(friend.getByText('“<b>Ada</b>” claims 0 points on this deal.')).toBeVisible();
    await expect(friend.getByText('This is a past day')).toBeVisible();
    await begin(friend);
    await expect(cardOn(friend)).toHaveAttribute('aria-label', card);
    await giveUp(friend);
    await expect(friend.getByText('You are level with “<b>Ada</b>”.')).toBeVisible();
    await expect(shared(friend)).toHaveValue(/Played after the day/);

    await friend.goto('./#/games');
    await friend.locator('[type=file]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(file) });
    await expect(notice(friend, /Added .*1 daily result/)).toBeVisible();
    await friend.goto('./#/today');
    await expect(heading(friend, '1 day in a row')).toBeVisible();
  } finally {
    await host.close();
  }
});

test('across a reload, the player meets the luck that the best bot meets', async ({ device }) => {
  const date = '2026-03-02';
  const page = await deviceAt(device, `${date}T12:00:00Z`);
  await page.goto(`./#/today/${date}/blueprints`);
  await button(page, 'Begin').dblclick();
  await buildDie(page);
  await expect(page).not.toHaveTitle(/^Your turn/);
  await page.reload();
  await expect(page).toHaveTitle(/^Your turn/);

  const tables = await readShelf(page, 'tables');
  expect(tables).toHaveLength(1);
  const luckIn = (events) => events.filter((event) => event?.by === 'chance');
  const met = luckIn(tables[0].steps.flat().map(({ event }) => event));
  const { outcomes } = await playAs('easy', blueprints, twistOn(daily, date), date, async (question) =>
    think(blueprints, question),
  );
  // Who starts, two dice in demand, three cards and a pool of nine, and then a die for each turn so far.
  expect(met.length).toBeGreaterThanOrEqual(15 + 3);
  expect(met).toEqual(luckIn(outcomes[0].record.events).slice(0, met.length));
});
