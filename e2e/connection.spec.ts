import { notice } from './support/controls.ts';
import { expect, test as plain } from './support/fixtures.ts';
import { buildDie, pool } from './support/games/blueprints.ts';
import { placeMeeples, plot } from './support/games/borderlords.ts';
import { gather } from './support/group.ts';
import { startRelay } from './support/hosting/relay.ts';
import { passReveal } from './support/table.ts';

const test = plain.extend({
  async relay({ server }, use) {
    const relay = await startRelay(server);
    await use(relay);
    relay.close();
  },
});

const THREE = ['Ada', 'Ben', 'Cy'];
const lost = (page) => page.getByText('Connection lost');
const takesAt = async (group) => (await group.see()).view.takes.length;

async function onTurnAtBlueprints({ device, server, relay }) {
  const group = await gather(server, 'blueprints', THREE);
  const page = await group.bring(await device('phone', { baseURL: relay.url }), await group.awaited());
  return { group, page };
}

test('a phone notices a socket that has died without closing, and then catches up', async ({
  device,
  server,
  relay,
}) => {
  const { group, page } = await onTurnAtBlueprints({ device, server, relay });
  relay.stall();
  await group.goOn();
  await expect(lost(page)).toBeVisible();
  relay.mend();
  await expect(page.getByText(`Waiting for ${await group.awaited()}`)).toBeVisible();
  await expect(lost(page)).toBeHidden();
});

test('a move whose answer is lost is sent again after a reload, and counts once', async ({ device, server, relay }) => {
  const { group, page } = await onTurnAtBlueprints({ device, server, relay });
  relay.stall({ up: true });
  await buildDie(page);
  await expect.poll(() => takesAt(group)).toBe(1);
  await page.goto('about:blank');
  relay.mend();

  const answers = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => answers.push(JSON.parse(payload).type)));
  await page.goBack();
  await expect.poll(() => answers).toContain('ack');
  await expect(page.getByText(/^Waiting for/)).toBeVisible();
  expect(await notice(page, /./).count()).toBe(0);
  expect(await takesAt(group)).toBe(1);
});

test('a die placed offline is pending, no second is offered, and a refusal rolls it back', async ({
  device,
  server,
  relay,
}) => {
  const { group, page } = await onTurnAtBlueprints({ device, server, relay });
  relay.stall();
  await buildDie(page);
  await expect(page.getByText('Sending your move…')).toBeVisible();
  await expect(pool(page).getByRole('button', { disabled: false })).toHaveCount(0);

  await group.goOn();
  relay.mend();
  await expect(notice(page, 'Too late')).toBeVisible();
  await expect(page.getByText('Sending your move…')).toBeHidden();
  expect(await takesAt(group)).toBe(1);
});

test('a placement queued in round 1 is refused in round 2, and the player is told', async ({
  device,
  server,
  relay,
}) => {
  const group = await gather(server, 'borderlords', THREE, { options: { seconds: null } });
  const page = await group.bring(await device('phone', { baseURL: relay.url }), 'Ben');
  await passReveal(plot(page, 'gold'));
  relay.stall();
  await placeMeeples(page, 'gold');
  await group.goOnUntil(({ view }) => view.round === 1);
  relay.mend();
  await expect(notice(page, 'Too late')).toBeVisible();
  expect(await group.see('Ben')).toMatchObject({ ready: [], draft: null });
});

test('a phone that wakes dials at once, and sends the move that was waiting', async ({ device, server, relay }) => {
  const { group, page } = await onTurnAtBlueprints({ device, server, relay });
  // With its timers all but stopped, as a sleeping phone's are, only waking can bring the page back.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, delay = 0) => setTimeout(callback, delay > 100 ? 1e9 : delay);
  });
  await page.route('**/api/**', (route) => route.abort());
  relay.mend();
  await expect(lost(page)).toBeVisible();
  await buildDie(page);
  expect(await takesAt(group)).toBe(0);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => takesAt(group)).toBe(1);
});

test('while a browser puts off its socket, moves are sent and the table is seen, over a reload too', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'blueprints', THREE);
  const page = await device();
  let socket = null;
  await page.routeWebSocket(/live$/, (attempt) => {
    if (socket) return attempt.close();
    socket = attempt;
    attempt.connectToServer();
  });
  await group.bring(page, await group.awaited());
  await socket.close();
  await buildDie(page);
  await expect.poll(() => takesAt(group)).toBe(1);
  await group.goOn();
  await expect(page.getByText(`Waiting for ${await group.awaited()}`)).toBeVisible();
  await expect(lost(page)).toBeHidden();

  await page.reload();
  await expect(page.getByText(`Waiting for ${await group.awaited()}`)).toBeVisible();
});

test('a table that the server can’t open is not said to be deleted', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', THREE);
  const page = await device();
  const error = { code: 'newer-format', message: 'This table is from a newer Paravent.' };
  await page.route('**/api/tables/*', (route) => route.fulfill({ status: 409, json: { error } }));
  await page.routeWebSocket(/live$/, (socket) => {
    socket.send(JSON.stringify({ type: 'error', id: null, error }));
    socket.close({ code: 4400 });
  });
  await page.goto(`./#/table/${group.id}`);
  await expect(notice(page, error.message)).toBeVisible();
  await expect(lost(page)).toBeVisible();
});
