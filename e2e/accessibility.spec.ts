import { expectAccessible } from './support/checks.ts';
import { expectNothingClippedOnPhones } from './support/clipping.ts';
import { button, fromMenu, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { byKeys } from './support/hands.ts';
import { passReveal, skipFinale, start } from './support/table.ts';

const LONG_NAME = 'Wolfeschlegelsteinhausenberger';

/** Each game gives the shell its own colours, so each look is tried at another game's table. */
const LOOKS = [
  { name: 'light, at 320 px', game: 'borderlords', colorScheme: 'light', largePrint: false },
  { name: 'dark, in large print, at 320 px', game: 'blueprints', colorScheme: 'dark', largePrint: true },
];

for (const { name, game, colorScheme, largePrint } of LOOKS) {
  test(`every screen of the shell is accessible: ${name}`, async ({ device, server }) => {
    const page = await device('narrow', { colorScheme });
    async function look(screen) {
      await expectAccessible(screen);
      if (!largePrint) await expectNothingClippedOnPhones(screen);
    }
    async function checkSheet(opener) {
      await button(page, opener).click();
      await expect(page.getByRole('dialog').last()).toBeVisible();
      await look(page);
      await page.keyboard.press('Escape');
      await expect(button(page, opener)).toBeFocused();
    }

    await page.goto('./');
    await button(page, 'Settings').click();
    await page.getByLabel('Large print').setChecked(largePrint);
    await expect(page.locator('html')).toHaveCSS('font-size', largePrint ? '20px' : '16px');
    await look(page);
    for (const [route, title] of [
      ['games', 'No games yet'],
      ['lab', 'Who plays'],
      ['nowhere', 'There is no such page'],
    ]) {
      await page.goto(`./#/${route}`);
      await expect(heading(page, title)).toBeVisible();
      await look(page);
    }

    const options = game === 'borderlords' ? { rounds: 1, seconds: null } : { rounds: 1 };
    const group = await gather(server, game, ['Ada', LONG_NAME], { options, bots: ['easy'], isStarted: false });
    await look(await group.bring(page, 'stranger'));
    await look(await group.bring(page, 'Ada'));
    for (const opener of ['Options', `Manage ${LONG_NAME}`, 'Chat']) await checkSheet(opener);

    await start(page);
    await fromMenu(page, 'Pause');
    await group.act('tablet', { type: 'claim', person: (await group.see(LONG_NAME)).person });
    await expect(button(page, 'Move the seat')).toBeVisible();
    await look(page);
    await checkSheet('Table menu');
    await button(page, 'No').click();
    await group.act('Ada', { type: 'resume' });
    await group.goOnUntil();
    await skipFinale(page);
    await look(page);

    await link(page, 'Replay').click();
    await expect(page.getByRole('slider')).toBeVisible();
    await look(page);
    await page.goto('./#/games');
    await expect(page.getByRole('table')).toBeVisible();
    await look(page);

    await page.goto(`./#/pass/${game}`);
    await start(page);
    await passReveal(button(page, /^I’m/));
    await look(page);
    await page.goto('./');
    await expect(link(page, /^Resume/)).toBeVisible();
    await look(page);
  });
}

test('the home page and the lobbies are accessible on large screens, light and dark', async ({ device, server }) => {
  const page = await device('laptop');
  const group = await gather(server, 'borrowed-blueprint', ['host', 'Ada', 'Ben', 'Cy', LONG_NAME], {
    hostSits: false,
    isStarted: false,
  });
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    for (const screen of ['table', 'tv']) await expectAccessible(await group.bring(page, 'host', screen));
    await page.goto('./');
    await expect(link(page, /^Rejoin/)).toBeVisible();
    await expectAccessible(page);
  }
});

test('the chosen colours beat the device’s, and outlast a reload', async ({ device }) => {
  const page = await device('phone', { colorScheme: 'dark' });
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('color-scheme', /dark/);
  await button(page, 'Settings').click();
  await page.getByLabel('Colours').selectOption({ label: 'Light' });
  await page.reload();
  await expect(page.getByRole('article')).toHaveCount(3);
  await expect(page.locator('html')).toHaveCSS('color-scheme', /light/);
});

test('the lobby moves only for those who have not asked for less motion', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada'], { isStarted: false });
  const page = await group.bring(await device(), 'Ada');
  const moving = () =>
    page
      .locator('*')
      .evaluateAll((all) => all.filter((one) => getComputedStyle(one).animationDuration !== '0s').length);
  expect(await moving()).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(moving).toBeGreaterThan(0);
});

test('the keyboard alone hosts a table and starts it', async ({ device }) => {
  const page = await device('laptop');
  await page.goto('./');
  await byKeys(link(page, 'Host a table: Blueprints'));
  await byKeys(page.getByLabel('Your name'));
  await page.keyboard.type('Ada\n');
  await byKeys(button(page, 'Add a bot'));
  await byKeys(button(page, 'Start'));
  await expect(page.locator('main :focus')).toBeVisible();
  await expect(button(page, 'Table menu')).toBeVisible();
});
