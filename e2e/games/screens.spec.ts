import { expectAccessible, expectNoScrolling } from '../support/checks.ts';
import { expectNothingClippedOnPhones } from '../support/clipping.ts';
import { expect, test } from '../support/fixtures.ts';
import { tourBlueprints, tourBorderlords, tourBorrowedBlueprint } from '../support/games/tours.ts';

const FOUR = ['Ada', 'Benedikta', 'Cy', 'Dimitrios Karagiannis'];
const CLASS = Array.from({ length: 30 }, (_, pupil) => `${FOUR[pupil % 4]} ${pupil + 1}`);

const TOURS = [
  ['Blueprints', tourBlueprints, FOUR],
  ['Borderlords', tourBorderlords, FOUR],
  ['Borrowed Blueprint', tourBorrowedBlueprint, CLASS],
];

async function expectControlsInSight(page) {
  const outOfSight = await page.locator('main :is(button, input)').evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { left, right, bottom } = control.getBoundingClientRect();
        return left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
  expect(outOfSight).toEqual([]);
}

function look(name, page) {
  return test.step(name, async () => {
    await expectAccessible(page);
    if (name.startsWith('turn')) await expectControlsInSight(page);
    if (name.startsWith('stage')) await expectNoScrolling(page);
  });
}

async function lookAtEachSize(name, page) {
  await look(name, page);
  if (!name.startsWith('stage')) await test.step(name, () => expectNothingClippedOnPhones(page));
}

for (const [title, tour, most] of TOURS) {
  test(`every screen of ${title} is accessible on small phones and in large text, with a full table`, async ({
    device,
    server,
  }) => {
    const [page, tv] = [await device('narrow'), await device('tv')];
    await tour({ server, look: lookAtEachSize, names: most, talk: 'spoken', page, tv });
  });

  test(`every screen of ${title} is accessible in the dark and in large print, for two`, async ({ device, server }) => {
    const [page, tv] = [
      await device('phone', { colorScheme: 'dark' }),
      await device('laptop', { colorScheme: 'dark' }),
    ];
    await page.addInitScript(() => localStorage.setItem('paravent.preferences', '{"largePrint":true}'));
    await tour({ server, look, names: FOUR.slice(0, 2), talk: 'typed', page, tv });
    await expect(page.locator('html')).toHaveCSS('font-size', '20px');
  });
}
