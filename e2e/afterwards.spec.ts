import { expect, test } from './support/fixtures.ts';
import { confirm, downloaded, heading, link, notice, skipFinale } from './support/gestures.ts';
import { gather } from './support/group.ts';
import { readShelf } from './support/shelves.ts';
import { button } from './support/table.ts';

async function finishedGame(server, game, names, setup) {
  const group = await gather(server, game, names, setup);
  await group.goOnUntil();
  return group;
}

async function open(page, content) {
  await page.goto('./#/games');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a record').click()]);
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
  const won = (await duel.see()).result.winners.includes(0) ? '1' : '0';

  await page.goto('./');
  await link(page, 'My games').click();
  await expect(page.getByRole('cell')).toHaveText(['Borderlords', 'Easy', won, '1']);
  await expect(page.getByRole('region', { name: 'Co-operative bests' })).toContainText(/0 points.*Ada and Ben/);
  await button(page, /^Delete Borderlords/).click();
  await confirm(page, 'Delete');
  await expect(page.getByRole('cell')).toHaveCount(0);
  await expect.poll(() => readShelf(page, 'games')).toHaveLength(1);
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
    utf16(text),
  ];
  for (const content of saved) {
    await open(page, content);
    await expect(page.getByLabel('Seen by')).toContainText('1. Zoë');
  }

  const refused = [
    ['', 'It is empty'],
    [text.slice(0, -40), 'This is not JSON'],
    [Buffer.from(text, 'latin1'), 'Save it as UTF-8'],
    [JSON.stringify({ ...record, format: 2 }), 'newer Paravent'],
    [JSON.stringify({ ...record, game: 'chess' }), 'no game called "chess"'],
    [JSON.stringify({ ...record, events: [...record.events, record.events[0]] }), `event ${record.events.length + 1}`],
  ];
  for (const [content, cause] of refused) {
    await open(page, content);
    await expect(notice(page, new RegExp(`game\\.json: .*${cause}`))).toBeVisible();
  }
  expect((await readShelf(page, 'games')).map((game) => game.record)).toEqual(saved.map(() => record));
});
