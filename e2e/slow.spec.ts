import { startPushService } from '../src/server/push/testing/service.ts';
import { button, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { newToken, startServer } from './support/server.ts';
import { sit, tokenOf } from './support/table.ts';

/** A slow table that a script owns and sits at, as Ada. */
async function slowTable(server, game) {
  const token = newToken();
  const { id, code } = await server.api('POST', 'tables', token, { game, slowHours: 72 });
  const call = (method, route, body) => server.api(method, `tables/${id}${route}`, token, body);
  await call('POST', '/seats', { name: 'Ada' });
  return { id, code, call };
}

test('a slow game from Today: no Borrowed Blueprint, and a turn that waits on the home page', async ({
  device,
  server,
}) => {
  const ada = await device('phone', { timezoneId: 'Pacific/Auckland', locale: 'en-GB' });
  await ada.goto('./#/today');
  await link(ada, /^Slow games/).click();
  await expect(ada.getByRole('combobox', { name: 'Game' }).getByRole('option')).toHaveText([
    'Blueprints',
    'Borderlords',
  ]);
  await ada.getByRole('combobox', { name: 'Game' }).selectOption('Borderlords');
  await ada.getByRole('combobox', { name: 'Time for each move' }).selectOption('3 days');
  await button(ada, 'Open the table').click();
  await sit(ada, 'Ada');
  await expect(button(ada, /^Borrowed Blueprint/)).toHaveCount(0);
  await expect(ada.getByText('Browsers give notices only to an address that begins with https.')).toBeVisible();
  const table = { id: ada.url().split('/').at(-1) };
  const [own, ben] = [await tokenOf(ada, table), newToken()];
  const call = (token, route, body) => server.api(body ? 'POST' : 'GET', `tables/${table.id}${route}`, token, body);
  await call(ben, '/seats', { name: 'Ben' });
  await expect(button(ada, 'Manage Ben')).toBeVisible();
  await expect(ada.getByText('Away')).toHaveCount(0);

  // A newer table, which waits for nobody.
  await ada.goto('./#/new/blueprints');
  await sit(ada, 'Ada');
  await ada.goto('about:blank');
  const { phase } = await call(own, '/start', {}).then(() => call(ben, ''));
  await call(ben, '/moves', { id: 1, phase, move: { type: 'place', meeples: { wheat: 5 } } });
  await call(own, '/actions', { action: { type: 'go-on', phase } });
  await expect.poll(async () => (await call(ben, '')).phase).not.toBe(phase);

  await ada.goto('./');
  const format = { timeZone: 'Pacific/Auckland', weekday: 'long', hour: 'numeric', minute: '2-digit' };
  const until = `until ${await ada.evaluate(([time, how]) => new Date(time).toLocaleString('en-GB', how), [(await call(ben, '')).deadline, format])}`;
  const tables = ada.getByRole('list', { name: 'Your tables' }).getByRole('listitem');
  await expect(tables).toHaveText([new RegExp(`^BorderlordsYour turn, ${until}`), /^Blueprints/]);
  await ada.goto('./#/slow');
  await expect(tables).toHaveText([/^BorderlordsYour turn/]);
  await tables.first().getByRole('link').click();
  await expect(ada.getByRole('heading', { name: 'How to play Borderlords' })).toBeVisible();
  const story = ada.getByRole('region', { name: 'The game has begun' });
  for (const _ of ['the how-to', 'the set-up', 'the gathering']) {
    await expect(story).toBeHidden();
    await button(ada, 'Continue').click();
  }
  await expect(story).toContainText('Your time ran out, so a bot moved for you.');
  await button(ada, 'Continue').click();
  await expect(ada.getByRole('banner')).toContainText(until);
  await expect.poll(async () => (await call(own, '')).hasSeenReveal).toBe(true);
  await ada.reload();
  await expect(ada).toHaveTitle(/^Your turn/);
  await expect(story).toBeHidden();
});

test('the lobby warns of a link that will not last, as soon as the table is made slow', async ({ device, server }) => {
  const ada = await device('laptop', { baseURL: server.trustedUrl });
  await ada.goto('./#/new/blueprints');
  await button(ada, 'Options').click();
  await expect(ada.getByRole('note')).toHaveCount(0);
  await ada.getByRole('combobox', { name: 'Time for each move' }).selectOption('1 day');
  await ada.keyboard.press('Escape');
  await expect(ada.getByRole('region', { name: 'Invite' }).getByRole('note')).toContainText(
    'This link won’t last for a slow game.',
  );
});

/** The browser's own push service is never asked. Each new subscription is the next of these. */
function standInForPush(subscriptions) {
  const read = (name) => JSON.parse(localStorage[name] ?? 'null');
  const current = () => {
    const held = read('held');
    const options = { applicationServerKey: new Uint8Array(read('serverKey')).buffer };
    return held && { ...held, options, toJSON: () => held, unsubscribe: async () => delete localStorage.held };
  };
  Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
  Notification.requestPermission = async () => (localStorage.permission = 'granted');
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (current()) return current();
    localStorage.held = JSON.stringify(subscriptions[read('made') ?? 0]);
    localStorage.made = (read('made') ?? 0) + 1;
    localStorage.serverKey = JSON.stringify([...applicationServerKey]);
    return current();
  };
}

