import { findOpenssl, findQrReader } from '../scripts/programs.ts';
import { installStandIn } from '../src/server/tunnel/testing/stand-in.ts';
import { expectAccessible } from './support/checks.ts';
import { button, heading, notice, scan } from './support/controls.ts';
import { test as base, expect } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { startInternet } from './support/hosting/internet.ts';
import { SEEDED_CLI, startServer } from './support/server.ts';
import { sit } from './support/table.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async sharing({}, use) {
    const standIn = installStandIn('waiting');
    const server = await startServer(['--share'], SEEDED_CLI);
    const internet = await startInternet(standIn);
    await use({ standIn, server, internet });
    internet.close();
    await server.close('SIGTERM');
    standIn.remove();
  },
});

test.skip(!findQrReader() || !findOpenssl(), 'Needs zbarimg and openssl.');

test('a friend far away joins by the QR code of a public link, and keeps their seat when it changes', async ({
  sharing: { standIn, server, internet },
  device,
}) => {
  const group = await gather(server, 'blueprints', ['Ada'], { isStarted: false });
  const ada = await group.bring(await device('laptop', { baseURL: server.url }), 'Ada');
  const qrCode = ada.getByRole('img', { name: /^QR code/ });
  await expect(ada.getByText(/public link is (on its way|not working)/).last()).toBeVisible();
  expect(await scan(qrCode)).toBe(`${server.url}#/join/${group.code}`);

  standIn.turn('connected');
  await expect(ada.getByText('Traffic passes through Cloudflare.')).toBeVisible();
  const scanned = await scan(qrCode);
  expect(scanned).toBe(`${standIn.latest().link}#/join/${group.code}`);
  const ben = await device('narrow', internet.options);
  const socket = ben.waitForEvent('websocket').then((opened) => opened.waitForEvent('framereceived'));
  await ben.goto(scanned);
  await socket;
  await sit(ben, 'Ben');
  await expectAccessible(ben);
  await button(ada, 'Start').click();
  await expect(heading(ben, 'Round 1 of 3')).toBeVisible();

  standIn.turn('waiting');
  standIn.kill();
  await expect(notice(ada, 'The public link is not working.')).toBeVisible();
  await button(ada, 'Dismiss').click();
  await expect(button(ada, 'Dismiss')).toBeHidden();
  standIn.turn('connected');
  await expect(ada.getByText('The public link has changed.')).toBeVisible();
  await button(ada, 'Copy link').click();
  const newLink = await ada.getByRole('textbox', { name: 'Copy this link' }).inputValue();
  expect(newLink).toBe(`${standIn.latest().link}#/table/${group.id}`);

  await button(ben, 'Use a new link').click();
  await ben.getByRole('textbox', { name: 'New link' }).fill(newLink);
  await expectAccessible(ben);
  await button(ben, 'Go').click();
  await expect(ben).toHaveURL(newLink);
  await expect.poll(async () => (await group.see()).seats[1]).toMatchObject({ name: 'Ben', isConnected: true });
});
