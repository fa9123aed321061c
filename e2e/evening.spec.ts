import { readFileSync } from 'node:fs';
import { expectAccessible, expectNoScrolling } from './support/checks.ts';
import { expectNothingClippedOnPhones } from './support/clipping.ts';
import { button, downloaded, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { hurryTo, skipFinale } from './support/table.ts';

const NAMES = ['Ada', 'Ben', '=1+1', 'שרה 🎉', 'Maximiliana Featherstonehaugh XI'];
const PLAYLIST = [
  { game: 'borderlords', options: { rounds: 1, seconds: null } },
  { game: 'blueprints', options: { rounds: 1 } },
];

const namesIn = (page, list) => page.getByRole('list', { name: list }).locator('bdi');

/** A phone's share sheet, which a desktop browser on Linux has not got. */
function offerSharing() {
  navigator.canShare = ({ files }) => files.length === 1;
  navigator.share = async ({ files: [{ name, type }], ...rest }) => {
    globalThis.shared = { name, type, ...rest };
  };
}

test('five people play a playlist to its podium, through a restart, and keep the result', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'blueprints', NAMES.slice(0, 4), { isStarted: false });
  await group.act('Ada', { type: 'plan', games: PLAYLIST });
  const [ada, ben, tv] = [await device('narrow'), await device('phone'), await device('tv')];
  await ben.addInitScript(offerSharing);
  await tv.clock.install();
  await Promise.all([group.bring(ada, 'Ada'), group.bring(ben, 'Ben'), group.bring(tv, 'TV', 'tv')]);

  await test.step('the how-to lets a latecomer in, and ends when all have got it', async () => {
    await button(ada, 'Start').click();
    await expect(heading(tv, 'How to play Borderlords')).toBeVisible();
    await expect(tv.getByRole('img', { name: /^Table code/ })).toHaveText(group.code);
    await group.sit(NAMES[4]);
    await expect(ada.getByText(/^You play with/)).toBeVisible();
    await expectAccessible(ada);
    await expectNothingClippedOnPhones(ada);
    const { phase } = await group.see();
    for (const name of NAMES.slice(2)) await group.act(name, { type: 'seen', phase });
    await button(ada, 'Got it').click();
    await expect(ada.getByText('Waiting for Ben')).toBeVisible();
    await button(ben, 'Got it').click();
    await expect(button(ada, 'Table menu')).toBeVisible();
  });

  await test.step('the standings follow the finale, by themselves on the TV', async () => {
    await group.playOut();
    const names = (await group.see()).evening.standings.map(({ name }) => name);
    expect(names.toSorted()).toEqual(NAMES.toSorted());
    await hurryTo(heading(tv, 'Standings'));
    await expect(namesIn(tv, 'Standings')).toHaveText(names);
    await expectNoScrolling(tv);
    await hurryTo(heading(tv, 'Up next: Blueprints'));

    await skipFinale(ada);
    await button(ada, 'Standings').click();
    await expect(namesIn(ada, 'Standings')).toHaveText(names);
    await expect(ada.getByText(/^You are/)).toBeVisible();
    await expectAccessible(ada);
    await button(ada, 'Last match').click();
    await link(ada, 'Replay').waitFor();
  });

  await test.step('the evening outlives its server', async () => {
    await server.kill();
    await server.start();
    await ada.reload();
    await expect(ada.getByText('After game 1 of 2')).toBeVisible();
    await button(ada, 'Next game: Blueprints').click();
    await button(ada, 'Start now').click();
    await expect(button(ada, 'Table menu')).toBeVisible();
    await group.playOut();
  });

  const { standings, honours } = (await group.see()).evening;
  await test.step('the podium, and then the honours', async () => {
    await skipFinale(ada);
    await button(ada, 'Podium').click();
    await hurryTo(tv.getByRole('list', { name: 'Honours' }));
    await expect(heading(tv, /the evening!$/)).toContainText(standings[0].name);
    await expectNoScrolling(tv);
    await expect(namesIn(ada, 'Honours')).toHaveText(honours.flatMap(({ holders }) => holders.map(({ name }) => name)));
    await expect(namesIn(ada, 'Podium')).toHaveText(
      standings.filter(({ place }) => place <= 3).map(({ name }) => name),
    );
    await expectAccessible(ada);
  });

  await test.step('the picture is saved on plain HTTP', async () => {
    await button(ada, 'Picture').click();
    const [saved] = await Promise.all([ada.waitForEvent('download'), button(ada, 'Save the picture').click()]);
    const png = readFileSync(await saved.path());
    expect([png.toString('ascii', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
    await expect(ada.getByRole('img', { name: /the evening!$/ })).toHaveJSProperty('naturalWidth', 1080);
    await expect(button(ada, 'Share')).toBeHidden();
    await ada.keyboard.press('Escape');
  });

  await test.step('the lobby still leads to the result, the CSV and every replay', async () => {
    await button(ada, 'New evening').click();
    await expect(ben.getByText('The previous evening')).toBeVisible();
    await button(ben, 'Results').click();
    await button(ben, 'Picture').click();
    await button(ben, 'Share').click();
    expect(await ben.evaluate(() => globalThis.shared)).toEqual({ name: 'paravent-evening.png', type: 'image/png' });
    await ben.keyboard.press('Escape');

    const csv = await downloaded(ben, button(ben, 'Standings as CSV'));
    expect(csv.trim().split('\r\n')).toEqual([
      'Place,Player,Points,Wins,Played',
      ...standings.map(({ place, name, points, wins }) =>
        [place, name.replace(/^=/, "'="), Math.round(points), wins, 2].join(),
      ),
    ]);
    await expect(link(ben, /^Replay of/)).toHaveCount(4);
    await expectAccessible(ben);
    await link(ben, 'Replay of match 2 in game 1').click();
    await expect(ben).toHaveURL(RegExp(`replay/table/${group.id}/2$`));
    await link(ben, 'Back').click();
    await expect(button(ben, 'Results')).toBeVisible();
  });

  await test.step('the host carries on with the same points', async () => {
    await button(ada, 'Results').click();
    await button(ada, 'Carry on').click();
    await expect.poll(async () => (await group.see()).evening).toMatchObject({ isOver: false, standings });
  });
});
