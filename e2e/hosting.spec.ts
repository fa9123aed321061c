import { button, confirm, fromMenu, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { addBot, skipFinale } from './support/table.ts';

const namesAt = async (group) => (await group.see()).seats.map(({ name }) => name);

async function manage(page, name, order, isAsked = false) {
  await button(page, `Manage ${name}`).click();
  await button(page, order).click();
  if (isAsked) await confirm(page, order);
  await expect(page.getByRole('dialog', { name, exact: true })).toBeHidden();
}

test('a host with no seat orders, renames, removes and shuffles the players, and passes on being host', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'blueprints', ['host', 'Ada', 'Ben', 'Cy'], { hostSits: false, isStarted: false });
  const page = await group.bring(await device('laptop'), 'host');

  await manage(page, 'Ben', 'Move up');
  expect(await namesAt(group)).toEqual(['Ben', 'Ada', 'Cy']);
  await expect(button(page, 'Manage Ben')).toBeFocused();

  await button(page, 'Manage Cy').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
  await button(page, 'Rename').click();
  await expect(notice(page.getByRole('dialog'), 'already called')).toBeAttached();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Cyrus');
  await button(page, 'Rename').click();
  await manage(page, 'Ada', 'Remove', true);
  await addBot(page, 'easy');
  expect(await namesAt(group)).toEqual(['Ben', 'Cyrus', 'Wobblebrick']);

  await expect(async () => {
    await button(page, 'Shuffle seats').click();
    expect(await namesAt(group)).not.toEqual(['Ben', 'Cyrus', 'Wobblebrick']);
  }).toPass();
  expect((await namesAt(group)).sort()).toEqual(['Ben', 'Cyrus', 'Wobblebrick']);

  await button(page, 'Let Ada back').click();
  await expect(button(page, 'Manage Ada')).toBeVisible();
  await manage(page, 'Ben', 'Make host', true);
  await expect(page.getByText('Waiting for Ben to start.')).toBeVisible();
});

test('options, the group and its tally hold over rematches and a change of game', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { isStarted: false });
  const page = await group.bring(await device(), 'Ada');
  await button(page, 'Options').click();
  await page.getByLabel('Clock', { exact: true }).selectOption({ label: '120 seconds' });
  await page.getByText('Designer’s options').click();
  for (const rounds of ['99', '1']) {
    await page.getByLabel('Rounds').fill(rounds);
    await page.keyboard.press('Enter');
    if (rounds === '99') await expect(notice(page, 'Rounds')).toBeVisible();
  }
  await button(page, 'Close').click();

  for (const [game, winner] of ['Ada', 'Ben', 'Ada'].entries()) {
    await button(page, game === 0 ? 'Start' : 'Rematch').click();
    await expect(page.getByRole('timer')).toHaveText(/^(2:00|1:\d\d)$/);
    await group.walkOver(winner);
    await skipFinale(page);
  }
  await expect(page.getByText(/^Wins at this table/)).toContainText(/Ada 2.*Ben 1/);

  await button(page, 'Lobby').click();
  for (const game of ['Blueprints', 'Borderlords']) {
    await button(page, new RegExp(`^${game}`)).click();
    await expect(heading(page, game)).toBeVisible();
  }
  await expect(page.getByRole('list', { name: 'Options' })).toHaveText(/Clock: 120 seconds.*Rounds: 1/);
  expect(await namesAt(group)).toEqual(['Ada', 'Ben']);
});

test('the host locks the table, goes on without a silent player, and ends the game', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben', 'Cy']);
  await group.goOnUntil(({ waitingFor }) => waitingFor[0] === 1);
  const { phase } = await group.see();
  const page = await group.bring(await device(), 'Ada');
  await expect(page.getByText('Waiting for Ben (away)')).toBeVisible();

  await button(page, 'Table menu').click();
  await expect(page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Ben' })).toContainText(
    'Away · To play',
  );
  await page.getByLabel('Lock the table').check();
  await button(page, 'Go on without them').click();
  await expect.poll(async () => (await group.see('Ada')).phase).not.toBe(phase);
  await expect(group.act('Di', { type: 'queue', name: 'Di' })).rejects.toThrow('locked');

  await fromMenu(page, 'End the game');
  await confirm(page, 'End the game');
  await expect(heading(page, 'The host ended the game.')).toBeVisible();
  await expect(link(page, 'Replay')).toBeVisible();
});

test('the rest go on when a director who owes a forfeit is silent, and again at the ready screen', async ({
  device,
  server,
}) => {
  const options = { teams: [[1, 2, 0]], readSeconds: null, buildSeconds: null };
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben', 'Cy'], { options });
  await group.goOn();
  await group.move('Cy', { type: 'slip', team: 0, piece: null });
  const page = await group.bring(await device(), 'Ada');
  for (const next of ['Round 1: the check', 'Round 2 of 6']) {
    await fromMenu(page, 'Go on without them');
    await expect(heading(page, next)).toBeVisible();
  }
});

test('deleting a table sends everyone away, and takes its games with it', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben']);
  await group.goOnUntil();
  const [ada, ben] = [await group.bring(await device(), 'Ada'), await group.bring(await device(), 'Ben')];
  await fromMenu(ada, 'Delete the table');
  await confirm(ada, 'Delete the table');
  for (const page of [ada, ben]) await expect(heading(page, 'has been deleted')).toBeVisible();
  await expect(group.record()).rejects.toThrow('no-such-table');
  await link(ben, 'Home').click();
  await expect(ben.getByRole('article')).toHaveCount(3);
  await expect(link(ben, /^Rejoin/)).toBeHidden();
});

test("the owner's private link opens the table as them on another device", async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben'], { isStarted: false });
  const laptop = await group.bring(await device('laptop'), 'Ada');
  await button(laptop, 'Options').click();
  await button(laptop, 'Copy my private link').click();
  const phone = await device();
  const privateLink = await laptop.getByRole('textbox', { name: 'Copy this link' }).inputValue();
  await phone.goto(privateLink);
  await expect(button(phone, 'Start')).toBeEnabled();
  await expect(phone).toHaveURL(`${server.url}#/table/${group.id}`);

  await test.step('a link that was cut short takes nothing from a device that has the table', async () => {
    await phone.goto(privateLink.slice(0, -3));
    await expect(phone.getByText('This private link is not whole.').first()).toBeVisible();
    await phone.reload();
    await expect(button(phone, 'Start')).toBeEnabled();
  });
});

test('a bot that was picked by name stays when another is picked', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada'], { isStarted: false });
  const page = await group.bring(await device(), 'Ada');
  await addBot(page, 'novice');
  await addBot(page, 'keen');
  expect(await namesAt(group)).toEqual(['Ada', 'Bumbletuft', 'Quillfang']);
});
