import { button, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';

test('messages and reactions reach the table and the TV as text, until the host switches chat off', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
  const [ada, tv] = [await group.bring(await device(), 'Ada'), await group.bring(await device('laptop'), 'TV', 'tv')];
  await button(ada, 'Chat').click();
  await button(ada, 'Well played!').click();
  await expect(notice(tv, 'Ada: Well played!')).toBeVisible();

  await group.act('Ben', { type: 'chat', text: '<img src=x> thanks' });
  await button(ada, 'Chat, 1 unread').click();
  await ada.getByRole('textbox', { name: 'Message' }).fill('Any time');
  await ada.keyboard.press('Enter');
  await expect(ada.getByRole('log', { name: 'Chat' })).toHaveText(
    'Host Ada Well played!Ben <img src=x> thanksHost Ada Any time',
  );
  await expect(ada.getByRole('textbox', { name: 'Message' })).toBeEmpty();
  await ada.keyboard.press('Escape');

  await button(ada, 'Table menu').click();
  await ada.getByRole('checkbox', { name: 'Chat' }).uncheck();
  await button(ada, 'Close').click();
  await expect(button(ada, /^Chat/)).toBeHidden();
  await expect(group.act('Ben', { type: 'chat', text: 'Hello?' })).rejects.toThrow('switched chat off');
});

test('somebody who is removed is offered no chat', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben', 'Cy']);
  const cy = await group.bring(await device(), 'Cy');
  await expect(button(cy, 'Chat')).toBeVisible();
  await group.act('Ada', { type: 'remove', person: (await group.see('Cy')).person });
  await expect(cy.getByText('The host has removed you')).toBeVisible();
  await expect(button(cy, /^Chat/)).toBeHidden();
});

test('chat closes while it could give the card away', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben'], {
    options: { readSeconds: null, buildSeconds: null },
  });
  const page = await group.bring(await device(), 'Ben');
  await button(page, 'Chat').click();
  await expect(page.getByText('Chat is closed until the reveal.')).toBeVisible();
  await group.goOnUntil(({ chatState }) => chatState === 'open');
  await expect(button(page, 'Well played!')).toBeVisible();
});
