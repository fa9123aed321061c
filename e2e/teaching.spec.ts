/** A teacher's way, from the home page to a lesson and to homework. */
import { PETS } from '../src/games/borrowed-blueprint/testing/packs.ts';
import { expectAccessible } from './support/checks.ts';
import { button, confirm, downloaded, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { newToken } from './support/server.ts';
import { addClass, doHomework, openPack, setQuickHomework, tableAt } from './support/teaching.ts';

const DAY = 24 * 3600 * 1000;

test('a pack is saved as she goes, and travels with her class to another device', async ({ device }) => {
  const page = await device('laptop');
  await page.goto('./');
  await link(page, 'For teachers').click();
  await button(page, /New pack/).click();
  await page.getByRole('textbox').first().fill('Week 3');
  await link(page, 'Done').first().click();
  await expect(heading(page, 'Week 3')).toBeVisible();
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('textbox').first()).toHaveValue('Week 3');

  await page.goto('./#/teach');
  await openPack(page, { ...PETS, columns: 9 });
  await expect(notice(page, /^pack\.json: .*9/)).toBeVisible();
  await openPack(page, PETS);
  await expect(heading(page, 'Pets')).toBeVisible();
  expect(await notice(page, /^pack\.json/).count()).toBe(0);
  await page.goBack();
  await addClass(page, 'Ada Li\nBen Ox\nada li', async () => {
    await page.goBack();
    await link(page, 'Add a class').click();
    await page.reload();
    await expect(page.getByText(/in the list more than once/)).toHaveCount(2);
  });
  await link(page, 'Add a class').click();
  await expect(page.getByLabel('Name of the class')).toHaveValue('');
  await page.goBack();
  const exported = await downloaded(page, button(page, 'Export all'));

  const other = await device('narrow');
  await other.goto('./#/teach');
  await openPack(other, JSON.parse(exported));
  await expect(other.getByText('Added 2 packs and 1 class.').first()).toBeVisible();
  await link(other, 'Week 3').click();
  await button(other, 'Try it').click();
  await expect(other.getByText('Round 1 of 4').first()).toBeVisible();
  await other.goBack();
  await button(other, 'Delete the pack').click();
  await confirm(other, 'Delete the pack');
  await expect(link(other, 'Edit 5B')).toBeVisible();
  await expect(link(other, 'Week 3')).toBeHidden();
});

test('pupils tap their names from a pasted list, and their groups are kept', async ({ device, server }) => {
  const teacher = await device('laptop');
  await teacher.goto('./#/teach');
  await openPack(teacher, PETS);
  await link(teacher, 'Play with my class').click();
  await addClass(teacher, 'Nom;Prénom\nDupont;Éloïse\nMartin\tSam\n\nBrown;Sam\nLi;Bo\nOx;Cy', async () => {
    await expect(teacher.getByText(/^Shown as/)).toHaveText(['Shown as Sam M.', 'Shown as Sam B.']);
    await expect(teacher.getByLabel('Given name 1')).toHaveValue('Éloïse');
  });
  await button(teacher, 'Open the table').click();
  const id = await tableAt(teacher);
  const see = () => server.api('GET', `tables/${id}`);
  const { register, settings } = await see();
  expect([register, settings.readAlong]).toEqual([['Éloïse', 'Sam M.', 'Sam B.', 'Bo', 'Cy'], true]);

  for (const name of ['Éloïse', 'Bo', 'Cy']) await server.api('POST', `tables/${id}/seats`, newToken(), { name });
  const pupil = await device('narrow');
  await pupil.goto(`./#/table/${id}`);
  await button(pupil, 'Bo, taken').click();
  await confirm(pupil, 'That’s not me');
  await expectAccessible(pupil);
  await button(pupil, 'Sam M.').click();
  await button(pupil, 'That’s not me').click();
  await confirm(pupil, 'Sam B.');
  await expect(pupil.getByText('You are Sam B.')).toBeVisible();
  await expect(teacher.getByRole('region', { name: 'Yet to come' }).getByRole('listitem')).toHaveText(['Sam M.']);

  await button(teacher, 'Keep these groups for next time').click();
  await expect(button(teacher, 'Use the kept groups')).toBeDisabled();
  const { token } = await teacher.evaluate(() => JSON.parse(localStorage['paravent.visits'])[0]);
  const { options } = await see();
  const action = { type: 'choose', game: PETS.game, options: { ...options, teams: [[0, 1, 2, 3]] } };
  await server.api('POST', `tables/${id}/actions`, token, { action });
  await button(teacher, 'Use the kept groups').click();
  await expect.poll(async () => (await see()).options.teams).toHaveLength(2);

  await teacher.goto('./#/teach');
  await button(teacher, 'Delete Pets, with 5B').click();
  await confirm(teacher, 'Delete');
  await expect(heading(pupil, 'This table does not exist')).toBeVisible();
  await expect(heading(teacher, 'Lessons and homework')).toBeHidden();
});

