import { button, fromMenu, heading } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { chest, plot } from './support/games/borderlords.ts';
import { gather } from './support/group.ts';
import { passReveal } from './support/table.ts';

/** Counts the notes that a page plays and its buzzes, and keeps its audio in reach. */
function listen() {
  window.heard = { notes: 0, buzzes: 0 };
  navigator.vibrate = () => ++window.heard.buzzes;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.heard.notes += 1;
    window.audio = this.context;
    start.call(this, when);
  };
}

test('sound, vibration and the tab’s title say "your turn"; sound outlasts a change of tab, and can be muted', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben', 'Cy']);
  const name = await group.awaited();
  await group.goOn();
  const page = await device();
  await page.addInitScript(listen);
  await group.bring(page, name);
  await fromMenu(page, 'Close');
  const heard = () => page.evaluate(() => window.heard);

  async function comeRound() {
    if ((await group.awaited()) === name) await group.goOn();
    await expect(page).toHaveTitle('Blueprints · Paravent');
    while ((await group.awaited()) !== name) await group.goOn();
    await expect(page).toHaveTitle('Your turn · Blueprints · Paravent');
  }

  await comeRound();
  await expect.poll(heard).toEqual({ notes: 2, buzzes: 1 });
  await expect(page.getByRole('status').filter({ hasText: 'Your turn. Round 1 of 3' })).toBeAttached();

  await page.evaluate(async () => {
    await window.audio.suspend();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');

  await button(page, 'Table menu').click();
  await page.getByLabel('Sound and vibration').uncheck();
  await comeRound();
  expect(await heard()).toEqual({ notes: 2, buzzes: 1 });
});

test('the log says what happened, and the last reveal can be seen again', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: null } });
  const page = await group.bring(await device(), 'Ada');
  await passReveal(plot(page, 'gold'));
  for (const name of ['Ada', 'Ben']) await group.move(name, { type: 'place', meeples: { gold: 5 } });
  await expect(page.getByRole('log')).toContainText(/Ben.*gold/);
  await passReveal(chest(page, 'elk'));
  await expect(heading(page, 'The gathering')).toBeHidden();

  await button(page, 'Table menu').click();
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText(/Ben.*gold/);
  await button(page, 'See the last reveal').click();
  await expect(heading(page, 'The gathering')).toBeVisible();
});
