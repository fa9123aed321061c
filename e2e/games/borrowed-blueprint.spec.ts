import { inWords } from '../../src/base/catalogue/index.ts';
import { CLASSIC } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { placeName } from '../../src/games/borrowed-blueprint/ui/board/places.ts';
import { button } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  bench,
  cardOn,
  gridOn,
  job,
  putByKeys,
  putByTouch,
  readCard,
  slot,
  square,
} from '../support/games/borrowed-blueprint.ts';
import { gather } from '../support/group.ts';
import { byKeys, byTouch, fingerOn, middleOf } from '../support/hands.ts';
import { goOffline, NAMES, replayed, startWith, watch } from '../support/table.ts';

const GAME = 'borrowed-blueprint';
const NO_CLOCKS = { readSeconds: null, buildSeconds: null };
const tile = (page, team) => page.getByRole('region', { name: team, exact: true });

test('two teams and a TV play a whole game aloud, one phone by keyboard alone', async ({ device, server }) => {
  const { table, pages } = await startWith(device, GAME, NAMES, { ...NO_CLOCKS, rounds: 2 });
  const tv = await device('tv');
  await watch(tv, table);
  const [ada, ben, cy, di] = pages;
  const press = (page, name) => (page === di ? byKeys : byTouch)(button(page, name));
  const put = (page, piece, cell) => (page === di ? putByKeys : putByTouch)(page, piece, cell);

  async function callSlips() {
    await press(di, 'Reset that clue');
    await press(di, 'Scissors');
    await press(di, 'Slip on A');
    await expect(cy.getByRole('log')).toContainText('Reset that clue! A can’t score. Called by Di.');
    await press(di, /^(Reset that clue|Called on)/);
    await press(di, 'No piece named yet');
    await press(ben, 'Give up B');
    await expect(slot(di, 'B')).toHaveAccessibleName(/lost to a slip/);
  }

  /** The Scissors place every piece, and the Pencils two. */
  async function build([director, builder], pieces) {
    const card = await readCard(director);
    await expect(bench(builder)).toBeVisible();
    await expect(cardOn(builder)).toHaveCount(0);
    for (const piece of pieces) await put(builder, piece, card[piece]);
    await expect(gridOn(director)).toHaveAccessibleName(
      new RegExp(`B: ${inWords(placeName(card.B, CLASSIC))} \\(right\\)`),
    );
  }

  for (let round = 0; round < 2; round++) {
    const [scissors, pencils] = [
      [ada, cy],
      [ben, di],
    ].map((team) => (round % 2 ? team.toReversed() : team));
    for (const [director] of [scissors, pencils]) await press(director, 'Ready to direct');
    await Promise.all([build(scissors, CLASSIC.pieces), build(pencils, ['A', 'B'])]);
    if (round === 0) await callSlips();
    for (const [, builder] of [pencils, scissors]) await press(builder, 'Done');
    if (round === 0) {
      await expect(tile(tv, 'Scissors')).toContainText('+5');
      await button(ada, 'Overrule').first().tap();
    }
    await expect(tile(tv, 'Scissors')).toContainText(`Total ${6 * round + 6}`);
    await expect(tile(tv, 'Pencils')).toContainText(`Total ${2 * round + 1}`);
    await Promise.all(pages.map((page) => press(page, round === 0 ? 'Next round' : 'See the result')));
  }

  expect(await replayed(server, table)).toMatchObject({ scores: [12, 3, 12, 3], winners: [0, 2] });
  for (const page of [...pages, tv]) {
    await expect(page.getByRole('heading', { name: 'Scissors win with 12 points' })).toBeVisible();
    await expect(tile(page, 'Pencils')).toContainText(/\+2\s*3$/);
  }
});

test('a listener watches, and moves the pieces only while the builder lends them', async ({ device, server }) => {
  const group = await gather(server, GAME, ['Ada', 'Ben', 'Cy'], { options: NO_CLOCKS });
  const builder = await group.bring(await device(), 'Ben');
  const listener = await group.bring(await device(), 'Cy');
  await group.goOn();
  await putByTouch(builder, 'A', 'A1');
  await expect(job(listener, 'listen')).toBeVisible();
  await expect(gridOn(listener)).toHaveAccessibleName(/A: top-left corner\./);
  await expect(cardOn(listener).or(bench(listener))).toHaveCount(0);

  await button(builder, 'Lend your controls').tap();
  await button(builder, 'Cy').tap();
  await expect(job(listener, 'help')).toBeVisible();
  await putByTouch(listener, 'B', 'D4');
  await expect(square(builder, 'D4')).toHaveAccessibleName('Bottom-right corner: B');
  expect((await group.see('Ada')).view.mine.acts.at(-1)).toEqual({ by: 1, type: 'move', piece: 'B', cell: 'D4' });

  await button(builder, 'Take back your controls from Cy').tap();
  await expect(bench(listener)).toHaveCount(0);
  await builder.reload();
  await expect(square(builder, 'A1')).toHaveAccessibleName('Top-left corner: A');
});

