import { button, confirm, fromMenu, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { plot } from './support/games/borderlords.ts';
import { gather } from './support/group.ts';
import { passReveal } from './support/table.ts';

const UNTIMED = { options: { seconds: null } };
const DRAFT = { type: 'place', meeples: { gold: 1 } };

async function draftAtTable(group, page, name) {
  await group.bring(page, name);
  await passReveal(plot(page, 'gold'));
  await plot(page, 'gold').click();
  await expect.poll(async () => (await group.see(name)).draft).toMatchObject(DRAFT);
}

async function expectDraftOn(page) {
  await passReveal(plot(page, 'gold'));
  await expect(plot(page, 'gold')).toHaveAccessibleName(/1 meeple of yours/);
}

test('a seat keeps its draft over a reload, and in a second tab when the first closes', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], UNTIMED);
  const older = await device();
  await draftAtTable(group, older, 'Ada');
  await older.reload();
  await expectDraftOn(older);

  const newer = await older.context().newPage();
  await newer.goto(older.url());
  await expectDraftOn(newer);
  await older.close();
  await plot(newer, 'oil').click();
  await expect.poll(async () => (await group.see('Ada')).draft.meeples).toMatchObject({ gold: 1, oil: 1 });
  expect((await group.see()).seats[0]).toMatchObject({ isHost: true, isConnected: true });
});

test('a wiped phone gets its seat back with the host’s approval, and the old token ends', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], UNTIMED);
  const [ada, ben] = [await group.bring(await device(), 'Ada'), await device()];
  await draftAtTable(group, ben, 'Ben');
  await ben.goto('./build.txt');
  await ben.evaluate(() => localStorage.clear());

  await ben.goto(`./#/join/${group.code}`);
  await button(ben, 'Join in').click();
  await ben.getByText('Already have a seat here?').click();
  await button(ben, 'I’m Ben').click();
  await expect(ben.getByText(/^Waiting for the host/)).toBeVisible();
  await expect(plot(ben, 'gold')).toBeHidden();

  await button(ada, 'Move the seat').click();
  await expectDraftOn(ben);
  expect((await group.see('Ben')).seat).toBeNull();
});

test('a player turns down one claim to their seat, and lets it move to another device', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
  const page = await group.bring(await device(), 'Ben');
  const claim = { type: 'claim', person: (await group.see('Ben')).person };
  await group.act('impostor', claim);
  await button(page, 'No').click();
  await expect(button(page, 'No')).toBeHidden();
  await group.act('tablet', claim);
  await button(page, 'Move the seat').click();
  await expect(page.getByText('You are watching.')).toBeVisible();
  expect([(await group.see('impostor')).seat, (await group.see('tablet')).seat]).toEqual([null, 1]);
});

test('the host hands a seat to a bot, and its player takes it back', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], UNTIMED);
  const [ada, ben] = [await group.bring(await device(), 'Ada'), await group.bring(await device(), 'Ben')];
  await fromMenu(ada, 'Manage Ben');
  await button(ada, 'Hand seat to a bot').click();
  await expect(ben.getByText('A bot is playing your seat.')).toBeVisible();
  await group.move('Ada');
  await expect.poll(async () => (await group.see()).view.step, { timeout: 60_000 }).toBe('tribute');
  await button(ben, 'Take it back').click();
  await expect.poll(async () => (await group.see()).seats[1].bot).toBeNull();
});

test('the host hands a seat to a newcomer, and back', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
  await group.act('Cy', { type: 'queue', name: 'Cy' });
  const page = await group.bring(await device(), 'Ada');
  await button(page, 'Table menu').click();
  for (const [from, to] of [
    ['Ben', 'Cy'],
    ['Cy', 'Ben'],
  ]) {
    await button(page, `Manage ${from}`).click();
    await button(page, `Hand seat to ${to}`).click();
    await expect.poll(async () => (await group.see(to)).seat).toBe(1);
    expect((await group.see(from)).view.mine).toBeFalsy();
  }
});

test('a latecomer watches, and plays in the next game', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], UNTIMED);
  const page = await device();
  await page.goto(`./#/join/${group.code}`);
  await button(page, 'Join in').click();
  await page.getByLabel('Your name').fill('Cy');
  await button(page, 'Watch, and play next').click();
  await expect(page.getByText('You are watching, and play in the next game.')).toBeVisible();

  await group.goOnUntil();
  await group.act('Ada', { type: 'start' });
  await passReveal(plot(page, 'gold'));
});

test('a bot plays on for somebody who leaves early, until they come back', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
  const page = await group.bring(await device(), 'Ben');
  await fromMenu(page, 'Leave the table');
  await confirm(page, 'Leave the table');
  await expect.poll(async () => (await group.see()).seats[1]).toMatchObject({ bot: 'medium', isHuman: false });
  await expect(page.getByRole('article')).toHaveCount(3);
  await page.goBack();
  await button(page, 'Take it back').click();
  await expect.poll(async () => (await group.see('Ben')).seats[1]).toMatchObject({ bot: null, isHuman: true });
});

test('a locked table shows a stranger nothing, and lets a player in on a new phone', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { isStarted: false });
  await group.act('Ada', { type: 'configure', locked: true });
  await expect(group.record()).rejects.toThrow('locked');
  const [ada, phone] = [await group.bring(await device(), 'Ada'), await device()];
  await phone.goto(`./#/join/${group.code}`);
  await expect(phone.getByRole('heading')).toHaveText('The host has locked this table.');
  await phone.getByText('Already have a seat here?').click();
  await phone.getByLabel('Your name').fill('ben');
  await button(phone, 'Ask to come in').click();
  await button(ada, 'No').click();
  await expect(phone.getByText('Your request was turned down.')).toBeVisible();
  await phone.getByText('Already have a seat here?').click();
  await phone.getByLabel('Your name').fill('Ben');
  await button(phone, 'Ask to come in').click();
  await button(ada, 'Move the seat').click();
  await expect(button(phone, 'Manage Ben')).toBeVisible();
});

test('a guest who is looking at the replay keeps their turn, and is called back', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben', 'Cy', 'Di'], UNTIMED);
  await group.act('Eve', { type: 'queue', name: 'Eve' });
  await group.act('Ada', { type: 'end' });
  const page = await group.bring(await device(), 'Eve');
  await link(page, 'Replay').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expect.poll(async () => (await group.see()).guests[0].isConnected).toBe(true);
  await group.act('Ada', { type: 'start' });
  await link(page, 'Back to the table').click();
  await passReveal(plot(page, 'gold'));
  await button(page, 'Lock in').click();
  await button(page, 'Keep placing').click();
  expect((await group.see()).ready).toEqual([]);
});
