/**
 * Every kind of screen at 320 px, in each translation: all its words are that language's, and all fit. With `PICTURES`
 * set to a folder, a picture of each is saved there for a reader.
 */
import { seeded } from '../src/base/random.ts';
import { botsOf } from '../src/engine/bot.ts';
import { games } from '../src/entry/games.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { CLASSIC_DECK } from '../src/games/borrowed-blueprint/cards/deck.ts';
import { PETS } from '../src/games/borrowed-blueprint/testing/packs.ts';
import { expectNothingClipped } from './support/clipping.ts';
import { button, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { play } from './support/games/blueprints.ts';
import { tourBlueprints, tourBorderlords, tourBorrowedBlueprint } from './support/games/tours.ts';
import { gather } from './support/group.ts';
import { inEachLanguage, textsOn, wordsIn } from './support/languages.ts';
import { readAlongClass } from './support/read-along.ts';
import { PLAIN_HOST } from './support/server.ts';
import { stockShelves } from './support/shelves.ts';
import { skipFinale } from './support/table.ts';
import { addClass, openPack, tableAt } from './support/teaching.ts';

const NAMES = ['Ada', 'Benedikta', 'Cy', 'Dimitrios'];

const BOTS = games.flatMap((game) => botsOf(game).flatMap(({ name }) => name ?? []));
const LEVELS = games.flatMap((game) => botsOf(game).map(({ level }) => level));

/** Patterns for the words that no catalogue holds. */
const UNCATALOGUED = {
  names: [...NAMES, 'Evi', 'Abacus', 'Quill', ...BOTS, PLAIN_HOST],
  titles: [...games.map(({ title }) => title), ...CLASSIC_DECK.map(({ name }) => name)],
  icons: ['llama'],
  pack: [PETS.name, ...PETS.pieces.map(({ name }) => name)],
  classList: ['Nom;Prénom'],
  addresses: ['http://\\S+', 'localhost'],
  clueTalk: ['(Put [A-F]|[A-F] (goes|is|sits)) [a-z ,]+', 'go to'],
  asCommandsTakeThem: [...LEVELS, '\\w+=\\w+', 'report\\.(html|csv|json)'],
  baselineBots: LEVELS.filter((level) => !/^(easy|medium|hard|random)$/.test(level)).map((level) =>
    level.replace(/^./, (first) => first.toUpperCase()),
  ),
};
const EXCUSED = RegExp(`(?<![\\p{L}-])(${Object.values(UNCATALOGUED).flat().join('|')})(?![\\p{L}-])`, 'gu');

function look(name, page) {
  return inEachLanguage(page, async (language, vocabulary) => {
    const where = `${name}, in ${language}`;
    const isForeign = (text) => wordsIn(text.replace(EXCUSED, '')).some((word) => !vocabulary.has(word));
    expect.soft([...new Set((await textsOn(page)).filter(isForeign))], `foreign words in ${where}`).toEqual([]);
    if (process.env.PICTURES) {
      const file = `${test.info().title} - ${name} - ${page.viewportSize().width}`.replace(/[^\w -]/g, '');
      await page.screenshot({ path: `${process.env.PICTURES}/${language}/${file}.png`, fullPage: true });
    }
    await expectNothingClipped(page, `clipped text in ${where}`, expect.configure({ soft: true }));
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(overflow, `width of ${where}`).toBeLessThanOrEqual(page.viewportSize().width);
  });
}

/** With all that it has folded away. */
async function lookInSheet(page, opener) {
  await button(page, opener).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await unfold(page);
  await look(opener, page);
  await page.keyboard.press('Escape');
}

async function unfold(page) {
  await page.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
}

test('the pages away from a table', async ({ device }) => {
  const page = await device('narrow');
  const pack = { format: 1, game: 'borrowed-blueprint', name: 'Abacus', columns: 3, rows: 3, pieces: [{}, {}, {}] };
  await stockShelves(page, { packs: [{ format: 2, id: 'own', at: 1, pack }] });
  await page.goto('./');
  await page.getByLabel('Table code').fill('BBBBB');
  await button(page, 'Join').click();
  await expect(notice(page, /code/)).toBeVisible();
  await look('home, with a refusal from the server', page);
  await lookInSheet(page, 'Settings');
  for (const [route, title] of [
    ['nowhere', 'There is no such page'],
    ['games', 'No games yet'],
    ['print', 'Borderlords'],
    ['print?pack=own', 'Abacus'],
    ['progress', 'Progress'],
    ['progress/practice', 'Nothing to try again'],
    ['lab', 'Who plays'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(heading(page, title)).toBeVisible();
    await unfold(page);
    await look(route, page);
  }
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'Borderlords' });
  await page.getByLabel('Games for each variant').selectOption({ index: 0 });
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Report' })).toBeFocused();
  await unfold(page);
  await look('report', page);
});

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

test('the lobby', async ({ device, server }) => {
  const page = await device('narrow');
  const group = await gather(server, 'blueprints', NAMES.slice(0, 3), { bots: ['easy'], isStarted: false });
  await page.goto('./build.txt');
  await page.evaluate(
    (table) => localStorage.setItem('paravent.unkept', JSON.stringify([{ table, number: 1 }])),
    group.id,
  );
  await page.goto('./');
  await expect(notice(page, 'This table has finished 0 games')).toBeVisible();
  await look('home, with a refusal from a table', page);

  await group.bring(page, 'stranger');
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await expect(notice(page, 'already called')).toBeVisible();
  await unfold(page);
  await look('joining, with a refusal from the table', page);

  await group.act('Cy', { type: 'chat', text: 'Ada?' });
  await group.bring(page, 'Ada');
  for (const opener of ['Manage Benedikta', 'Chat']) await lookInSheet(page, opener);
  for (const { id, title } of games) {
    await group.act('Ada', { type: 'choose', game: id });
    await expect(page).toHaveTitle(`${title} · Paravent`);
    await look(title, page);
    await lookInSheet(page, 'Options');
  }
  await look('TV', await group.bring(await device('laptop'), 'Ada', 'tv'));

  await group.act('Ada', { type: 'choose', game: 'blueprints' });
  await group.act('Quill', { type: 'join', name: 'Quill' });
  await expect(button(page, 'Play 2 matches at once')).toBeVisible();
  await look('the offer to split', page);
  await button(page, 'Plan an evening').click();
  await expect(button(page, /^The whole night/)).toBeVisible();
  await look('ready-made playlists', page);
  await button(page, /^The whole night/).click();
  await button(page, 'Move Cy').click();
  await look('a split lobby', page);
  await lookInSheet(page, 'Change the plan');
});

test('the frame round a game', async ({ device, server }) => {
  const page = await device('narrow');
  const group = await gather(server, 'blueprints', NAMES.slice(0, 2));
  await group.goOnUntil(({ view }) => view.turn > 1 && view.mover === 0);

  // The screens offer no move that the rules refuse, so this one loses its space on the way.
  await page.routeWebSocket(/live$/, (socket) => {
    const table = socket.connectToServer();
    socket.onMessage((frame) => table.send(frame.replace(/"space":\[.*?\]/, '"space":null')));
  });
  await group.bring(page, 'Ada');
  await play(page, blueprints.randomMove((await group.see('Ada')).view, seeded('pseudo')));
  await expect(notice(page, 'You may set a die aside only')).toBeVisible();
  await look('a refusal from the rules', page);

  await group.move('Ada');
  await group.act('Cy', { type: 'join', name: 'Cy' });
  await group.act('Ada', { type: 'pause' });
  await group.act('tablet', { type: 'claim', person: (await group.see('Benedikta')).person });
  await expect(button(page, 'Move the seat')).toBeVisible();
  await look('a pause and a claim', page);
  await lookInSheet(page, 'Table menu');
  await look('a latecomer', await group.bring(page, 'Cy'));
});

test('a heat of many matches', async ({ device, server }) => {
  const matches = [
    ['Ada', 'Cy'],
    ['Benedikta', 'Dimitrios', 'Quill'],
  ];
  const group = await gather(server, 'borderlords', matches.flat(), { options: { rounds: 1, seconds: 3600 }, matches });
  await group.act('Ada', { type: 'pause' });
  const tv = await group.bring(await device('laptop'), 'Ada', 'tv');
  await expect(button(tv, 'Resume all matches')).toBeVisible();
  await look('the wall', tv);
  const page = await group.bring(await device('narrow'), 'Ada');
  await expect(button(page, 'Resume all matches')).toBeVisible();
  await look('a paused heat', page);
  await button(page, 'Resume all matches').click();
  await lookInSheet(page, 'Table menu');
  await group.finishMatchOf('Ada');
  await skipFinale(page);
  await look('an early finish', page);
  await lookInSheet(page, 'Manage');
  await button(page, 'Watch another').click();
  await look('another match', page);
});

for (const [game, options] of [
  ['blueprints', { rounds: 1 }],
  ['borderlords', { rounds: 1, seconds: null }],
]) {
  test(`${game}: a hint, the review and My games`, async ({ device, server }) => {
    const page = await device('narrow');
    const group = await gather(server, game, NAMES.slice(0, 2), { options });
    const name = await group.awaited();
    await group.act(name, { type: 'seen', phase: (await group.see()).phase });
    await group.bring(page, name);
    await button(page, 'Hint').click();
    await expect(button(page, 'Show me')).toBeVisible();
    await look('hint', page);
    await page.keyboard.press('Escape');

    await group.playOut();
    await skipFinale(page);
    await link(page, 'Review').click();
    await expect(page.getByRole('img', { name: /chance of winning/ })).toBeVisible({ timeout: 120_000 });
    await look('review', page);
    await page.goto('./#/games');
    await expect(button(page, 'Export all')).toBeVisible();
    await look('My games', page);
  });
}

test('an evening: its how-to, standings, podium and results', async ({ device, server }) => {
  const page = await device('narrow');
  const group = await gather(server, 'borderlords', NAMES, { isStarted: false });
  const short = { game: 'borderlords', options: { rounds: 1, seconds: null } };
  await group.act('Ada', { type: 'plan', games: [short, short] });
  await group.act('Ada', { type: 'start', howTo: true });
  await group.bring(page, 'Ada');
  await button(page, 'Next slide').click();
  await look('the how-to', page);

  await button(page, 'Start now').click();
  await expect(button(page, 'Table menu')).toBeVisible();
  await group.playOut();
  await skipFinale(page);
  await button(page, 'Standings').click();
  await expect(page.getByText(/^You are/)).toBeVisible();
  await look('the standings', page);

  await group.act('Ada', { type: 'plan', games: [] });
  await expect(page.getByRole('list', { name: 'Honours' })).toBeVisible();
  await look('the podium', page);
  await button(page, 'New evening').click();
  await button(page, 'Results').click();
  await expect(link(page, /^Replay/)).toBeVisible();
  await look('the results', page);
  await button(page, 'Picture').click();
  await expect(button(page, 'Save the picture')).toBeVisible();
  await look('the picture', page);
});

test('the lessons, and handing a device round', async ({ device }) => {
  const page = await device('narrow');
  for (const { id, title } of games) {
    await page.goto(`./#/learn/${id}`);
    await expect(page).toHaveTitle(RegExp(title));
    if (id === 'borrowed-blueprint') await expect(page.getByPlaceholder('Ask a question')).toBeVisible();
    await look(`the lesson of ${title}`, page);
  }
  await page.goto('./#/pass/blueprints');
  await button(page, 'Start').click();
  await expect(heading(page, /^Hand the device/)).toBeVisible();
  await look('the cover', page);
});

for (const [title, tour] of [
  ['Blueprints', tourBlueprints],
  ['Borderlords', tourBorderlords],
  ['Borrowed Blueprint', tourBorrowedBlueprint],
]) {
  test(`${title}: its own screens`, async ({ device, server }) => {
    await tour({ server, look, names: NAMES, talk: 'typed', page: await device('narrow'), tv: await device('laptop') });
  });
}

test('Borrowed Blueprint: pairs, and a word bank', async ({ device, server }) => {
  const options = { names: { A: 'Abacus' }, phrases: ['Quill'], buildSeconds: null };
  const group = await gather(server, 'borrowed-blueprint', NAMES, { options, isStarted: false });
  const page = await group.bring(await device('narrow'), 'Ada');
  await button(page, 'Move Ada').click();
  await button(page, 'Their team types').click();
  await look('typist', page);
  await group.act('Ada', { type: 'start' });
  await group.goOnUntil(({ view }) => view?.stage === 'build');
  await button(page, 'Quill').click();
  await look('word-bank', page);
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
