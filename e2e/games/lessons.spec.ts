import { CLASSIC } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { expectAccessible } from '../support/checks.ts';
import { button } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { confirmButton, pool, turnPrompt } from '../support/games/blueprints.ts';
import { chest, plot } from '../support/games/borderlords.ts';
import { bench, putByTouch, say } from '../support/games/borrowed-blueprint.ts';
import { hurryTo, passReveal } from '../support/table.ts';

/** A lesson on a phone whose clock is hurried on whenever the learner would have to wait. */
async function learn(device, game) {
  const page = await device('narrow');
  await page.clock.install();
  await page.goto(`./#/learn/${game}`);
  const tip = page.getByRole('status').filter({ hasText: /^Tip:/ });
  const onward = page.getByRole('link', { name: 'Play a whole game' });
  return { page, tip, finish: () => hurryTo(onward) };
}

test('the Blueprints lesson has a new tip for each die, and ends with the scoring', async ({ device }) => {
  const { page, tip, finish } = await learn(device, 'blueprints');
  const tips = new Set();
  for (let turn = 0; turn < 6; turn++) {
    await hurryTo(turnPrompt(page));
    tips.add(await tip.textContent());
    const dice = await pool(page).getByRole('button', { disabled: false }).all();
    const fitting = button(page, /Scores \d+ points?/).first();
    for (const die of dice) {
      await die.tap();
      if (await fitting.isVisible()) break;
    }
    await fitting.tap();
    if (turn === 0) await expectAccessible(page);
    await confirmButton(page).tap();
    await expect(pool(page).getByRole('button', { pressed: true })).toHaveCount(0);
    await expect(page.getByText('Sending your move…')).toHaveCount(0);
  }
  expect(tips.size).toBe(6);
  await finish();
  await expect(page.getByRole('list', { name: 'The final count' })).toBeVisible();
});

test('the Borderlords lesson leads through placing and tribute to the chests', async ({ device }) => {
  const { page, tip, finish } = await learn(device, 'borderlords');
  await passReveal(plot(page, 'wheat'));
  await expect(tip).toContainText('tap a big pile');
  for (const resource of ['wheat', 'gold', 'weapons', 'cloth', 'wine']) await plot(page, resource).tap();
  await expect(tip).toContainText('Lock in');
  await button(page, 'Lock in').tap();

  await passReveal(chest(page, 'elk'));
  await expect(tip).toContainText('Favoured first');
  await expectAccessible(page);
  await button(page, 'Favoured first').tap();
  while (await button(page, /left to give/).isVisible()) await chest(page, 'elk').tap();
  await expect(tip).toContainText('the chests open');
  await button(page, 'Lock in').tap();
  await finish();
  await expect(page.getByRole('list', { name: 'Points' })).toBeVisible();
});

test('the Borrowed Blueprint lesson has the learner build, and then direct with the clues that it suggests', async ({
  device,
}) => {
  const { page, tip, finish } = await learn(device, 'borrowed-blueprint');
  await hurryTo(bench(page));
  await expect(tip).toContainText('Read the clue');
  await expectAccessible(page);
  for (const [index, piece] of CLASSIC.pieces.entries()) await putByTouch(page, piece, CLASSIC.cells[index]);
  await expect(tip).toContainText('press Done');
  await expect(button(page, 'Done')).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Done').tap();
  await button(page, 'Next round').tap();
  await hurryTo(button(page, 'Ready to direct'));
  await button(page, 'Ready to direct').tap();

  for (const piece of ['A', 'B', 'C']) {
    await hurryTo(tip.filter({ hasText: `“${piece} goes` }));
    await say(page, (await tip.textContent()).match(/“(.+)”/)[1]);
  }
  await finish();
});
