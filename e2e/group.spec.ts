/** All three games on default settings, with a group that changes. Moves go through the API, and people use screens. */

import { seeded } from '../src/base/random.ts';
import { games } from '../src/entry/games.ts';
import { button, confirm, downloaded, fromMenu, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { newToken } from './support/server.ts';
import { host, hurryTo, join, skipFinale, tokenOf } from './support/table.ts';

// With the usual heartbeat, the server would take up to 40 seconds to notice that the host has gone.
test.use({ flags: ['--heartbeat-seconds', '3'] });

test('one leaves, one comes late and the host sleeps, and every screen, the tally and the CSV agree', async ({
  device,
  server,
}) => {
  const tv = await device('tv');
  await tv.clock.install();
  const table = await host(tv, 'blueprints');
  await link(tv, 'Use as TV').click();
  const phones = { Ben: await device(), Cy: await device(), Di: await device(), Eve: await device() };
  const tokens = {};
  const call = (method, path, name, body) => server.api(method, `tables/${table.id}${path}`, tokens[name], body);
  const see = (name) => call('GET', '', name);
  const random = seeded('group');

  /** Random moves for the people whom the table waits for. A builder first puts two pieces right. */
  async function playUntil(isThere = ({ status }) => status === 'over') {
    for (let now = await see(); !isThere(now); now = await see()) {
      const seat = now.waitingFor.find((awaited) => !now.seats[awaited].bot);
      const { name } = now.seats[seat];
      const send = (move) => call('POST', '/moves', name, { id: newToken(), phase: now.phase, move });
      const { view } = await see(name);
      if (view.stage === 'build' && view.mine.team === 0) {
        const views = await Promise.all(view.teams[0].map((member) => see(now.seats[member].name)));
        const { cells } = views.find((each) => each.view.mine.card).view.mine.card;
        for (const piece of 'AB') await send({ type: 'move', piece, cell: cells[piece] });
      }
      await send(view.stage ? { type: 'ready' } : games.find(({ id }) => id === now.game).randomMove(view, random));
    }
  }

  async function comeIn(name) {
    await phones[name].goto(`./#/join/${table.code}`);
    await button(phones[name], 'Join in').click();
    await phones[name].getByLabel('Your name').fill(name);
    await button(phones[name], 'Watch, and play next').click();
    await expect(button(phones[name], 'Just watch')).toBeVisible();
    tokens[name] = await tokenOf(phones[name], table);
  }

  const wins = {};
  /** Counts the wins from the result alone, and holds every screen to them. */
  async function expectAllToAgree(names, credited, headlineOf) {
    const { result, gameNumber } = await see();
    const winners = result.winners.map((seat) => credited[seat]);
    for (const name of winners) wins[name] = (wins[name] ?? 0) + 1;
    for (const name of names) await skipFinale(phones[name]);
    await hurryTo(heading(tv, headlineOf(winners)));
    for (const page of [tv, ...names.map((name) => phones[name])]) {
      await expect(heading(page, headlineOf(winners))).toBeVisible();
      if (gameNumber === 1) continue;
      const tally = await page.getByText(/^Wins at this table/).textContent();
      expect(Object.fromEntries([...tally.matchAll(/(\w+) (\d)/g)].map(([, name, count]) => [name, +count]))).toEqual(
        wins,
      );
    }
  }
  const plainly = ([winner]) => `${winner} wins!`;

  async function startNext(title) {
    await button(tv, 'Lobby').click();
    await button(tv, 'Set up').click();
    await button(tv, new RegExp(`^${title}`)).click();
    await button(tv, 'Close').click();
    await expect(heading(tv, title)).toBeVisible();
    await button(tv, 'Start').click();
    await expect(button(tv, 'Table menu')).toBeVisible();
  }

  for (const name of ['Ben', 'Cy', 'Di']) {
    await join(phones[name], table, name);
    tokens[name] = await tokenOf(phones[name], table);
  }
  await button(tv, 'Start').click();
  await expect(button(tv, 'Table menu')).toBeVisible();
  await playUntil(({ view }) => view.reveals.length === 1);
  await tv.context().setOffline(true);
  await comeIn('Eve');
  await expect(phones.Ben.getByText('You are standing in while the host is away.').last()).toBeAttached({
    timeout: 90_000,
  });
  await expect(call('DELETE', '', 'Ben')).rejects.toThrow('host-only');
  await fromMenu(phones.Di, 'Leave the table');
  await confirm(phones.Di, 'Leave the table');
  await fromMenu(phones.Ben, 'Manage Di');
  await button(phones.Ben, 'Hand seat to Eve').click();
  await expect(phones.Ben.getByRole('dialog', { name: 'Table menu' })).toContainText('Eve took over Di’s seat.');
  await button(phones.Ben, 'Close').click();
  await tv.context().setOffline(false);
  await playUntil();
  await expectAllToAgree(['Ben', 'Cy', 'Eve'], ['Ben', 'Cy', 'Eve'], plainly);
  await expect(tv.getByText('Eve took over from Di in round 2. It counts for Eve.')).toBeVisible();

  await startNext('Borderlords');
  expect((await see()).playedOptions.rewards).toEqual([3, 2]);
  await comeIn('Di');
  await playUntil();
  await expectAllToAgree(['Ben', 'Cy', 'Di', 'Eve'], ['Ben', 'Cy', 'Eve'], plainly);

  await startNext('Borrowed Blueprint');
  await playUntil(({ view }) => view.round === 1 && view.stage === 'build');
  tokens.Flo = newToken();
  await call('POST', '/actions', 'Flo', { action: { type: 'join', name: 'Flo' } });
  await playUntil();
  await expectAllToAgree(['Ben', 'Cy', 'Di', 'Eve'], ['Ben', 'Cy', 'Eve', 'Di', 'Flo'], () => /wins? with 12/);
  const csv = await downloaded(tv, button(tv, 'Results as CSV'));
  const rows = csv.trimEnd().split('\r\n').slice(1);
  expect(rows.map((row) => row.replace(/,[^,]*/, ''))).toEqual([
    'Ben,2,2,2,2,2,2,12',
    'Cy,0,0,0,0,0,0,0',
    'Eve,2,2,2,2,2,2,12',
    'Di,0,0,0,0,0,0,0',
    'Flo,,,2,2,2,2,8',
  ]);
});
