import { randomBytes } from 'node:crypto';
import { button, confirm, downloaded, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { readShelf } from './support/shelves.ts';
import { skipFinale } from './support/table.ts';

async function finishedGame(server, game, names, setup) {
  const group = await gather(server, game, names, setup);
  await group.goOnUntil();
  return group;
}

async function open(page, content) {
  await page.goto('./#/games');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(content) });
}

test('the moment that a game ends, its replay reveals all, scrubs, and shows any seat’s view', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], { options: { readSeconds: null } });
  const card = (await group.see('Ada')).view.mine.card.name;
  const page = await group.bring(await device(), 'Ben');
  await group.goOnUntil();
  await skipFinale(page);
  await link(page, 'Replay').click();
  await expect(page.getByText(card)).toBeVisible();

  await page.getByLabel('Seen by').selectOption({ label: '2. Ben' });
  await expect(page.getByText(card)).toBeHidden();
  await page.getByLabel('Seen by').selectOption({ label: '1. Ada' });
  await expect(page.getByText(card)).toBeVisible();
  await button(page, 'Step forward').click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^Step 2 of/);
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status').filter({ hasText: 'The end' })).toBeVisible();

  await link(page, 'Back').click();
  await expect(heading(page, 'Game over')).toBeVisible();
});

test('a shared link and a downloaded record hold the whole game, and outlast its table', async ({ device, server }) => {
  const group = await finishedGame(server, 'blueprints', ['Ada', 'Ben']);
  const record = await group.record();
  const page = await device();
  await page.goto(`./#/replay/table/${group.id}/1`);
  expect(JSON.parse(await downloaded(page, button(page, 'Download')))).toEqual(record);
  await button(page, 'Copy link').click();
  const shared = await page.getByRole('textbox', { name: 'Copy this link' }).inputValue();
  expect(shared).not.toContain(group.id);

  const friend = await device();
  await friend.route('**/api/**', (route) => route.abort());
  await friend.goto(shared);
  expect(JSON.parse(await downloaded(friend, button(friend, 'Download')))).toEqual(record);
  await friend.goto(shared.slice(0, -20));
  await expect(heading(friend, 'This link is not whole')).toBeVisible();
});

test('a link that is copied on localhost has an address that other devices can reach', async ({ device, server }) => {
  const group = await finishedGame(server, 'borderlords', ['Ada', 'Ben']);
  const page = await device('laptop', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.route('**/api/server', (route) => route.fulfill({ json: { addresses: [server.url], needsKey: false } }));
  await page.goto(`http://localhost:${server.port}/#/replay/table/${group.id}/1`);
  await expect(async () => {
    await button(page, 'Copy link').click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${server.url}#/replay/link/`);
  }).toPass({ timeout: 20_000 });
});

test('a game too long for a link is shared by its table, or as a file if strangers can’t read that', async ({
  device,
  server,
}) => {
  const options = { talk: 'typed', readSeconds: null };
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], { options });
  await group.goOn();
  for (let said = 0; said < 16; said++)
    await group.move('Ben', { type: 'say', text: randomBytes(90).toString('base64') });
  await group.goOnUntil();
  const page = await group.bring(await device(), 'Ada');
  await page.goto(`./#/replay/table/${group.id}/1`);
  await button(page, 'Copy link').click();
  await expect(page.getByRole('textbox', { name: 'Copy this link' })).toHaveValue(page.url());

  await group.act('Ada', { type: 'configure', locked: true });
  await page.reload();
  await button(page, 'Copy link').click();
  expect(JSON.parse(await downloaded(page, button(page, 'Download the file'))).game).toBe('borrowed-blueprint');
});

test('a game that ended while the phone was away reaches My games, as practice if it had a hint', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben'], { options: { rounds: 1 } });
  const page = await group.bring(await device(), await group.awaited());
  await button(page, 'Hint').click();
  await button(page, 'Show me').waitFor();
  for (const [kept, route] of [`table/${group.id}`, 'games'].entries()) {
    await page.goto('about:blank');
    await group.goOnUntil();
    await group.act('Ada', { type: 'start' });
    await page.goto(`./#/${route}`);
    await expect.poll(() => readShelf(page, 'games')).toHaveLength(kept + 1);
  }
  await expect(link(page, /^Blueprints/)).toHaveText([/^(?!.*Practice)/, /Practice/]);
});

test('My games keeps results against each level and co-operative bests, and deletes a game', async ({
  device,
  server,
}) => {
  const page = await device();
  const duel = await finishedGame(server, 'borderlords', ['Ada'], { bots: ['easy'] });
  const together = await finishedGame(server, 'borrowed-blueprint', ['Ada', 'Ben']);
  for (const [index, group] of [duel, together].entries()) {
    await group.bring(page, 'Ada');
    await expect.poll(() => readShelf(page, 'games')).toHaveLength(index + 1);
  }

  await page.goto('./');
  await link(page, 'My games').click();
  await expect(page.getByRole('cell')).toHaveText(['Borderlords', 'Easy', '0', '1']);
  await expect(page.getByRole('region', { name: 'Co-operative bests' })).toContainText(/0 points.*Ada and Ben/);
  await button(page, /^Delete Borderlords/).click();
  await confirm(page, 'Delete');
  await expect(page.getByRole('cell')).toHaveCount(0);

  // Its table is not asked for it again, by Back or otherwise.
  await duel.bring(page, 'Ada');
  await expect.poll(() => page.evaluate(() => localStorage['paravent.unkept'])).toBe('[]');
  await page.goto('./#/games');
  await expect(page.getByRole('region', { name: 'Games' }).getByRole('link')).toHaveText([/Borrowed Blueprint/]);
  await link(page, /Borrowed Blueprint/)
    .last()
    .click();
  await expect(heading(page, 'Replay: Borrowed Blueprint')).toBeVisible();
});

test('a record opens however an editor saved it, and a bad one is refused with its cause', async ({
  device,
  server,
}) => {
  const record = await (await finishedGame(server, 'borderlords', ['Zoë', 'Ben'])).record();
  const text = JSON.stringify(record, null, 2);
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  const page = await device('laptop');

  const saved = [
    `\uFEFF${text}`,
    text.replaceAll('\n', '\r\n'),
    utf16(`\uFEFF${text}`),
    utf16(`\uFEFF${text}`).swap16(),
  ];
  for (const content of saved) {
    await open(page, content);
    await expect(page.getByLabel('Seen by')).toContainText('1. Zoë');
  }

  const refused = [
    ['', 'It is empty'],
    [text.slice(0, -40), 'This is not JSON'],
    [Buffer.from(text, 'latin1'), 'Save it as UTF-8'],
    [utf16(text), 'Save it as UTF-8'],
    [JSON.stringify({ ...record, format: 2 }), 'newer Paravent'],
    [JSON.stringify({ ...record, game: 'chess' }), 'no game called "chess"'],
    [JSON.stringify({ ...record, events: [...record.events, record.events[0]] }), `event ${record.events.length + 1}`],
  ];
  for (const [content, cause] of refused) {
    await open(page, content);
    await expect(notice(page, new RegExp(`game\\.json: .*${cause}`))).toBeVisible();
  }
  // Each form was read as the same record, and so it is kept once.
  expect((await readShelf(page, 'games')).map((game) => game.record)).toEqual([record]);
});
