import { button, fromMenu, heading, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';

const AN_HOUR = { options: { readSeconds: 3600 } };
const timer = (page) => page.getByRole('timer');

test('a pause holds the same time everywhere, over a reload, a new TV and a restart', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], AN_HOUR);
  const phone = await group.bring(await device(), 'Ada');
  await fromMenu(phone, 'Pause');
  await expect(heading(phone, 'Paused')).toBeVisible();
  const { secondsLeft } = (await group.see()).paused;
  await fromMenu(phone, 'Add 30 seconds');
  const held = `${secondsLeft + 30} seconds left`;
  await expect(timer(phone)).toHaveAccessibleName(held);

  await phone.reload();
  const tv = await group.bring(await device('laptop'), 'TV', 'tv');
  await server.kill();
  await expect(tv.getByText('Connection lost')).toBeVisible();
  await server.start();
  for (const page of [phone, tv]) {
    await expect(page.getByRole('alert').filter({ hasText: /onnection/ })).toBeHidden();
    await expect(timer(page)).toHaveAccessibleName(held);
  }

  await button(phone, 'Resume').click();
  await expect(heading(tv, 'Paused')).toBeHidden();
  await expect(timer(tv)).not.toHaveAccessibleName(held);
});

test('a device whose own clock is a day out shows the server’s', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], AN_HOUR);
  const page = await device();
  await page.clock.install({ time: Date.now() + 24 * 3600_000 });
  await group.bring(page, 'Ben');
  await expect(timer(page)).toHaveText(/^(60:00|5\d:\d\d)$/);
});

test('the bell moves every screen on', async ({ device, server }) => {
  const options = { readSeconds: 1, buildSeconds: 3600 };
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], { options, isStarted: false });
  const page = await group.bring(await device(), 'Ada');
  await button(page, 'Start').click();
  await expect(timer(page)).toHaveText(/^(60:00|5\d:\d\d)$/);
});

test('a timed phase keeps the screen awake or, on plain HTTP, says that it can’t', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], { ...AN_HOUR, isStarted: false });
  const plain = await group.bring(await device(), 'Ada');
  await expect(notice(plain, 'can’t keep your screen awake')).toBeVisible();
  const trusted = await device('phone', { baseURL: server.trustedUrl });
  await trusted.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
  });
  await group.bring(trusted, 'Ben');
  const locks = () => trusted.evaluate(() => window.locks);
  expect(await locks()).toBe(0);

  await group.act('Ada', { type: 'start' });
  await expect.poll(locks).toBe(1);
  await group.goOnUntil(({ deadline }) => deadline === null);
  await expect.poll(locks).toBe(0);
});
