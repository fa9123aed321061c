import { seeded } from '../../src/base/random.ts';
import { games } from '../../src/entry/games.ts';
import { blueprints } from '../../src/games/blueprints/game.ts';
import { button, link, notice } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { play } from '../support/games/blueprints.ts';
import { gather } from '../support/group.ts';
import { skipFinale } from '../support/table.ts';
import { look, lookInSheet, NAMES, unfold } from './look.ts';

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
  await look('TV', await group.bring(await device('tv'), 'Ada', 'tv'));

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
  const tv = await group.bring(await device('tv'), 'Ada', 'tv');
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
