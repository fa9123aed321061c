/** The lobby of a table that has more people than seats, or more games than one. */
import { expectAccessible } from './support/checks.ts';
import { button, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { startServer } from './support/server.ts';
import { join, NAMES } from './support/table.ts';

const DAY_MILLISECONDS = 24 * 3600 * 1000;

const expectMatches = (group) =>
  expect.poll(async () => {
    const { next, nextNames, nextMatches } = await group.see();
    return nextMatches.map((ids) => ids.map((id) => nextNames[next.indexOf(id)]).join(' '));
  });

test('a fifth friend is dealt in with one tap, and the host moves people between the matches', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borderlords', NAMES, { isStarted: false });
  await group.act('Eve', { type: 'join', name: 'Eve' });
  const eve = await group.bring(await device('phone'), 'Eve');
  await expect(eve.getByText('The host can seat everybody, in 2 matches at once.')).toBeVisible();
  const ada = await group.bring(await device('narrow'), 'Ada');
  await button(ada, 'Play 2 matches at once').click();
  await expect(eve.getByRole('list', { name: 'Match 2: yours' })).toHaveText(/Di.*Eve/);

  await button(ada, 'Move Eve').click();
  await expect(button(ada, 'Move here')).toBeHidden();
  await expectAccessible(ada);
  await button(ada, 'Swap Ben with Eve').click();
  await expectMatches(group).toEqual(['Ada Eve Cy', 'Di Ben']);
  await button(ada, 'Move Cy').press('Space');
  await button(ada, 'Move here').focus();
  await ada.keyboard.press('Tab');
  await ada.keyboard.press('Shift+Tab');
  await ada.keyboard.press('Space');
  await expect(button(ada, 'Move Cy')).toBeFocused();
  await expectMatches(group).toEqual(['Ada Eve', 'Di Ben Cy']);
  await button(ada, 'Deal automatically').click();
  await expectMatches(group).toEqual(['Ada Ben Cy', 'Di Eve']);

  await button(ada, 'Add a bot').click();
  await button(ada, 'Move Tallywick').click();
  await button(ada, 'Manage Tallywick').click();
  await button(ada, 'Remove').click();
  await button(ada, 'Back to one match').click();
  await expectMatches(group).toEqual(['Ada Ben Cy Di']);
  await button(ada, 'Play 2 matches at once').click();
  await button(ada, 'Start').click();
  await expect.poll(async () => (await group.see()).howTo).not.toBeNull();
});

test('a host picks a ready-made evening, and changes what is left of it', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', NAMES, { isStarted: false });
  const expectPlaylist = () => expect.poll(async () => (await group.see()).evening.playlist);
  const ada = await group.bring(await device('narrow'), 'Ada');
  await expect(heading(ada, 'While you wait')).toBeVisible();
  await button(ada, 'Plan an evening').click();
  await ada.getByLabel('We are far apart').check();
  await button(ada, /^A quick one About 40 min/).click();
  await expect(heading(ada, 'Game 1 of 2')).toBeVisible();
  await expectPlaylist().toMatchObject([{ game: 'borderlords' }, { options: { talk: 'typed' } }]);

  await button(ada, 'Change the plan').click();
  await button(ada, 'Add Blueprints').click();
  await button(ada, 'Move up game 3, Blueprints').click();
  await button(ada, 'Remove game 1, Borderlords').click();
  await button(ada, 'Options of game 1, Blueprints').click();
  await ada.getByText('Designer’s options').click();
  await expectAccessible(ada);
  for (const rounds of ['99', '1']) {
    await ada.getByLabel('Rounds').fill(rounds);
    await ada.getByLabel('Rounds').blur();
    if (rounds === '99') await expect(notice(ada, /rounds/i)).toBeVisible();
  }
  await ada.keyboard.press('Escape');
  await expectPlaylist().toEqual([{ game: 'blueprints', options: { rounds: 1 } }, expect.anything()]);
  await expect(ada.locator('[aria-current="step"]')).toContainText('Blueprints');
});

test('a solo player switches the memory aids off', async ({ device }) => {
  const page = await device('phone');
  await page.goto('./#/solo/blueprints');
  await button(page, 'Options').click();
  await page.getByLabel('Memory aids').uncheck();
  await button(page, 'Close').click();
  await button(page, 'Options').click();
  await expect(page.getByLabel('Memory aids')).not.toBeChecked();
});

test('a TV shows forty long names in their matches or their teams, and never scrolls', async ({ device, server }) => {
  const names = Array.from({ length: 40 }, (_, index) => `${index} Wilhelmina Featherstonehaugh`);
  const group = await gather(server, 'borrowed-blueprint', names, { isStarted: false });
  const tv = await device('tv', { viewport: { width: 3840, height: 2160 } });
  async function expectAllOnScreen(things, count) {
    await expect(things).toHaveCount(count);
    await expect(things.first()).toBeInViewport({ ratio: 0.99 });
    await expect(things.last()).toBeInViewport({ ratio: 0.99 });
    expect(await tv.evaluate(() => document.documentElement.scrollHeight)).toBe(2160);
  }
  await tv.goto('./');
  await expectAllOnScreen(link(tv, /^Host a table/), 3);
  expect((await tv.getByRole('main').boundingBox()).width).toBeGreaterThan(3000);

  await group.bring(tv, 'television', 'tv');
  await expectAllOnScreen(tv.getByRole('region', { name: 'Teams' }).getByRole('listitem'), 40);
  await group.act(names[0], { type: 'plan', games: [{ game: 'blueprints' }, { game: 'borderlords' }] });
  await expectAllOnScreen(tv.getByRole('list', { name: /^Match/ }).getByRole('listitem'), 40);
  expect((await tv.getByRole('img', { name: /^QR code/ }).boundingBox()).height).toBeGreaterThan(800);
});

test('an evening is carried on after eight days, under a new code and without those who are away', async ({
  device,
}) => {
  const server = await startServer(['--code-idle-seconds', '1', '--table-idle-seconds', '1']);
  try {
    const options = { rounds: 1 };
    const group = await gather(server, 'borderlords', NAMES, { options, isStarted: false });
    const ada = await group.bring(await device('phone', { baseURL: server.url }), 'Ada');
    await group.act('Ada', { type: 'plan', games: [{ game: 'borderlords', options }, { game: 'blueprints' }] });
    await group.act('Ada', { type: 'start' });
    await group.walkOver('Ben');
    await group.act('Ada', { type: 'reopen' });
    await expect(heading(ada, 'Game 2 of 2')).toBeVisible();

    await ada.goto('./build.txt');
    // Looking a code up would count as using it, so the test leaves the table alone.
    await ada.waitForTimeout(3000);
    await ada.clock.setSystemTime(Date.now() + 8 * DAY_MILLISECONDS);
    await ada.goto('./');
    await expect(link(ada, /^Rejoin: Blueprints/)).not.toHaveAccessibleName(RegExp(group.code));
    await link(ada, /^Rejoin: Blueprints/).click();
    await expect(ada.getByRole('list', { name: 'Leaders' })).toContainText('1stBen100 points');
    const code = await ada.getByRole('img', { name: /^Table code/ }).textContent();
    expect(code).not.toBe(group.code);

    await button(ada, 'Leave out the 3 who are away').click();
    await join(await device('phone', { baseURL: server.url }), { code }, 'Eve');
    await expectMatches(group).toEqual(['Ada Eve']);
  } finally {
    await server.close();
  }
});
