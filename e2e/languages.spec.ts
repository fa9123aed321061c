import { button, heading, link, notice } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';

/** Every script that the page itself has fetched. */
const fetched = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
const wordsFetched = async (page) => (await fetched(page)).flatMap((url) => url.match(/\w\w-(home|rest)/)?.[0] ?? []);

async function asking(device, languages) {
  const page = await device('phone');
  await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
  await page.goto('./');
  return page;
}

for (const [languages, language, settings] of [
  [['es-419'], 'es', 'Ajustes'],
  [['fr-CA'], 'fr', 'Réglages'],
  [['de', 'fr'], 'fr', 'Réglages'],
  [['de'], 'en', 'Settings'],
]) {
  test(`a browser that asks for ${languages} gets ${language}, and only the home page's words`, async ({ device }) => {
    const page = await asking(device, languages);
    await expect(button(page, settings)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect(await wordsFetched(page)).toEqual(language === 'en' ? [] : [`${language}-home`]);
  });
}

test('a saved choice wins, and works offline', async ({ device, server }) => {
  const page = await device('phone', { locale: 'fr-FR' });
  await page.goto(server.trustedUrl);
  await button(page, 'Réglages').click();
  await page.getByLabel('Langue').selectOption({ label: 'Español' });
  await expect(page.getByRole('dialog', { name: 'Ajustes' })).toContainText('modelo de lenguaje');
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await page.context().setOffline(true);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await link(page, 'Mis partidas').click();
  await expect(heading(page, 'Aún no hay partidas')).toBeVisible();
});

test('a French host, a Spanish guest and an English TV each read their own', async ({ device, server }) => {
  const group = await gather(server, 'blueprints', ['Ada'], { options: { rounds: 1 }, isStarted: false });
  const host = await group.bring(await device('phone', { locale: 'fr-FR' }), 'Ada');
  const tv = await group.bring(await device('laptop'), 'Ada', 'tv');
  const guest = await group.bring(await device('phone', { locale: 'es-MX' }), 'Inés');

  await guest.getByLabel('Tu nombre').fill('Ada');
  await button(guest, 'Sentarme').click();
  await expect(notice(guest, 'Aquí ya hay alguien que se llama "Ada".')).toBeVisible();
  await guest.getByLabel('Tu nombre').fill('Inés');
  await guest.keyboard.press('Enter');
  await expect(host.getByText('Inés a rejoint la table.')).toBeVisible();

  await group.act('Ada', { type: 'start' });
  await group.goOnUntil(({ view }) => view.turn > 1);
  await expect(
    tv
      .getByRole('log')
      .getByText(/took a/)
      .first(),
  ).toBeAttached();
  await expect(
    guest
      .getByRole('log')
      .getByText(/ha tomado un dado/)
      .first(),
  ).toBeAttached();

  // In mid-game, the log so far changes language too.
  await button(host, 'Menu de la table').click();
  await expect(
    host
      .getByRole('dialog')
      .getByText(/a pris un dé/)
      .first(),
  ).toBeVisible();
  await host.getByLabel('Langue').selectOption({ label: 'English' });
  await expect(
    host
      .getByRole('dialog')
      .getByText(/took a/)
      .first(),
  ).toBeVisible();

  await group.playOut();
  await guest.goto(`./#/replay/table/${group.id}/1`);
  await expect(heading(guest, 'Repetición: Blueprints')).toBeVisible();
});

test('a table, and a lesson, start with their clues in the language of whoever opens them', async ({ device }) => {
  const page = await device('phone', { locale: 'fr-FR' });
  await page.goto('./#/learn/borrowed-blueprint');
  await expect(page.getByRole('textbox', { name: 'Message à votre équipe' })).toHaveAttribute('lang', 'fr');
  for (const way of ['solo', 'new']) {
    await page.goto('about:blank');
    await page.goto(`./#/${way}/borrowed-blueprint`);
    await expect(page.getByRole('list', { name: 'Options' })).toContainText('Français');
  }
});