test('the rest go on without a silent director who owes a forfeit, at the cost of a point', async ({
  device,
  server,
}) => {
  const group = await gather(server, GAME, ['Ben', 'Ada'], { options: { ...NO_CLOCKS, teams: [[1, 0]] } });
  const director = await group.bring(await device(), 'Ada');
  const builder = await group.bring(await device(), 'Ben');
  const card = await readCard(director);
  await button(director, 'Ready to direct').tap();
  await button(builder, 'Reset that clue').tap();
  await button(builder, 'No piece named yet').tap();
  await expect(button(director, 'Give up A')).toBeVisible();
  await director.close();

  for (const piece of ['A', 'B', 'C']) await putByTouch(builder, piece, card[piece]);
  await button(builder, 'Done').tap();
  await button(builder, 'End this round').tap();
  await expect(tile(builder, 'Scissors')).toContainText('+2');
  await expect(builder.getByText('lost a point, as no piece was given up')).toBeVisible();
  await button(builder, 'Next round').tap();
  await button(builder, 'Table menu').tap();
  await button(builder, /^Go on without/).tap();
  await expect(job(builder, 'direct')).toBeVisible();
});

test('a cancelled drag sends the piece home, and a shifted board still takes the right square', async ({
  device,
  server,
}) => {
  const group = await gather(server, GAME, ['Ada', 'Ben'], { options: NO_CLOCKS });
  await group.goOn();
  const page = await group.bring(await device(), 'Ben');
  const moves = async () => (await group.see('Ada')).view.mine.acts.map(({ piece, cell }) => `${piece} ${cell}`);
  const finger = await fingerOn(page);
  const home = await middleOf(slot(page, 'A'));
  await finger.drag(home, await middleOf(square(page, 'B2')));
  await finger.cancel();
  // Only a piece that is back in its place can be dragged from there.
  await finger.drag(home, await middleOf(square(page, 'C3')));
  await finger.lift();
  await expect.poll(moves).toEqual(['A C3']);

  await finger.tap(await middleOf(slot(page, 'B')));
  await expect(slot(page, 'B')).toHaveAttribute('aria-pressed', 'true');
  await page.setViewportSize({ width: 664, height: 390 });
  await finger.tap(await middleOf(square(page, 'D1')));
  await expect.poll(moves).toEqual(['A C3', 'B D1']);

  await page.setViewportSize({ width: 390, height: 664 });
  await goOffline(page);
  await finger.drag(await middleOf(square(page, 'C3')), await middleOf(square(page, 'A4')));
  await finger.lift();
  await page.context().setOffline(false);
  await expect.poll(moves).toEqual(['A C3', 'B D1', 'A A4']);
});

test('the companion keeps the card face down, runs the clock and adds up the sheet', async ({ device }) => {
  const page = await device();
  await page.clock.install();
  await page.goto(`./#/tool/${GAME}/companion`);
  await expect(page.getByText('The card is face down')).toBeVisible();
  await expect(cardOn(page)).toHaveCount(0);
  await button(page, 'Directors: show the card').tap();
  const card = await readCard(page);

  await button(page, 'Start').tap();
  await expect(page.getByText('it may sleep through the bell')).toBeVisible();
  await page.clock.fastForward(21_000);
  await expect(page.getByText('Build', { exact: true })).toBeVisible();
  await page.clock.fastForward(90_000);
  await expect(page.getByText('Hands off!')).toBeVisible();

  const marks = (name) => tile(page, 'Pencils').getByRole('group', { name });
  for (const piece of 'ABCDE') await button(marks('Alone in the right square'), piece).tap();
  await button(marks('Lost to a slip'), 'C').tap();
  await page.reload();
  await expect(page.getByRole('row', { name: 'Pencils 4 0 0 0 0 0 4' })).toBeVisible();
  await expect(cardOn(page)).toHaveCount(0);
  await button(page, 'Next round').tap();
  await button(page, 'Directors: show the card').tap();
  expect(await readCard(page)).not.toEqual(card);
});
