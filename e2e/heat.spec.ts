import { expectAccessible } from './support/checks.ts';
import { button, confirm, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { hurryTo, skipFinale } from './support/table.ts';

const MATCHES = [
  ['Ada', 'Ben', 'Cy'],
  ['Di', 'Eve', 'Fay'],
  ['Gus', 'Hal', 'Ivy'],
];

test('everyone in one match goes home: the host sees which, and ends it, and the next heat seats none of them', async ({
  device,
  server,
}) => {
  const options = { rounds: 1, seconds: 3600 };
  const group = await gather(server, 'borderlords', MATCHES.flat(), { options, matches: MATCHES });
  for (const [winner] of MATCHES) await group.finishMatchOf(winner);
  const pointsOfGus = async () => (await group.see()).standings.find(({ name }) => name === 'Gus').points;
  expect(await pointsOfGus()).toBe(100);

  await group.act('Ada', { type: 'reopen' });
  await group.split(MATCHES);
  const sockets = await Promise.all(MATCHES.flat().slice(1).map(group.connect));
  const phone = await group.bring(await device('phone'), 'Ada');
  const tv = await device('tv');
  await tv.clock.install();
  await group.bring(tv, 'the TV', 'tv');
  await group.act('Ada', { type: 'start' });

  const tile = (number) => tv.getByRole('region', { name: `Match ${number}` });
  const caption = (names) => tv.getByRole('status').filter({ hasText: names });
  await test.step('the TV opens on one reveal, and then shows every match', async () => {
    await expect(caption(/Ada, Ben,? and Cy/)).toBeVisible();
    await hurryTo(tile(3));
    for (const socket of sockets.slice(-3)) socket.close();
    await expect(tile(3)).toContainText('Held up');
    await expect(tile(2)).not.toContainText('Held up');
    await expect(tile(3)).toBeInViewport({ ratio: 1 });
    await expectAccessible(tv);
  });

  await test.step('the host, in a match of her own, pauses another', async () => {
    await expect(phone.getByRole('banner')).toContainText('Match 1');
    await button(phone, 'Table menu').click();
    await expect(button(phone, /^Match 3/)).toContainText(/Waiting for Gus \(away\), Hal \(away\),? and Ivy \(away\)/);
    await expectAccessible(phone);
    await button(phone, /^Match 2/).click();
    await button(phone, 'Pause match 2').click();
    await expect(tile(2)).toContainText('Paused');
    await expect(tile(1)).not.toContainText('Paused');
    await button(phone, 'Resume all matches').click();
    await expect(tile(2)).not.toContainText('Paused');
  });

  await test.step('she finishes early, watches another match, and goes back to her result', async () => {
    await group.finishMatchOf('Ada');
    await skipFinale(phone);
    await expect(phone.getByText('2 matches are still playing')).toBeVisible();
    await expect(button(phone, 'Rematch')).toBeHidden();
    await button(phone, 'Watch another').click();
    await group.move('Di');
    await expect(phone.getByRole('banner')).toContainText(/Match 2.*Waiting for 2 players/);
    await expectAccessible(phone);
    await button(phone, 'My result').click();
    await expect(heading(phone, 'Ada wins!')).toBeVisible();
    await expect(link(phone, 'Replay')).toHaveAttribute('href', /\/4$/);
    await hurryTo(tile(1).getByText('Ada wins!'));
  });

  await test.step('she ends the match that nobody is playing', async () => {
    await expect(phone.getByText('Everybody in match 3 is away.')).toBeVisible();
    await button(phone, 'Manage').click();
    await button(phone, 'End match 3').click();
    await confirm(phone, 'End match 3');
    await expect(caption(/Di, Eve,? and Fay/)).toContainText('The last match');
    await button(phone, 'Watch another').click();
    await group.finishMatchOf('Di');
    await skipFinale(phone);
    await expect(heading(phone, 'Di wins!')).toBeVisible();
    await button(phone, 'Standings').click();
    await button(phone, 'Last match').click();
    await expect(heading(phone, 'Ada wins!')).toBeVisible();
  });

  await group.act('Ada', { type: 'start' });
  const { players } = await group.see();
  expect(players.map(({ name }) => name).sort()).toEqual(MATCHES.slice(0, 2).flat());
  expect(await pointsOfGus()).toBe(100);
  for (const socket of sockets) socket.close();
});

test('a latecomer watches a match that is still going, and without memory aids can hear it but not look back', async ({
  device,
  server,
}) => {
  const options = { rounds: 2, seconds: 3600 };
  const group = await gather(server, 'borderlords', MATCHES.flat(), { options, matches: MATCHES });
  await group.finishMatchOf('Ada');
  await group.act('Jo', { type: 'join', name: 'Jo' });
  const page = await group.bring(await device('laptop'), 'Jo');
  await expect(page.getByText('You are dealt in when these matches are over.')).toBeVisible();
  await button(page, 'Watching match 2 2 matches are still playing').click();
  await button(page, /^Match 3/).click();
  await expect(button(page, /^Watching match 3/)).toBeVisible();

  await button(page, 'Table menu').click();
  await expect(button(page, 'See the last reveal')).toBeVisible();
  await group.act('Ada', { type: 'configure', aids: false });
  await expect(heading(page, 'What happened')).toBeHidden();
  await button(page, 'Close').click();
  await group.move('Gus');
  await group.goOn(await group.see('Gus'));
  await expect(heading(page, 'The gathering')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Gus');
});
