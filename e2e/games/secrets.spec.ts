import { button } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { plot } from '../support/games/borderlords.ts';
import { gridOn, talk } from '../support/games/borrowed-blueprint.ts';
import { gather } from '../support/group.ts';
import { NAMES, passReveal } from '../support/table.ts';

/** Opens someone's screen. `all()` is all that it has: its page, with its title and announcements, and every frame. */
async function lookOver(device, group, name) {
  const page = await device(name === 'TV' ? 'laptop' : 'phone');
  const frames = [];
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  await group.bring(page, name, name === 'TV' ? 'tv' : 'table');
  return { page, all: async () => [await page.content(), ...frames].join('\n') };
}

/** Frames come in order, so a screen that has seen the pause has had all that came before it. */
async function catchUp(group, screens) {
  await group.act('Ada', { type: 'pause' });
  for (const { page } of screens) await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await group.act('Ada', { type: 'resume' });
  for (const { page } of screens) await expect(page.getByRole('heading', { name: 'Paused' })).toHaveCount(0);
}

async function expectKept(secret, knower, others, server) {
  expect(await knower.all()).toMatch(secret);
  for (const other of others) expect(await other.all()).not.toMatch(secret);
  expect(server.log()).not.toMatch(secret);
}

async function screensAndTv(device, group, names) {
  const screens = [];
  for (const name of [...names, 'TV']) screens.push(await lookOver(device, group, name));
  return screens;
}

test('a Blueprints card, and where its dice went, stay behind the screen', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
  const [ada, ...others] = await screensAndTv(device, group, ['Ada', 'Ben']);
  await group.goOnUntil(({ view }) => view.turn === 2);
  await catchUp(group, [ada, ...others]);

  const { card } = (await group.see('Ada')).view.mine;
  await expectKept(card, ada, others, server);
  await expectKept(/(left|middle|right): (glass|wood|stone|recycled) \d/, ada, others.slice(1), server);
  const building = await ada.page.getByRole('img', { name: /^Back left:/ }).getAttribute('aria-label');
  await expectKept(building, ada, others, server);
});

test('Borderlords meeples stay behind the screen after they are locked in', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: null } });
  const [ada, ...others] = await screensAndTv(device, group, ['Ada', 'Ben']);
  await passReveal(plot(ada.page, 'oil'));
  await passReveal(plot(others[0].page, 'oil'));
  for (let meeple = 0; meeple < 3; meeple++) await plot(ada.page, 'oil').tap();
  await button(ada.page, 'Lock in').tap();
  await expect(button(ada.page, 'Unlock')).toBeEnabled();
  await catchUp(group, [ada, ...others]);

  await expectKept('3 meeples', ada, others, server);
  await expectKept(/"meeples":\{/, ada, others, server);
});

test('a Borrowed Blueprint card is for directors, and a team’s clues and grid are its own', async ({
  device,
  server,
}) => {
  const options = { talk: 'typed', readSeconds: null, buildSeconds: null };
  const group = await gather(server, 'borrowed-blueprint', NAMES, { options });
  const [director, builder, rival, tv] = await screensAndTv(device, group, ['Ada', 'Cy', 'Di']);
  await group.goOn();
  await group.move('Ada', { type: 'say', text: 'A perches like a periwinkle' });
  await group.move('Ada', { type: 'say', text: 'B goes in row three' });
  await group.move('Cy', { type: 'move', piece: 'A', cell: 'D4' });
  await catchUp(group, [director, builder, rival, tv]);
  await expect(talk(builder.page)).toContainText('periwinkle');
  await expect(gridOn(director.page)).toBeVisible();

  const { name } = (await group.see('Ada')).view.mine.card;
  await expectKept(name, director, [builder, rival, tv], server);
  await expectKept('periwinkle', builder, [rival, tv], server);
  await expectKept(/A: bottom-right|:"D4"/, builder, [rival, tv], server);
  await expectKept('Called by the referee', builder, [rival, tv], server);
  expect(await builder.all()).not.toContain('row three');
  expect(await director.page.getByRole('log').textContent()).not.toContain(name);
});
