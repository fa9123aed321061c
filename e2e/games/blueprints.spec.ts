import { seeded } from '../../src/base/random.ts';
import { blueprints } from '../../src/games/blueprints/game.ts';
import { button, heading } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { confirmButton, die, play, pool, preview, space, turnPrompt } from '../support/games/blueprints.ts';
import { gather } from '../support/group.ts';
import { byKeys, byTouch, fingerOn, middleOf } from '../support/hands.ts';
import {
  expectDraft,
  goOffline,
  hurryTo,
  NAMES,
  passReveal,
  phaseEnds,
  replayed,
  seerFor,
  startWith,
  watch,
} from '../support/table.ts';

const random = seeded('blueprints');
const moveIn = ({ view }) => blueprints.randomMove(view, random);

/** A game for two, on Ada's first turn, with a move that she could make. */
async function adaToMove(server, page) {
  const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
  await group.goOnUntil(({ waitingFor }) => waitingFor[0] === 0);
  await group.bring(page, 'Ada');
  return { group, move: moveIn(await group.see('Ada')) };
}

test('two phones and a TV play a whole game, one phone by keyboard alone', async ({ device, server }) => {
  const { table, pages } = await startWith(device, 'blueprints', NAMES.slice(0, 2), { rounds: 2 });
  const tv = await device('tv');
  await tv.clock.install();
  await watch(tv, table);
  // A screen's log begins when it has the game.
  for (const page of [...pages, tv]) await expect(page.getByRole('heading', { name: 'Round 1 of 2' })).toBeVisible();
  const seers = await Promise.all(pages.map((page) => seerFor(server, table, page)));
  const hands = [byTouch, byKeys];

  const made = [];
  for (let now = await seers[0](); now.status === 'playing'; now = await seers[0]()) {
    const [mover] = now.waitingFor;
    if (now.opensAt) {
      const round = now.view.reveals.length;
      for (const [seat, page] of pages.entries()) {
        await expect(page.getByRole('log')).toContainText(`Round ${round} is scored`);
        await passReveal(pool(page), hands[seat]);
        await expect(page.getByRole('heading', { name: `Round ${round + 1} of 2` })).toBeVisible();
      }
    }
    const move = moveIn(await seers[mover]());
    await play(pages[mover], move, hands[mover]);
    await phaseEnds(seers[mover], now.phase);
    made.push({ by: mover, ...move });
    if (made.length > 1) continue;
    const news = `${NAMES[mover]} took a ${move.material} ${move.value}.`;
    for (const page of [...pages, tv]) await expect(page.getByRole('log')).toContainText(news);
  }

  const { events, scores, winners, detail } = await replayed(server, table);
  expect(events.filter(({ by }) => by !== 'chance')).toEqual(made);
  for (const [seat, page] of pages.entries()) await hands[seat](button(page, 'Skip'));
  await hurryTo(heading(tv, / wins!$/));
  for (const page of [...pages, tv]) {
    await expect(heading(page, `${NAMES[winners[0]]} wins!`)).toBeVisible();
    const rows = page.getByRole('list', { name: 'The final count' }).getByRole('listitem');
    await expect(rows.first()).toContainText(`1st${NAMES[winners[0]]}`);
    for (const [seat, score] of scores.entries()) {
      const row = rows.filter({ hasText: NAMES[seat] });
      await expect(row.getByRole('img', { name: new RegExp(`^${score} victory point`) })).toBeVisible();
    }
  }
  await byKeys(button(pages[1], 'Last round'));
  for (const [seat, points] of detail.rounds[1].points.entries()) {
    await expect(pages[1].getByRole('listitem', { name: NAMES[seat] })).toContainText(`Total ${points}`);
  }
});

test('a die dragged to a space is a draft, which a reload keeps and the bell plays', async ({ device, server }) => {
  const page = await device();
  const { group, move } = await adaToMove(server, page);
  await expect(turnPrompt(page)).toBeVisible();
  const finger = await fingerOn(page);
  await finger.drag(await middleOf(die(page, move)), await middleOf(space(page, move.space)));
  await finger.lift();
  await expectDraft(group, 'Ada').toEqual(move);

  await page.reload();
  await expect(die(page, move)).toHaveAttribute('aria-pressed', 'true');
  await expect(space(page, move.space)).toHaveAttribute('aria-pressed', 'true');
  await group.goOn();
  await expect(space(page, move.space)).toHaveAccessibleName(new RegExp(`: ${move.material} ${move.value};`));
});

test('a die placed offline is pending, no second is offered, and a refusal rolls it back', async ({
  device,
  server,
}) => {
  const page = await device();
  const { group, move } = await adaToMove(server, page);
  const building = page.getByRole('img', { name: /^Back left:/ });
  const placed = new RegExp(`${move.material} ${move.value}`);
  await preview(page, move);
  await expectDraft(group, 'Ada').toEqual(move);

  await goOffline(page);
  await confirmButton(page).tap();
  await expect(page.getByText('Sending your move…')).toBeVisible();
  await expect(building).toHaveAccessibleName(placed);
  await expect(pool(page).getByRole('button', { disabled: false })).toHaveCount(0);

  await group.act('Ada', { type: 'pause' });
  await page.context().setOffline(false);
  await expect(page.getByText('The game is paused.')).toBeVisible();
  await group.act('Ada', { type: 'resume' });
  await expect(die(page, move)).toBeEnabled();
  await expect(button(pool(page), 'Empty slot')).toHaveCount(0);
  await die(page, move).tap();
  await expect(building).not.toHaveAccessibleName(placed);
});

test('the calculator adds up a building that is tapped in', async ({ device }) => {
  const page = await device();
  await page.goto('./#/tool/blueprints/calculator');
  const points = page.getByRole('list', { name: 'Building points' }).getByRole('listitem');
  async function put(material, value, where) {
    await button(page, material).tap();
    await button(page, String(value)).tap();
    await space(page, where).tap();
  }

  await put('Wood', 2, [0, 0]);
  await put('Stone', 1, [0, 0]);
  await expect(page.getByText("A 1 can't go on a 2.")).toBeVisible();
  await put('Stone', 3, [0, 0]);
  await put('Stone', 5, [0, 0]);
  await put('Glass', 6, [0, 1]);
  await put('Recycled', 1, [1, 0]);
  await put('Recycled', 4, [1, 1]);
  await expect(points).toHaveText([/Glass.* 6$/, /Wood.* 6$/, /Stone.* 8$/, /Recycled.* 5$/, /Bonus.* 0$/, 'Total 25']);
  await expect(page.getByRole('listitem').filter({ hasText: 'Geometer' })).toContainText('claimed');

  await button(page, 'Add a card').tap();
  for (const where of [
    [0, 0],
    [0, 0],
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ])
    await space(page.getByRole('dialog'), where).tap();
  await button(page, 'Close').tap();
  await expect(points.last()).toHaveText('Total 31');
  await button(page, 'Undo').tap();
  await expect(points.last()).toHaveText('Total 22');
});
