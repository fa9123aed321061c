import { button, link } from './support/controls.ts';
import { expect, test as plain } from './support/fixtures.ts';
import { plot } from './support/games/borderlords.ts';
import { gather } from './support/group.ts';
import { install } from './support/hosting/installation.ts';
import { startServer } from './support/server.ts';

const test = plain.extend({
  async site({ cli: _ }, use) {
    const { cli, upgrade, remove } = install();
    const server = await startServer([], cli);
    await use({ server, upgrade });
    await server.close();
    remove();
  },
});

test('a new build reloads each open page once, with its seat and draft, and not while a clock runs', async ({
  device,
  site,
}) => {
  const group = await gather(site.server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: 3600 } });
  for (const name of ['Ada', 'Ben']) await group.act(name, { type: 'seen', phase: (await group.see()).phase });
  const [page, home] = [
    await device('phone', { baseURL: site.server.url }),
    await device('phone', { baseURL: site.server.url }),
  ];
  const builds = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => builds.push(JSON.parse(payload).build)));
  await group.bring(page, 'Ben');
  await home.goto('./');
  let loads = 0;
  page.on('load', () => loads++);

  const build = site.upgrade();
  await expect.poll(() => builds).toContain(build);
  await plot(page, 'gold').click();
  await expect.poll(async () => (await group.see('Ben')).draft).not.toBeNull();
  expect(loads).toBe(0);

  await Promise.all([page.waitForEvent('load'), group.act('Ada', { type: 'pause' })]);
  await expect(page.getByText('The host has paused the game.')).toBeVisible();
  await group.act('Ada', { type: 'resume' });
  await expect(plot(page, 'gold')).toHaveAccessibleName(/1 meeple of yours/);
  expect(loads).toBe(1);

  await link(home, 'Play bots: Blueprints').click();
  await expect(button(home, 'Start')).toBeVisible();
});
