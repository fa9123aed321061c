import { encode } from 'uqr';
import { button, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { startServer } from './support/server.ts';
import { host, sit } from './support/table.ts';

const LOBBY = { isStarted: false };

/** The dark squares of the page's QR code are those of this text. */
async function expectQrOf(page, text) {
  const { data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}` : [])));
  const path = page.getByRole('img', { name: /^QR code/ }).locator('path');
  await expect.poll(async () => (await path.getAttribute('d')).match(/M\d+ \d+/g)).toEqual(squares);
}

test('two newcomers go from the home page to a game, and nothing is asked of any other site', async ({
  device,
  server,
}) => {
  const [ada, ben] = [await device(), await device()];
  const hosts = new Set();
  for (const page of [ada, ben]) page.on('request', (request) => hosts.add(new URL(request.url()).host));

  await ada.goto('./');
  await link(ada, 'Host a table: Blueprints').click();
  await sit(ada, 'Ada');
  await expect(button(ada, 'Needs 1 more player')).toBeDisabled();
  const code = await ada.getByRole('img', { name: /^Table code/ }).textContent();
  await expectQrOf(ada, `${server.url}#/join/${code}`);

  await ben.goto('./');
  await ben.getByLabel('Table code').fill('zzz');
  await button(ben, 'Join').click();
  await expect(notice(ben, 'No table has that code')).toBeVisible();
  await ben.getByLabel('Table code').fill(` ${code.toLowerCase()} `);
  await ben.keyboard.press('Enter');
  await sit(ben, 'Ben');
  await expect(ben.getByText('Waiting for Ada to start.')).toBeVisible();
  await button(ben, 'How to play').click();
  await expect(ben.getByRole('dialog', { name: 'How to play Blueprints' })).toBeVisible();

  await button(ada, 'Start').click();
  await expect(heading(ben, 'Round 1 of 3')).toBeVisible();
  expect([...hosts]).toEqual([new URL(server.url).host]);

  await ben.goto('./');
  await link(ben, `Rejoin: Blueprints · ${code}`).click();
  await expect(ben.getByRole('group', { name: 'Spaces' })).toBeAttached();
});

test('on plain HTTP the link is shown to copy by hand, and leads to the table', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada'], LOBBY);
  const ada = await group.bring(await device(), 'Ada');
  await button(ada, 'Copy link').click();
  await expect(ada.getByRole('textbox', { name: 'Copy this link' })).toHaveValue(`${server.url}#/table/${group.id}`);
});

test('a host on localhost shows phones the likeliest address, and can pick another', async ({ device, server }) => {
  const [wifi, vpn] = ['http://192.168.1.20:3000/', 'http://10.8.0.2:3000/'];
  const page = await device('laptop', { baseURL: server.trustedUrl });
  await page.route('**/api/server', (route) => route.fulfill({ json: { addresses: [wifi, vpn], needsKey: false } }));
  const { code } = await host(page, 'blueprints');
  await expectQrOf(page, `${wifi}#/join/${code}`);
  await page.getByLabel('Address for phones').selectOption({ label: '10.8.0.2:3000' });
  await expectQrOf(page, `${vpn}#/join/${code}`);
});

test('a name that is taken is refused, and markup in a name stays text', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Sam'], { ...LOBBY, bots: ['easy'] });
  const page = await group.bring(await device(), 'stranger');
  for (const name of ['sam ', 'Wobblebrick']) {
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Take a seat').click();
    await expect(notice(page, `already called "${name.trim()}"`)).toBeVisible();
  }
  await page.getByLabel('Your name').fill('<b>Cy</b>');
  await button(page, 'Take a seat').dblclick();
  await expect(page.getByText('<b>Cy</b>', { exact: true })).toBeVisible();
  expect((await group.see()).seats.map(({ name }) => name)).toEqual(['Sam', 'Wobblebrick', '<b>Cy</b>']);
});

test('somebody who finds the table full or locked is told so', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben', 'Cy', 'Di'], LOBBY);
  const page = await group.bring(await device(), 'stranger');
  await expect(page.getByText('All 4 seats are taken.')).toBeVisible();
  await expect(button(page, 'Watch, and play next')).toBeVisible();
  await group.act('Ada', { type: 'configure', locked: true });
  await expect(page.getByText('The host has locked this table.')).toBeVisible();
  await expect(page.getByLabel('Your name')).toBeHidden();
});

test('the lobby says which games suit the group, and that teams on one call should type', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben', 'Cy', 'Di', 'Ed'], LOBBY);
  const page = await group.bring(await device(), 'Ben');
  await expect(button(page, /^Borderlords/)).toContainText('4 at a time');
  await expect(button(page, /^Borrowed Blueprint/)).toContainText('Suits 5 players');
  await expect(page.getByText(/on one call should type/)).toBeVisible();
});

test('a server with a key asks the host for it', async ({ device }) => {
  const server = await startServer(['--create-key', 'sesame']);
  try {
    const page = await device('phone', { baseURL: server.url });
    await page.goto('./#/new/blueprints');
    for (const key of ['wrong', 'sesame']) {
      await page.getByLabel('Key for making tables').fill(key);
      await button(page, 'Open the table').click();
      if (key === 'wrong') await expect(notice(page, /key/)).toBeVisible();
    }
    await sit(page, 'Ada');
  } finally {
    await server.close();
  }
});

test('a page whose scripts fail says what to do', async ({ device }) => {
  const page = await device();
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText(/Update this browser/)).toBeVisible();
});

test('the home page loads no game', async ({ device }) => {
  const page = await device();
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto('./');
  await expect(page.getByRole('article')).toHaveCount(3);
  expect(scripts.filter((url) => /\/(room|game)-/.test(url))).toEqual([]);
  await link(page, 'Play bots: Borderlords').click();
  await expect(button(page, 'Start')).toBeVisible();
  expect(scripts.filter((url) => /\/room-/.test(url))).toHaveLength(1);
});
