import { expectAccessible } from './support/checks.ts';
import { button, downloaded, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { hurryTo } from './support/table.ts';

test('a TV shows the way in, then the clock, each reveal and the winner, with the code in a corner', async ({
  device,
  server,
}) => {
  const options = { rounds: 1, seconds: 3600 };
  const group = await gather(server, 'borderlords', ['Ada'], { options, isStarted: false });
  const tv = await device('tv');
  await tv.clock.install();
  await tv.goto('./');
  await tv.getByLabel('Table code').fill(group.code);
  await button(tv, 'Show on this TV').click();
  await expect(tv.getByRole('img', { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
  await group.sit('Ben');
  await expect(tv.getByRole('list', { name: 'Players' })).toContainText('Ben');
  await expect(tv.locator('html')).toHaveCSS('font-size', /^3[12]/);
  await tv.reload();
  await button(tv, 'Sound on').click();
  await expect(button(tv, 'Sound on')).toBeHidden();

  await group.act('Ada', { type: 'start' });
  await expect(tv.getByRole('timer')).toBeVisible();
  await expect(tv.getByRole('banner')).toContainText(group.code);
  await group.move('Ada');
  await group.goOn();
  await expect(heading(tv, 'The gathering')).toBeVisible();
  await group.walkOver('Ada');
  await hurryTo(heading(tv, 'Ada wins!'));
});

test('a player’s own device, used as the TV, shows none of their secrets, and can still host', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], { options: { readSeconds: null } });
  const { name } = (await group.see('Ada')).view.mine.card;
  const page = await group.bring(await device('laptop'), 'Ada');
  await expect(page.getByText(name)).toBeVisible();
  await button(page, 'Table menu').click();
  await link(page, 'Use as TV').click();
  await expect(page.getByRole('banner')).toContainText(group.code);
  expect(await page.content()).not.toContain(name);
  await group.act('Ada', { type: 'end' });
  await button(page, 'Lobby').click();
  await expect(button(page, 'Start')).toBeEnabled();
});

test('a teacher runs a class of 30 from the projector, and takes the results away as CSV', async ({
  device,
  server,
}) => {
  const pupils = ['=1+1', 'Zoë, "Z"', ...Array.from({ length: 28 }, (_, index) => `Pupil ${index + 3}`)];
  const options = { readSeconds: 3600, buildSeconds: 3600 };
  const group = await gather(server, 'borrowed-blueprint', ['teacher', ...pupils], {
    options,
    hostSits: false,
    isStarted: false,
  });
  const projector = await group.bring(await device('laptop'), 'teacher', 'tv');
  await expect(projector.getByText('Pupil 30')).toBeInViewport();
  await button(projector, 'Set up').click();
  await projector.getByLabel('Number of teams').selectOption('6');
  await button(projector, 'Shuffle teams').click();
  await button(projector, 'Close').click();
  await button(projector, 'Start').click();
  await button(projector, 'Start now').click();
  await expect(button(projector, 'Table menu')).toBeVisible();
  await expect(projector.getByRole('timer')).toBeVisible();

  await group.goOn();
  const { teams } = (await group.see()).view;
  const [director, builder] = teams[0].map((seat) => pupils[seat]);
  const { cells } = (await group.see(director)).view.mine.card;
  for (const piece of ['A', 'B']) await group.move(builder, { type: 'move', piece, cell: cells[piece] });
  await group.goOn();
  const grids = projector.getByRole('img', { name: /^The grid/ });
  await expect(grids).toHaveCount(6);
  for (const grid of await grids.all()) await expect(grid).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(projector);
  await button(projector, 'Move on').click();
  await expect(projector.getByRole('banner')).toContainText('Round 2');

  await group.goOnUntil();
  const csv = await downloaded(projector, button(projector, 'Results as CSV'));
  const [headings, ...rows] = csv.trimEnd().split('\r\n');
  expect(headings).toMatch(/^\uFEFFPlayer,Team,Round 1,.*,Total$/);
  expect(rows).toHaveLength(30);
  expect(rows[0]).toMatch(/^'=1\+1,/);
  expect(rows[1]).toMatch(/^"Zoë, ""Z""",/);
  expect(rows.map((row) => row.split(',').at(-1))).toEqual(
    pupils.map((_, seat) => (teams[0].includes(seat) ? '2' : '0')),
  );
});