test('from Safari to the installed app, to a notice that opens the table', async ({ device }) => {
  const service = await startPushService();
  const server = await startServer(['--push-hosts', service.origin]);
  try {
    const { id, call } = await slowTable(server, 'borderlords');
    const safari = await device('phone', {
      baseURL: server.trustedUrl,
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await safari.addInitScript(() => {
      delete window.PushManager;
      navigator.standalone = false;
    });
    await safari.goto(`./#/table/${id}`);
    await sit(safari, 'Ben');
    await expect(safari.getByRole('region', { name: 'Notices' })).toContainText('Add to Home Screen');
    await button(safari, 'Copy my private link').click();
    const privateLink = await safari.evaluate(() => navigator.clipboard.readText());
    await safari.close();

    const browsers = [service.newBrowser([410]), service.newBrowser()];
    const app = await device('phone', { baseURL: server.trustedUrl });
    await app.addInitScript(
      standInForPush,
      browsers.map(({ subscription }) => subscription),
    );
    await app.goto('./');
    await app.getByRole('textbox', { name: 'Table code' }).fill(privateLink);
    await app.keyboard.press('Enter');
    await expect(button(app, 'Manage Ben')).toBeVisible();
    expect(await app.evaluate(() => Notification.permission), 'nothing is asked before a tap').toBe('default');
    await button(app, 'Tell me when it’s my turn').click();
    await expect(button(app, 'Stop telling me')).toBeVisible({ timeout: 60_000 });
    const token = await tokenOf(app, { id });
    await app.goto('./');

    // Blueprints has no reveal to wait out before its first turn.
    await call('POST', '/actions', { action: { type: 'choose', game: 'blueprints' } });
    await call('POST', '/start');
    const { waitingFor } = await call('GET', '');
    if (waitingFor[0] === 0) await call('POST', '/actions', { action: { type: 'set-bot', person: 1, level: 'easy' } });
    await expect
      .poll(async () => (await server.api('GET', `tables/${id}/notices`, token)).endpoints, { timeout: 40_000 })
      .toEqual([]);

    await app.goto(`./#/table/${id}`);
    await button(app, 'Table menu').click();
    await expect(app.getByText('Notices have stopped reaching this device.')).toBeVisible();
    await button(app, 'Tell me when it’s my turn').click();
    await expect.poll(browsers[1].titles).toEqual(['Your turn in Blueprints']);

    const [worker] = app.context().serviceWorkers();
    await app.goto('./');
    const seen = await worker.evaluate(async (notice) => {
      const shown = [];
      self.registration.showNotification = async (title, options) => shown.push({ title, ...options });
      self.dispatchEvent(new PushEvent('push', { data: JSON.stringify(notice) }));
      const opened = new Promise((resolve) => {
        self.clients.openWindow = async (url) => resolve(url);
      });
      const notification = { ...shown[0], close() {} };
      self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
      return { shown, opened: await opened };
    }, browsers[1].requests[0].notice);
    expect(seen).toMatchObject({
      shown: [{ title: 'Your turn in Blueprints', body: expect.stringMatching(/^You have until \w+day/) }],
      opened: `${server.trustedUrl}#/table/${id}`,
    });
  } finally {
    service.close();
    await server.close();
  }
});
