import { button, confirm, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { buildDie, pool } from './support/games/blueprints.ts';
import { placeMeeples, plot } from './support/games/borderlords.ts';
import { gather } from './support/group.ts';
import { startStaticHost } from './support/hosting/static-host.ts';
import { readShelf } from './support/shelves.ts';
import { passReveal, sit, start } from './support/table.ts';

const built = (page) => page.getByRole('group', { name: 'Spaces' }).getByRole('button', { name: /: (?!empty)/ });
const diceIn = async (page) => (await pool(page).ariaSnapshot()).match(/[A-Z][a-z]+ [1-6]/g);

test('a solo game survives a reload, takes a move back, gives a hint, and waits on the home page', async ({
  device,
}) => {
  const page = await device();
  await page.goto('./');
  await link(page, 'Play bots: Blueprints').click();
  await start(page);
  await expect(page).toHaveTitle(/^Your turn/);
  const dice = await diceIn(page);
  await buildDie(page);
  await expect(button(page, 'Take back')).toBeVisible();

  await page.reload();
  await expect(built(page)).toHaveCount(1);
  await expect(page.getByRole('log')).toContainText('Player 1 took');
  await button(page, 'Take back').click();
  await expect(built(page)).toHaveCount(0);
  await expect(page.getByRole('log')).toContainText(/Player 1 took.*A move was taken back/);
  expect(await diceIn(page)).toEqual(dice);

  await button(page, 'Hint').click();
  await button(page, 'Show me').click();
  await button(page, 'Build').click();
  await expect(button(page, 'Take back')).toBeVisible();

  await page.goto('./');
  await link(page, /^Resume: Blueprints/).click();
  await expect(built(page)).toHaveCount(1);
  await page.goBack();
  await button(page, /^Forget Blueprints/).click();
  await confirm(page, 'Delete');
  await expect(link(page, /^Resume/)).toBeHidden();
});

test('two tabs on one solo game follow each other’s moves, take-backs and deletion', async ({ device }) => {
  const one = await device();
  await one.goto('./#/solo/blueprints');
  await start(one);
  await buildDie(one);
  const two = await one.context().newPage();
  await two.goto(one.url());
  await button(two, 'Take back').click();
  await expect(built(one)).toHaveCount(0);
  await button(one, 'Build').click();
  await expect(built(two)).toHaveCount(1);
  await two.reload();
  await expect(built(two)).toHaveCount(1);

  await two.goto('./');
  await button(two, /^Forget Blueprints/).click();
  await confirm(two, 'Delete');
  await expect(heading(one, 'has been deleted')).toBeVisible();
  await expect(link(two, /^Resume/)).toBeHidden();
});

test('pass and play never shows the last player’s screen: not after a move, a reload or Back', async ({ device }) => {
  const page = await device();
  await page.addInitScript(() => {
    const look = () => {
      if (document.querySelector('[aria-label^="Place on"]')) sessionStorage.wasShown = true;
    };
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./');
  await link(page, 'Pass and play: Borderlords').click();
  await page.getByLabel('Player’s name').fill('Cy');
  await button(page, 'Add player').click();
  await expect(button(page, 'Manage Cy')).toBeVisible();
  await start(page);
  await passReveal(button(page, /^I’m/));
  await expect(page.getByRole('timer')).toBeHidden();
  await button(page, 'I’m Player 1: show my screen').click();
  await placeMeeples(page, 'gold');

  const cover = heading(page, 'Hand the device to Player 2');
  await expect(cover).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.wasShown)).toBe('true');
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(cover).toBeVisible();
  await page.goBack();
  await expect(link(page, /^Resume/)).toBeVisible();
  await page.goForward();
  await expect(cover).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.wasShown)).toBeUndefined();

  await button(page, /^I’m Player 2/).click();
  await expect(plot(page, 'gold')).toHaveAccessibleName(/0 meeples of yours/);
  await placeMeeples(page, 'oil');
  await button(page, /^I’m Cy/).click();
  await placeMeeples(page, 'wine');
  await expect(heading(page, 'The gathering')).toBeVisible();
});

test('Blueprints is covered between turns, after a pause, and when the device is put down', async ({ device }) => {
  const page = await device();
  await page.goto('./#/pass/blueprints');
  await start(page);
  const first = await button(page, /^I’m/).textContent();
  await button(page, first).click();
  await buildDie(page);
  await expect(button(page, 'Discard')).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(built(page)).toHaveCount(0);
  await button(page, first).click();
  await button(page, 'Table menu').click();
  await button(page, 'Pause').click();
  await button(page, 'Resume').click();
  await button(page, first).click();
  await pool(page).getByRole('button', { disabled: false }).first().click();
  await button(page, 'Discard').click();
  await expect(button(page, /^I’m/)).not.toHaveText(first);
});

test('a browser that refuses storage says so, still plays, and keeps a seat over a reload', async ({
  device,
  server,
}) => {
  const page = await device();
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Refused.', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get: refuse });
  });
  await page.goto('./#/solo/blueprints');
  await expect(page.getByText('Not saved')).toBeVisible();
  await start(page);
  await buildDie(page);
  await expect(button(page, 'Take back')).toBeVisible();

  const group = await gather(server, 'borderlords', ['Ada'], { isStarted: false });
  await page.goto(`./#/table/${group.id}`);
  await sit(page, 'Ben');
  await page.reload();
  await expect(button(page, 'Manage Ben')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeHidden();
});

test('a move that a full disk refuses is reported, and is saved with the next once there is room', async ({
  device,
}) => {
  const page = await device();
  await page.goto('./#/pass/blueprints');
  await start(page);
  await button(page, /^I’m/).click();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  const takes = async () => JSON.stringify(await readShelf(page, 'tables')).match(/"event":\{"by":\d/g)?.length ?? 0;
  await buildDie(page);
  await expect(page.getByText('Not saved')).toBeVisible();
  expect(await takes()).toBe(0);

  await page.evaluate(() => void window.makeRoom());
  await pool(page).getByRole('button', { disabled: false }).first().click();
  await button(page, 'Discard').click();
  await expect.poll(takes).toBe(2);
});

test('the calculator’s building outlasts a reload', async ({ device }) => {
  const page = await device();
  await page.goto('./#/tool/blueprints/calculator');
  await page.getByRole('group', { name: 'Spaces' }).getByRole('button').first().click();
  await page.reload();
  await expect(built(page)).toHaveCount(1);
});

test('from a static host, under a sub-path, the app installs and then plays with no network', async ({ device }) => {
  const host = await startStaticHost();
  const page = await device('phone', { baseURL: host.url });
  try {
    await page.goto('./');
    await expect(page.getByText('There is no table server here')).toBeVisible();
    await expect(link(page, /^Host a table/)).toHaveCount(0);
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ name: 'Paravent', display: 'standalone', start_url: './' });
    for (const { src } of manifest.icons) await expect(await page.request.get(src)).toBeOK();
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  } finally {
    await host.close();
  }

  await page.reload();
  await link(page, 'Play bots: Borderlords').click();
  await button(page, 'Options').click();
  await page.getByLabel('Clock', { exact: true }).selectOption({ label: 'No clock' });
  await button(page, 'Close').click();
  await start(page);
  await passReveal(plot(page, 'gold'));
  await placeMeeples(page, 'gold');
  await expect(heading(page, 'The gathering')).toBeVisible();
});
