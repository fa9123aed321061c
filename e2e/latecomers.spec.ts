import { button, confirm, heading } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';
import { hurryTo, skipFinale } from './support/table.ts';

const MATCHES = [
  ['Ada', 'Ben', 'Cy'],
  ['Di', 'Eve', 'Fay'],
];
const SHORT = { game: 'borderlords', options: { rounds: 1, seconds: 3600 } };

async function planned(server) {
  const group = await gather(server, SHORT.game, MATCHES.flat(), { matches: MATCHES, isStarted: false });
  await group.act('Ada', { type: 'plan', games: [SHORT, SHORT] });
  return group;
}

test('a name that is being typed outlasts the lobby, the how-to and the heat', async ({ device, server }) => {
  const group = await planned(server);
  const page = await device();
  await page.goto(`./#/join/${group.code}`);
  await page.getByLabel('Your name').fill('Le');
  const box = page.getByRole('dialog').getByLabel('Your name');

  await group.act('Ada', { type: 'start', howTo: true });
  await expect(box).toBeFocused();
  await page.keyboard.type('op');
  await group.act('Ada', { type: 'start' });
  await button(page, /^Watching match/).waitFor();
  await page.keyboard.type('ol');
  for (const [winner] of MATCHES) await group.finishMatchOf(winner);
  await group.act('Ada', { type: 'reopen' });
  await heading(page, 'Players').waitFor();
  await page.keyboard.type('d\n');
  await expect(box).toBeHidden();
  expect((await group.see()).nextNames).toContain('Leopold');
});

test('an early finisher sees the last finale, a latecomer sees none, and an ended playlist carries on', async ({
  device,
  server,
}) => {
  const group = await planned(server);
  await group.act('Ada', { type: 'start' });
  const ada = await device();
  await ada.clock.install();
  await group.bring(ada, 'Ada');
  await group.finishMatchOf('Ada');
  await skipFinale(ada);
  await group.finishMatchOf('Di');
  await hurryTo(button(ada, /^Watching match 2/));
  await hurryTo(heading(ada, 'Di wins!'));
  await hurryTo(heading(ada, 'Standings'));

  const late = await group.bring(await device(), 'Jo');
  const stageOn = (page) => page.getByRole('list', { name: 'Standings' }).getAttribute('data-stage');
  expect(await stageOn(late)).toBe('after');

  await button(ada, 'End the evening').click();
  await confirm(ada, 'End the evening');
  await late.reload();
  await expect(heading(late, /the evening!$/)).toBeVisible();
  await button(ada, 'Carry on').click();
  expect(await stageOn(ada)).toBe('after');
  await expect(ada.getByText('After game 1 of 2')).toBeVisible();
});
