/** The teacher's desk, and her report. */
import { expectAccessible } from './support/checks.ts';
import { button, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { readAlongClass } from './support/read-along.ts';

test('the teacher reads along, finds who is offline, and mutes a pupil, who is told', async ({ server, device }) => {
  const { group, card } = await readAlongClass(server);
  const sockets = await Promise.all(['Benedikta', 'Cy'].map(group.connect));
  const pupil = await group.bring(await device('narrow'), 'Ada');
  const teacher = await device('laptop');
  await teacher.clock.install();
  await group.bring(teacher, 'Teacher');
  await expect(pupil.getByText('The teacher can read this')).toBeVisible();

  // A laptop may be on the projector.
  await expect(button(teacher, 'Open my desk')).toBeVisible();
  await expect(teacher.getByText(card.name)).toHaveCount(0);
  await button(teacher, 'Open my desk').click();
  const tiles = teacher.getByRole('listitem').filter({ has: teacher.getByRole('button') });
  await expect(heading(teacher, card.name)).toBeVisible();
  await expect(tiles).toHaveText([/Somebody is offline.*Dimitrios/, /1 right, 1 wrong.*Ada.*top left corner/]);
  await expectAccessible(teacher);

  await tiles.last().click();
  await button(teacher, 'Mute Ada').click();
  await expect(pupil.getByText('The teacher has muted you')).toBeVisible();
  await expect(pupil.getByRole('textbox')).toHaveCount(0);
  await expectAccessible(teacher);
  await button(teacher, 'Unmute Ada').click();
  await pupil.getByRole('textbox').fill('Sorry');
  await pupil.keyboard.press('Enter');
  await expect(teacher.getByRole('dialog')).toContainText('Sorry');

  // The other team is in trouble now, but no tile moves from under her finger.
  await teacher.keyboard.press('Escape');
  await tiles.last().hover();
  await teacher.mouse.down();
  sockets.push(await group.connect('Dimitrios'));
  sockets[1].close();
  await expect(tiles).toHaveText([/Dimitrios(?!offline)/, /Somebody is offline.*Ada/]);
  await teacher.clock.fastForward(5000);
  await expect(tiles).toHaveText([/Dimitrios/, /Ada/]);
  await teacher.mouse.move(0, 0);
  await teacher.mouse.up();
  await teacher.clock.fastForward(5000);
  await expect(tiles).toHaveText([/Ada/, /Dimitrios/]);
  for (const socket of sockets) socket.close();

  await group.act('Teacher', { type: 'end' });
  await expect(link(teacher, 'Report')).toBeVisible();
  await button(teacher, /lobby/i).click();
  await expect(pupil.getByText('The teacher can see your work')).toBeVisible();
  await expect(link(teacher, 'Report')).toBeVisible();
  await group.act('Teacher', { type: 'mute', person: 1, muted: true });
  await button(pupil, /chat/i).click();
  await expect(pupil.getByRole('dialog')).toContainText('The teacher has muted you');
});

test('the report is a tap from the desk while they play, and is hers alone', async ({ server, device }) => {
  const { group, card } = await readAlongClass(server);
  await group.goOn();
  const teacher = await group.bring(await device('narrow'), 'Teacher');
  await link(teacher, 'Report').click();
  const rows = teacher.getByRole('region', { name: 'Points and slips' }).getByRole('row');
  await expect(rows).toHaveText([
    /Pupil/,
    /Ada1 of 6–0/,
    /Benedikta0 of 6–0/,
    /Cy–1 of 6–/,
    /Dimitrios–0 of 6–/,
    /Evi–––Not started/,
  ]);
  await expectAccessible(teacher);

  await rows.getByRole('link', { name: 'Cy' }).click();
  await expect(heading(teacher, `Round 1: ${card.name}`)).toBeVisible();
  await expect(teacher.getByText('top left corner')).toBeVisible();
  await expectAccessible(teacher);
  await teacher.goBack();

  const pupil = await group.bring(await device('phone'), 'Ada');
  await pupil.goto(teacher.url());
  await expect(pupil.getByText('Only the table’s owner can see its report.')).toBeVisible();
});

test('an owner with no seat turns reading along on and off, and pupils are told', async ({ server, device }) => {
  const names = ['Teacher', 'Ada', 'Ben'];
  const group = await gather(server, 'borrowed-blueprint', names, { hostSits: false, isStarted: false });
  const pupil = await group.bring(await device('phone'), 'Ada');
  const teacher = await group.bring(await device('phone'), 'Teacher');
  const readAlong = teacher.getByRole('checkbox', { name: 'Read along' });
  await button(teacher, 'Options').click();
  await readAlong.click();
  await expect(pupil.getByText('The teacher can see your work')).toBeVisible();

  await group.act('Teacher', { type: 'start' });
  await group.goOn();
  const { card } = (await group.see('Ada')).view.mine;
  await expect(heading(teacher, card.name)).toBeVisible();
  await button(teacher, 'Table menu').click();
  await readAlong.click();
  await expect(teacher.getByText(card.name)).toHaveCount(0);
  await expect(readAlong).not.toBeChecked();
  expect((await group.see('Ada')).settings.readAlong).toBe(false);
});
