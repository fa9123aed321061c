import { button } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { gather } from '../support/group.ts';
import { passReveal } from '../support/table.ts';

/** How many different drawings these are, with their colours left out. */
async function shapesAmong(pictures) {
  await expect(pictures.first()).toBeVisible();
  const outlines = await pictures.evaluateAll((all) =>
    all.map((svg) => [...svg.querySelectorAll('path')].map((path) => path.getAttribute('d')).join()),
  );
  return new Set(outlines).size;
}

/** A dark device whose owner has asked for our light colours, which is when a browser would force its own. */
async function lightOnDark(page) {
  await page.addInitScript(() => localStorage.setItem('paravent.preferences', '{"theme":"light"}'));
  await page.emulateMedia({ colorScheme: 'dark' });
  return page;
}

async function expectUntouchedByForcedDark(thing) {
  const before = await thing.screenshot();
  const browser = await thing.page().context().newCDPSession(thing.page());
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await thing.screenshot()).equals(before)).toBe(true);
}

test('the four materials differ in texture, and forced dark mode leaves them alone', async ({ device }) => {
  const page = await lightOnDark(await device());
  await page.goto('./#/tool/blueprints/calculator');
  const materials = page.getByRole('group', { name: 'Material' });
  expect(await shapesAmong(materials.locator('svg'))).toBe(4);
  await expectUntouchedByForcedDark(button(materials, 'Stone').locator('svg'));
});

test('the six resources differ in emblem, and forced dark mode leaves them alone', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: null } });
  const page = await group.bring(await lightOnDark(await device('laptop')), 'Ada');
  await passReveal(button(page, 'Lock in'));
  const ledger = page.getByRole('table', { name: 'Gathered so far' });
  expect(await shapesAmong(ledger.locator('thead svg'))).toBe(6);
  await expectUntouchedByForcedDark(ledger.getByRole('columnheader', { name: 'Weapons' }).locator('svg'));
});

test('the six letters, and the marks at the check, differ in shape', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', ['Ada', 'Ben']);
  await group.goOnUntil(({ view }) => view.stage === 'check');
  const page = await group.bring(await device(), 'Ada');
  expect(await shapesAmong(page.getByRole('img', { name: /^The card/ }).locator('span > svg'))).toBe(6);
  expect(await shapesAmong(page.getByRole('list', { name: 'What the marks mean' }).locator('svg'))).toBe(5);
});

test('in forced colours, a switch that is on and a button that is chosen look it', async ({ device }) => {
  const page = await device('phone', { forcedColors: 'active' });
  async function expectToShow(control, turnOn) {
    const off = await control.screenshot();
    await turnOn();
    expect((await control.screenshot()).equals(off)).toBe(false);
  }
  await page.goto('./#/tool/blueprints/calculator');
  const stone = button(page, 'Stone');
  // A real tap would leave the focus or the pointer on it, and either shows.
  await expectToShow(stone, () => stone.dispatchEvent('click'));

  await page.goto('./');
  await button(page, 'Settings').click();
  const sound = page.getByLabel('Sound and vibration');
  await sound.dispatchEvent('click');
  await expectToShow(sound, () => sound.dispatchEvent('click'));
});