test("homework closes at one moment for Paris and Montreal, by the server's clock", async ({ device, server }) => {
  const teacher = await device('laptop', { baseURL: server.trustedUrl, timezoneId: 'Europe/Paris', locale: 'en-GB' });
  await teacher.goto('./#/teach');
  await addClass(teacher, 'Ada, Ben');
  await openPack(teacher, PETS);
  await link(teacher, 'Set as homework').click();
  await expect(teacher.getByRole('note')).toContainText('This link won’t last for homework.');
  // Both cities keep winter time in January.
  const year = new Date().getFullYear() + 2;
  await teacher.getByLabel('Closing date and time').fill(`${year}-01-15T16:00`);
  await teacher.getByLabel('Rounds').selectOption('2');
  await button(teacher, 'Get the link').click();
  const id = await tableAt(teacher);

  const pupil = await device('narrow', { timezoneId: 'America/Montreal', locale: 'en-GB' });
  await pupil.clock.setSystemTime(Date.UTC(year, 0, 15, 15) + DAY);
  await pupil.goto(`./#/table/${id}`);
  await expect(pupil.getByText(/^Closes on .*15 January.* 10:00/)).toBeVisible();
  await expectAccessible(pupil);
  await button(pupil, 'Ada').click();
  await confirm(pupil, 'Yes, start');
  await button(pupil, 'Table menu').click();
  await link(pupil, 'Home').click();
  await link(pupil, /^Rejoin: Pets/).click();
  await expect(button(pupil, 'Table menu')).toBeVisible();
  await expect(teacher.getByRole('heading', { level: 3 })).toHaveText(['Begun: 1', 'Not begun: 1']);
  await expectAccessible(teacher);

  await button(teacher, 'Close now').click();
  await confirm(teacher, 'Close now');
  await expect(heading(pupil, 'This homework is closed')).toBeVisible();
  await button(teacher, 'Open it again').click();
  await confirm(teacher, 'Set this date');
  await expect(button(pupil, 'Table menu')).toBeVisible();

  await button(teacher, 'Delete the table').click();
  await expect(teacher.getByRole('dialog')).toContainText('all of the pupils’ work');
  await confirm(teacher, 'Delete the table');
  await expect(link(teacher, 'Edit 5B')).toBeVisible();
});

test('a pupil asks for a name that is taken, or does their own homework and is offered no more', async ({
  device,
  server,
}) => {
  const owner = newToken();
  const id = await setQuickHomework(server, ['Ada', 'Ben'], owner);
  await server.api('POST', `tables/${id}/seats`, newToken(), { name: 'Ben' });
  const pupil = await device('phone');
  await pupil.goto(`./#/table/${id}`);
  await button(pupil, 'Ben').click();
  await confirm(pupil, 'Yes, start');
  await expect(button(pupil, 'Ask to carry on here')).toBeVisible();
  expect(await notice(pupil, 'already called').count()).toBe(0);
  await confirm(pupil, 'Ask to carry on here');
  await button(pupil, 'Cancel').click();
  await button(pupil, 'Ada').click();
  await confirm(pupil, 'Yes, start');
  await doHomework(pupil, server, id);
  await expect(pupil.getByText('Your homework is done')).toBeVisible({ timeout: 20_000 });
  await expect(pupil.getByRole('main').getByRole('link')).toHaveText(['Home', 'Replay']);
  await expect(button(pupil, /Rematch|Lobby|Standings/)).toHaveCount(0);
  await button(pupil, 'Table menu').click();
  await expect(pupil.getByRole('dialog').getByRole('button')).toHaveText(['', 'Another pupil’s turn']);
  const { players } = await server.api('GET', `tables/${id}`, owner);
  const action = { type: 'rename', person: players.find(({ name }) => name === 'Ada').id, name: 'Cy' };
  await server.api('POST', `tables/${id}/actions`, owner, { action });
  await expect(pupil.getByText('You are Cy')).toBeVisible();
});

test('two pupils share a small phone, and neither is stuck in a round', async ({ device, server }) => {
  const homework = { closesAt: Date.now() + DAY };
  const opening = { game: PETS.game, pack: PETS, options: { rounds: 2 }, register: ['Ada', 'Ben', 'Cy'], homework };
  const { id } = await server.api('POST', 'tables', newToken(), opening);
  const page = await device('narrow', { viewport: { width: 320, height: 568 } });
  const beginAs = async (name) => {
    await button(page, name).click();
    await confirm(page, 'Yes, start');
  };
  const giveWord = async (word, action) => {
    await page.getByLabel('Secret word').fill(word);
    await button(page, action).click();
  };
  const handOver = async (word) => {
    await button(page, 'Another pupil’s turn').click();
    await (word ? giveWord(word, 'Put away') : button(page, /^Skip/).click());
  };
  await page.goto(`./#/table/${id}`);
  await beginAs('Cy');
  await button(page, 'Table menu').click();
  await button(page, 'That’s not me').click();
  await button(page, 'Ada').click();
  await expect(page.getByText('You are Ada')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Ready to direct')).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Ready to direct').click();
  await expect(page.getByText('Type a clue like this')).toBeInViewport();
  await expect(page.getByText(/^Waiting for/)).toBeHidden();
  await expect(button(page, 'End this round')).toBeInViewport({ ratio: 0.99 });
  await button(page, 'End this round').click();
  await confirm(page, 'End this round');
  await expect(heading(page, 'You direct')).toBeHidden();

  await button(page, 'Table menu').click();
  await handOver('Éléphant');
  await beginAs('Ben');
  await expect(button(page, 'Ready to direct')).toBeVisible();
  await button(page, 'Table menu').click();
  await handOver();
  await beginAs('Ben');
  await expect(page.getByText('Did you begin on another device?')).toBeVisible();
  await confirm(page, 'No');
  await beginAs('Ada');
  await giveWord('giraffe', 'Open my work');
  await expect(page.getByText('That is not Ada’s word')).toBeVisible();
  await giveWord(' éléphant', 'Open my work');
  await button(page, /^Next round|^Ready/).click({ timeout: 20_000 });
  await button(page, 'Done').click();
  await expect(page.getByRole('dialog')).toContainText('3 pieces are still beside the grid');
  await confirm(page, 'Keep going');
  await expect(button(page, 'Done')).toBeInViewport({ ratio: 0.99 });

  await server.api('POST', `tables/${id}/actions`, newToken(), { action: { type: 'claim', name: 'Ada' } });
  await button(page, 'Move the seat').click();
  await expect(page.getByText('Ada’s work has moved to another device')).toBeVisible();
});
