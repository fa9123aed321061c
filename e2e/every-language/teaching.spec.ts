import { PETS } from '../../src/games/borrowed-blueprint/testing/packs.ts';
import { button, heading, link } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { readAlongClass } from '../support/read-along.ts';
import { addClass, openPack, tableAt } from '../support/teaching.ts';
import { look, lookInSheet, unfold } from './look.ts';

test('the pack editor', async ({ device }) => {
  const page = await device('narrow');
  await page.goto('./#/teach');
  await button(page, /New pack/).click();
  for (const piece of 'AB') await page.getByLabel(`Name of piece ${piece}`).fill('llama');
  await button(page, 'Easy').click();
  await button(page, 'Remove piece D').click();
  await expect(button(page, 'llama')).toHaveCount(2);
  await look('the editor, with a fault and a change to undo', page);
  for (const opener of ['Picture of piece A', 'Add a scene', 'Lay out a card']) await lookInSheet(page, opener);
});

test("a teacher's pages, and her pupils'", async ({ device, server }) => {
  const [teacher, pupil] = [await device('narrow'), await device('narrow')];
  await teacher.goto(`${server.trustedUrl}#/teach`);
  await addClass(teacher, 'Nom;Prénom\nCy;Ada\nDimitrios;Ada\n;Benedikta', () => look('a class list', teacher));
  await openPack(teacher, PETS);
  await expect(link(teacher, 'Set as homework')).toBeVisible();
  await look('a pack', teacher);
  const pack = teacher.url();
  for (const [way, action, tapped] of [
    ['Play with my class', 'Open the table', 'You are Benedikta'],
    ['Set as homework', 'Get the link', 'Are you Benedikta?'],
  ]) {
    await teacher.goto(pack);
    await link(teacher, way).click();
    await expect(button(teacher, action)).toBeVisible();
    await look(way, teacher);
    await button(teacher, action).click();
    await pupil.goto(`./#/table/${await tableAt(teacher)}`);
    await expect(button(pupil, 'Benedikta')).toBeVisible();
    await unfold(pupil);
    await look(`${way}: the names`, pupil);
    await button(pupil, 'Benedikta').click();
    await expect(pupil.getByText(tapped)).toBeVisible();
    await look(`${way}: a name tapped`, pupil);
    await look(`${way}: her table`, teacher);
  }
  await teacher.goto(`${server.trustedUrl}#/teach`);
  await expect(heading(teacher, 'Lessons and homework')).toBeVisible();
  await look('her first page', teacher);
});

test("the teacher's desk and her report", async ({ server, device }) => {
  const { group } = await readAlongClass(server);
  const page = await group.bring(await device('narrow'), 'Teacher');
  await expect(button(page, 'Scissors')).toBeVisible();
  await look('the desk', page);
  await lookInSheet(page, 'Scissors');
  await group.goOn();
  await link(page, 'Report').click();
  await expect(heading(page, 'Points and slips')).toBeVisible();
  await look('the report', page);
  await link(page, 'Ada').first().click();
  await expect(heading(page, 'Ada')).toBeVisible();
  await look("a pupil's report", page);
});
