/** One lesson, whole: a class of 31 in pairs with a pack of photos, from the editor to the report. */
import { readFileSync } from 'node:fs';
import readExcelFile from 'read-excel-file/node';
import { extractImages } from 'unpdf';
import { bytesOf, PLACE } from '../src/engine/pictures/testing/samples.ts';
import { readPdf } from '../src/print/testing/read.ts';
import { expectNoScrolling } from './support/checks.ts';
import { button, confirm, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { job, putByTouch, say, talk } from './support/games/borrowed-blueprint.ts';
import { groupAt } from './support/group.ts';
import { coloursOf, HELD, pixelsOf, takePhoto } from './support/photos.ts';
import { startServer } from './support/server.ts';
import { readShelf } from './support/shelves.ts';
import { tokenOf } from './support/table.ts';
import { addClass, newPack, openPack, savedPack, tableAt } from './support/teaching.ts';

const PIECES = [
  { letter: 'A', name: 'door', held: HELD.upright, halves: ['red', 'blue'] },
  { letter: 'B', name: 'desk', held: HELD.sideways, halves: ['tan', 'brown'] },
  { letter: 'C', name: 'plant', held: HELD.sideways, halves: ['lime', 'green'] },
];
const UPRIGHT = { top: 'red', bottom: 'blue' };
const CARDS = {
  Monday: { A: 'A1', B: 'D4', C: 'B1' },
  Friday: { A: 'D1', B: 'A4', C: 'C1' },
};
const CLUES = {
  Monday: ['The door goes in the top left corner', 'The desk goes in the bottom right corner', 'The plant is in B1'],
  Friday: ['The door goes in the top right corner', 'The desk goes in the bottom left corner', 'The plant is in C1'],
};

/** She taps her name on a phone, and her pair types. The rest come through the API, and speak. */
const TYPIST = 'Éloïse';
const NAMES = `Ada Amir Bartholomew-Alexander Bo Chloé Cy Dimitrios ${TYPIST} Evi Farah Gus Hana Idris Jo Kai Léa
  Maximiliana-Wilhelmina Mei Noor Oluwaseun Pia Quentin Rosa Sam Tariq Uma Vic Wen Xenia Yusuf Zoë`.split(/\s+/);
const CLASS_LIST = ['Prénom\tNom', ...NAMES.map((name) => `${name}\tDupont`)].join('\n');

async function makePack(page) {
  await newPack(page);
  await page.getByLabel('Name of the pack').fill('Our classroom');
  await button(page, 'Remove piece D').click();
  const choose = async (name, buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Use a photo').click()]);
    await chooser.setFiles({ name, mimeType: 'image/jpeg', buffer });
  };
  for (const { letter, name, held, halves } of PIECES) {
    await page.getByLabel(`Name of piece ${letter}`).fill(name);
    await button(page, `Picture of piece ${letter}`).click();
    if (letter === 'A') {
      await choose('notes.jpg', Buffer.from('Not a picture'));
      await expect(notice(page, `can't read "notes.jpg"`)).toBeVisible();
    }
    await choose(`${name}.jpg`, await takePhoto(page, held, halves));
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  for (const [name, cells] of Object.entries(CARDS)) {
    await button(page, 'Lay out a card').click();
    const sheet = page.getByRole('dialog');
    for (const [piece, cell] of Object.entries(cells)) await sheet.locator(`[data-drop=${cell}]`).press(piece);
    await sheet.getByRole('textbox').fill(name);
    await confirm(page, 'Done');
  }
  await page.getByRole('textbox', { name: 'Phrases to practise' }).fill('corner, between');
  return savedPack(page);
}

async function expectUprightOnPaper(page) {
  await link(page, 'Print').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the PDF').click()]);
  const bytes = readFileSync(await download.path());
  const place = (await readPdf(bytes)).findIndex(({ title }) => title.startsWith('Pieces'));
  const [door] = await extractImages(new Uint8Array(bytes), place + 1);
  expect({ ...coloursOf(door), size: [door.width, door.height] }).toEqual({ ...UPRIGHT, size: [240, 320] });
  expect(bytes.includes(PLACE)).toBe(false);
}

/** Pairs are drawn by lot, and in the three she would not get both jobs in two rounds. Answers the teams, as names. */
async function drawPairs(teacher, group) {
  const drawn = async () => (await group.see()).options.teams;
  const before = await drawn();
  await button(teacher, 'Pairs').click();
  await expect.poll(drawn).not.toEqual(before);
  const { seats, options } = await group.see();
  const teams = options.teams.map((team) => team.map((seat) => seats[seat].name));
  return teams.find((team) => team.includes(TYPIST)).length === 2 ? teams : drawPairs(teacher, group);
}

/** Two clues that are followed, and a third that names a square: a slip, so the plant scores nothing. */
async function typeRound({ group, pupil }, [director, builder], card) {
  const isDirecting = director === TYPIST;
  await expect(job(pupil, isDirecting ? 'direct' : 'build')).toBeVisible();
  for (const [index, [piece, cell]] of Object.entries(CARDS[card]).entries()) {
    const text = CLUES[card][index];
    await (isDirecting ? say(pupil, text) : group.move(director, { type: 'say', text }));
    await expect(talk(pupil)).toContainText(PIECES[index].name);
    await (isDirecting ? group.move(builder, { type: 'move', piece, cell }) : putByTouch(pupil, piece, cell));
    await expect.poll(async () => (await group.see(builder)).view.mine.grid[piece]).toBe(cell);
  }
}

test('a class of 31 plays in pairs with a pack of photos, from the editor to the report', async ({
  device,
  server,
}) => {
  const pack = await test.step('at home, on another server, she makes the pack on her phone', async () => {
    const home = await startServer();
    try {
      const page = await device('narrow', { baseURL: home.url });
      return await makePack(page).finally(() => page.close());
    } finally {
      await home.close();
    }
  });
  const photos = pack.pieces.map(({ picture }) => picture);
  for (const photo of photos) expect(bytesOf(photo).toString('latin1')).not.toMatch(RegExp(`Exif|${PLACE}`));
  const expectUpright = async (page) => {
    const door = page.locator(`image[href="${photos[0]}"]`).first();
    await expect.poll(async () => coloursOf(await pixelsOf(door))).toEqual(UPRIGHT);
  };

  const laptop = await device('laptop');
  await test.step('at school she opens the file, prints it, pastes her class and opens a table', async () => {
    await laptop.goto('./#/teach');
    await openPack(laptop, pack);
    await expectUprightOnPaper(laptop);
    await laptop.goBack();
    await link(laptop, 'Play with my class').click();
    await addClass(laptop, CLASS_LIST);
    await laptop.getByLabel('Rounds').selectOption('2');
    for (const clock of ['Time to read', 'Time to build']) await laptop.getByLabel(clock).selectOption('null');
    await button(laptop, 'Open the table').click();
  });
  const table = { id: await tableAt(laptop) };
  expect(Object.values(await server.api('GET', `tables/${table.id}/art`))).toEqual(photos);

  const pupil = await device('phone');
  await pupil.goto(`./#/table/${table.id}`);
  await button(pupil, TYPIST).click();
  await expect(pupil.getByText(`You are ${TYPIST}`)).toBeVisible();
  const group = groupAt(server, table, {
    Teacher: await tokenOf(laptop, table),
    [TYPIST]: await tokenOf(pupil, table),
  });
  for (const name of NAMES.filter((each) => each !== TYPIST)) await group.sit(name);
  await expect(button(laptop, /^Move /)).toHaveCount(NAMES.length);

  const teams = await drawPairs(laptop, group);
  expect(teams.map(({ length }) => length)).toEqual([3, ...Array(14).fill(2)]);
  const typists = teams.find((team) => team.includes(TYPIST));
  const tv = await group.bring(await device('tv'), 'TV', 'tv');
  await button(laptop, `Move ${TYPIST}`).click();
  await button(laptop, 'Their team types').click();
  const typing = tv.getByText('types', { exact: true });
  await expect(typing).toBeVisible();
  await expect(typing.locator('../..')).toContainText(TYPIST);

  const phone = await device('phone');
  await test.step('she starts, and takes her desk with her on a phone', async () => {
    await button(laptop, 'Options').click();
    await expect(laptop.getByLabel('Columns')).toHaveCount(0);
    await button(laptop, 'Copy my private link').click();
    await phone.goto(await laptop.getByRole('textbox', { name: 'Copy this link' }).inputValue());
    await laptop.close();
    await button(phone, 'Start').click();
    await expect(button(phone, 'Start now')).toBeVisible();
    await expect(button(phone, 'Join in')).toHaveCount(0);
    await button(phone, 'Start now').click();
    await expect.poll(async () => (await group.see()).status).toBe('playing');
  });

  // The last team that speaks gets every piece right, and the others who speak get none, one or two.
  const winners = teams.findLast((team) => team !== typists);
  const pointsOf = (team, round) => (team === winners ? 3 : team === typists ? 2 : (teams.indexOf(team) + round) % 3);
  const jobsOf = (team, round) => [team[round % team.length], team[(round + 1) % team.length]];
  for (const round of [0, 1]) {
    await test.step(`round ${round + 1}`, async () => {
      await group.goOnUntil(({ view }) => view.stage === 'build');
      const card = (await group.see(jobsOf(typists, round)[0])).view.mine.card.name;
      for (const team of teams.filter((each) => each !== typists)) {
        for (const [piece, cell] of Object.entries(CARDS[card]).slice(0, pointsOf(team, round))) {
          await group.move(jobsOf(team, round)[1], { type: 'move', piece, cell });
        }
      }
      await typeRound({ group, pupil }, jobsOf(typists, round), card);
      await expectUpright(pupil);

      const tiles = phone.getByRole('listitem').filter({ has: phone.getByRole('button') });
      await expect(heading(phone, card)).toBeVisible();
      await expect(tiles).toHaveCount(teams.length);
      await expect(tiles.filter({ hasText: TYPIST })).toContainText('The plant is in');
      await expect(tv.getByRole('region', { name: 'Word bank' })).toContainText('between');
      await expect(tv.getByText(card)).toHaveCount(0);
      await expectNoScrolling(tv);

      await group.goOn();
      await expect(tv.getByText(/take the round/)).toBeVisible();
      await expectUpright(tv);
      await expectNoScrolling(tv);
      await group.goOn();
    });
  }
  await expect(heading(tv, /win with 6 points/)).toBeVisible();
  await expectNoScrolling(tv);
  await tv.close();

  const figures = NAMES.map((name) => {
    const team = teams.find((each) => each.includes(name));
    const [asDirector, asBuilder] = [0, 1].map((place) => {
      const round = [0, 1].find((each) => jobsOf(team, each)[place] === name);
      return round === undefined ? null : pointsOf(team, round);
    });
    return { name, asDirector, asBuilder, slips: asDirector === null ? null : Number(team === typists) };
  });
  await test.step('the report and its spreadsheet have what each pupil did', async () => {
    await link(phone, 'Report').click();
    const rowsOf = (name) => phone.getByRole('region', { name }).locator('tbody tr');
    const shown = (points) => (points === null ? '–' : `${points} of 3`);
    await expect(rowsOf('Points and slips')).toHaveText(
      figures.map(
        (each) => `${each.name}${shown(each.asDirector)}${shown(each.asBuilder)}${each.slips ?? '–'}Finished`,
      ),
    );
    // Only the pair who typed have words. Each gave two clues with a side, a top or a bottom, and a corner.
    const ofTypists = (row) => NAMES.filter((name) => typists.includes(name)).map((name) => name + row.join(''));
    await expect(rowsOf('Spatial words used')).toHaveText(ofTypists([2, 2, 0, 0, 2, 0, 0, 0, 0]));
    await expect(rowsOf('Phrases used')).toHaveText(ofTypists(['1 of 2', '“corner”']));

    const [download] = await Promise.all([phone.waitForEvent('download'), button(phone, 'Spreadsheet').click()]);
    const [points] = await readExcelFile(await download.path());
    const cells = (got) => [got, got === null ? null : 3];
    expect(points.data.slice(1).map((row) => row.slice(0, 6))).toEqual(
      figures.map(({ name, asDirector, asBuilder, slips }) => [name, ...cells(asDirector), ...cells(asBuilder), slips]),
    );

    await rowsOf('Points and slips').getByRole('link', { name: TYPIST }).click();
    for (const [clue] of Object.values(CLUES)) await expect(phone.getByText(clue)).toBeVisible();
    await phone.goBack();
  });

  await test.step('deleting the table takes the report, and the photos on her phone', async () => {
    const kept = async () => JSON.stringify(await readShelf(phone, 'art'));
    expect(await kept()).toContain(photos[0]);
    await button(phone, 'Delete the table').click();
    await confirm(phone, 'Delete the table');
    await expect(phone.getByText('have been deleted')).toBeVisible();
    await expect.poll(kept).not.toContain('data:image');
    await expect(heading(pupil, 'This table does not exist')).toBeVisible();
    await phone.reload();
    await expect(phone.getByText('There is no report here.')).toBeVisible();
  });
});
