import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { chest, plot } from './support/games/borderlords.ts';
import { tourBlueprints, tourBorrowedBlueprint } from './support/games/tours.ts';
import { gather } from './support/group.ts';
import { passReveal, skipFinale } from './support/table.ts';
import { TRANSLATED, translateLike } from './support/translator.ts';

const wordsOn = async (page) => (await page.locator('#app').textContent()).replaceAll(TRANSLATED, '');

for (const browser of ['chrome', 'safari']) {
  test(`a game that ${browser} translates says what an English one does, to its end`, async ({ device, server }) => {
    const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { rounds: 2, seconds: null } });
    const [english, translated] = [await device(), await device()];
    await translateLike(browser, translated);
    for (const page of [english, translated]) await group.bring(page, 'Ada');
    async function expectAlike() {
      await expect(async () => expect(await wordsOn(translated)).toBe(await wordsOn(english))).toPass({
        timeout: 20_000,
      });
      await expect.poll(() => translated.locator('h1').textContent()).toMatch(new RegExp(`${TRANSLATED}$`));
    }

    for (let phase = 0; phase < 4; phase++) {
      for (const page of [english, translated]) await passReveal(phase % 2 ? chest(page, 'elk') : plot(page, 'gold'));
      await expectAlike();
      await group.move('Ada');
      await expect(button(translated, 'Unlock')).toBeVisible();
      await expectAlike();
      await group.move('Ben');
    }
    for (const page of [english, translated]) await skipFinale(page);
    await expectAlike();
  });
}

for (const [title, tour, browser] of [
  ['Blueprints', tourBlueprints, 'safari'],
  ['Borrowed Blueprint', tourBorrowedBlueprint, 'chrome'],
]) {
  test(`every screen of ${title} works while ${browser} translates it`, async ({ device, server }) => {
    const [page, tv] = [await device(), await device('laptop')];
    for (const screen of [page, tv]) await translateLike(browser, screen);
    async function look(name, screen) {
      await expect.poll(() => screen.locator('h1').textContent()).toContain(TRANSLATED);
      const clock = screen.getByRole('timer');
      if (name === 'turn-reading') await expect(clock).not.toHaveText(await clock.textContent());
    }
    await tour({ server, page, tv, look, names: ['Ada', 'Ben'], talk: 'typed' });
  });
}
