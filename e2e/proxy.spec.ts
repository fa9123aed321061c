import { findNginx } from '../scripts/programs.ts';
import { button, link } from './support/controls.ts';
import { test as base, expect } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { install } from './support/hosting/installation.ts';
import { startNginx } from './support/hosting/nginx.ts';
import { startServer } from './support/server.ts';
import { host, sit, skipFinale, start, tokenOf } from './support/table.ts';

const test = base.extend({
  // A service worker is refused on a certificate that only its page was told to accept.
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, '--ignore-certificate-errors'] }),
    { scope: 'worker' },
  ],

  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { cli, upgrade, remove } = install();
      const server = await startServer(['--trust-proxy', '127.0.0.1'], cli);
      await use({ ...server, upgrade });
      await server.close();
      remove();
    },
    { scope: 'worker' },
  ],

  /** `await behindNginx()` starts one, and answers the app's address there. */
  async behindNginx({ server }, use) {
    const started = [];
    await use(async (edit) => {
      started.push(await startNginx(server, edit));
      return started.at(-1).url;
    });
    await Promise.all(started.map((nginx) => nginx.close()));
  },
});

test.skip(!findNginx(), 'Needs nginx and openssl.');

/** For each socket that a page opens, the pongs that it has had. */
function pongsOf(page) {
  const sockets = [];
  page.on('websocket', (socket) => {
    const pongs = [];
    sockets.push(pongs);
    socket.on('framereceived', ({ payload }) => payload.includes('"pong"') && pongs.push(JSON.parse(payload)));
  });
  return sockets;
}

test('under /games/ with TLS, the join link, the socket, a reload, the replay and the API page all work', async ({
  server,
  device,
  behindNginx,
}) => {
  const baseURL = await behindNginx();
  const ada = await device('phone', { baseURL, permissions: ['clipboard-read', 'clipboard-write'] });
  const ben = await device('phone', { baseURL });
  const strays = [];
  for (const page of [ada, ben]) {
    page.on('response', (response) => response.status() >= 400 && strays.push(response.url()));
  }

  await ada.goto(baseURL.slice(0, -1));
  const table = await host(ada, 'borderlords', { name: 'Ada', options: { seconds: null, rounds: 1 } });
  await expect(ada.getByText(baseURL.slice('https://'.length, -1))).toBeVisible();
  await button(ada, 'Copy link').click();
  await expect(ada.getByText('Link copied.')).toBeVisible();
  await ben.goto(await ada.evaluate(() => navigator.clipboard.readText()));
  await sit(ben, 'Ben');
  await expect(button(ada, 'Manage Ben')).toBeVisible();
  await ben.reload();
  await expect(button(ben, 'Manage Ben')).toBeVisible();

  await start(ada);
  const token = await tokenOf(ada, table);
  for (const phase of ['1:1.place', '1:1.tribute']) {
    await server.api('POST', `tables/${table.id}/actions`, token, { action: { type: 'go-on', phase } });
  }
  await skipFinale(ben);
  await link(ben, 'Replay').click();
  await expect(button(ben, 'Step forward')).toBeVisible();

  await ben.goto('./api/docs');
  await expect(ben.getByRole('heading', { name: 'Paravent API' })).toBeVisible();
  const { servers } = await ben.evaluate(async () => (await fetch(document.querySelector('a').href)).json());
  expect(new URL(servers[0].url, ben.url()).href).toBe(baseURL);
  expect(strays).toEqual([]);
  expect((await ben.goto('./metrics')).status()).toBe(404);
});

test('when the proxy passes no sockets, the app and the log name the cause', async ({
  server,
  device,
  behindNginx,
}) => {
  const page = await device('phone', { baseURL: await behindNginx((site) => site.replace(/.*upgrade;\n/g, '')) });
  await page.goto('./#/new/borderlords');
  await expect(page.getByText('must pass WebSockets')).toBeVisible({ timeout: 60_000 });
  await expect.poll(server.log).toContain('a proxy has dropped its Upgrade header');
});

test('an idle table stays connected through a proxy that cuts sockets after five quiet seconds', async ({
  device,
  behindNginx,
}) => {
  const impatient = (site) => site.replace('proxy_pass', 'proxy_read_timeout 5s; proxy_pass');
  const page = await device('phone', { baseURL: await behindNginx(impatient) });
  const sockets = pongsOf(page);
  await host(page, 'borderlords');
  const longestLife = () => Math.max(...sockets.map((pongs) => pongs.at(-1)?.now - pongs[0]?.now || 0));
  await expect.poll(longestLife, { timeout: 120_000 }).toBeGreaterThan(7000);
});

test('a new build reloads an open page once, to the same seat and draft, and never while a clock runs', async ({
  server,
  device,
  behindNginx,
}) => {
  const page = await device('phone', { baseURL: await behindNginx() });
  const sockets = pongsOf(page);
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: 3600 } });
  await group.bring(page, 'Ben');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.reload();
  const draft = { phase: (await group.see()).phase, move: { type: 'place', meeples: { oil: 2 } } };
  await server.api('PUT', `tables/${group.id}/draft`, await tokenOf(page, group), draft);
  for (const name of ['Ada', 'Ben']) await group.act(name, { type: 'seen', phase: draft.phase });
  await expect(button(page, 'Take a meeple back from oil')).toBeVisible();
  let reloads = 0;
  page.on('load', () => reloads++);

  await server.kill();
  const build = server.upgrade();
  await server.start();
  const hearsOfIt = (times) =>
    expect.poll(() => sockets.flat().filter((pong) => pong.build === build).length).toBeGreaterThanOrEqual(times);
  await hearsOfIt(2);
  expect(reloads).toBe(0);

  await Promise.all([page.waitForEvent('load'), group.act('Ada', { type: 'pause' })]);
  await expect(page.locator('script[type="module"]')).toHaveAttribute('src', /new-/);
  expect(await page.evaluate(() => navigator.serviceWorker.controller !== null), 'still ready for offline').toBe(true);
  await group.act('Ada', { type: 'resume' });
  await expect(button(page, 'Take a meeple back from oil')).toBeVisible();
  expect(reloads).toBe(1);
});

test('a reload takes up a new build that was waiting, and it works offline', async ({ server, device }) => {
  const page = await device('phone', { baseURL: server.trustedUrl });
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
  const build = server.upgrade();
  await page.evaluate(async () => {
    window.offline = await (await navigator.serviceWorker.ready).update();
  });
  await page.waitForFunction(() => window.offline.waiting, null, { timeout: 90_000 });

  const shown = page.locator('meta[name="paravent-build"]');
  await page.reload({ waitUntil: 'commit' });
  await expect(shown).toHaveAttribute('content', build);
  await page.context().setOffline(true);
  await page.reload();
  await expect(shown).toHaveAttribute('content', build);
  await expect(page.getByRole('article')).toHaveCount(3);
});

test('a home page left open over a new build can still open a table', async ({ server, device }) => {
  const page = await device('phone');
  await page.goto('./', { waitUntil: 'networkidle' });
  server.upgrade();
  await host(page, 'borderlords', { name: 'Ada' });
});
