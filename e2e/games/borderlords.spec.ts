import { RESOURCES, TRIBES, total } from '../../src/games/borderlords/rules/pieces.ts';
import { button, heading } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { chest, pile, plot } from '../support/games/borderlords.ts';
import { gather } from '../support/group.ts';
import { byKeys, byTouch, fingerOn, middleOf } from '../support/hands.ts';
import {
  expectDraft,
  hurryTo,
  NAMES,
  passReveal,
  phaseEnds,
  replayed,
  seerFor,
  startWith,
  watch,
} from '../support/table.ts';

const NO_CLOCK = { seconds: null };

async function place(page, press, offset) {
  const [one, other] = [RESOURCES[offset % 6], RESOURCES[(offset + 1) % 6]];
  await passReveal(plot(page, one), press);
  for (const resource of [one, one, one, other, other]) await press(plot(page, resource));
  return { type: 'place', meeples: { [one]: 3, [other]: 2 } };
}

async function payTribute(page, press, offset, hand) {
  await passReveal(chest(page, 'elk'), press);
  const gifts = {};
  for (const [index, resource] of RESOURCES.filter((held) => hand[held] > 0).entries()) {
    const tribe = TRIBES[(offset + index) % 5];
    await press(pile(page, resource));
    await press(chest(page, tribe));
    gifts[tribe] = { [resource]: hand[resource] };
  }
  return { type: 'tribute', gifts };
}

test('three phones and a TV play a whole game, one phone by keyboard alone', async ({ device, server }) => {
  const { table, pages } = await startWith(device, 'borderlords', NAMES.slice(0, 3), { ...NO_CLOCK, rounds: 2 });
  const tv = await device('tv');
  await tv.clock.install();
  await watch(tv, table);
  const seers = await Promise.all(pages.map((page) => seerFor(server, table, page)));
  const hands = [byTouch, byTouch, byKeys];

  const made = [];
  for (let now = await seers[0](); now.status === 'playing'; now = await seers[0]()) {
    const { step, round } = now.view;
    const turns = pages.map(async (page, seat) => {
      const { hand } = (await seers[seat]()).view.mine;
      const move = await (step === 'place' ? place : payTribute)(page, hands[seat], seat + 2 * round, hand);
      await hands[seat](button(page, 'Lock in'));
      return { by: seat, ...move };
    });
    made.push(...(await Promise.all(turns)));
    await phaseEnds(seers[0], now.phase);
    if (step === 'place') await expect(pages[2].getByRole('log')).toContainText('Cy places 5 meeples and gathers');
  }

  const { events, scores, winners } = await replayed(server, table);
  expect(events.filter(({ by }) => by !== 'chance')).toEqual(made);
  for (const [seat, page] of pages.entries()) await hands[seat](button(page, 'Skip'));
  for (const tribe of ['Elk', 'Wolf', 'Bear', 'Beaver', 'Fox']) {
    await hurryTo(heading(tv, `The ${tribe} open their chests`));
  }
  await hurryTo(heading(tv, / wins!$/));
  for (const page of [...pages, tv]) {
    await expect(heading(page, `${NAMES[winners[0]]} wins!`)).toBeVisible();
    await expect(page.getByRole('list', { name: 'Points' }).getByRole('listitem')).toHaveText(
      scores.map((score, seat) => `${NAMES[seat]} ${score}`),
    );
  }
});

test('a reload keeps the meeples and the gifts so far, and the bell plays them', async ({ device, server }) => {
  const page = await device();
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: NO_CLOCK });
  await group.bring(page, 'Ada');
  await passReveal(plot(page, 'gold'));
  const finger = await fingerOn(page);
  await finger.drag(await middleOf(page.getByTestId('camp')), await middleOf(plot(page, 'gold')));
  await finger.lift();
  await plot(page, 'wine').tap();
  await plot(page, 'oil').tap();
  await button(page, 'Take a meeple back from oil').tap();
  await expectDraft(group, 'Ada').toEqual({ type: 'place', meeples: { gold: 1, wine: 1 } });
  await page.reload();
  await expect(plot(page, 'gold')).toHaveAccessibleName(/1 meeple of yours/);

  await group.goOn();
  await passReveal(chest(page, 'fox'));
  const { gold, wine } = (await group.see('Ada')).view.mine.hand;
  await chest(page, 'fox').tap();
  await chest(page, 'elk').tap();
  await expect(pile(page, 'wine')).toHaveAccessibleName('Wine: 0 in hand');
  await button(page, 'Undo').tap();
  await expectDraft(group, 'Ada').toEqual({ type: 'tribute', gifts: { fox: { gold } } });
  await page.reload();
  await expect(chest(page, 'fox')).toHaveAccessibleName(new RegExp(`holds ${gold} gold`));
  await expect(pile(page, 'wine')).toHaveAccessibleName(`Wine: ${wine} in hand`);
});

test('four seats lock in while one is mid-drag: four moves, one reveal', async ({ device, server }) => {
  const page = await device();
  const group = await gather(server, 'borderlords', NAMES, { options: NO_CLOCK });
  await group.bring(page, 'Ada');
  await passReveal(plot(page, 'wheat'));
  await plot(page, 'wheat').tap();
  const finger = await fingerOn(page);
  await finger.drag(await middleOf(page.getByTestId('camp')), await middleOf(plot(page, 'gold')));

  const others = NAMES.slice(1).map((name) => group.move(name, { type: 'place', meeples: { oil: 1 } }));
  await Promise.all([...others, byKeys(button(page, 'Lock in'))]);
  await expect(page.getByRole('log')).toContainText('Left on the mat');
  await finger.lift();

  await passReveal(chest(page, 'elk'));
  const { view, draft } = await group.see('Ada');
  expect(view.gatherings.map(({ placements }) => placements.map(total))).toEqual([[1, 1, 1, 1]]);
  expect(draft).toBeNull();
  await expect(page.getByRole('log').getByText(/places 1 meeple/)).toHaveCount(4);
});

test('thirty cubes tapped out fast, and a drag from beside a pile, neither zoom, scroll nor select', async ({
  device,
  server,
}) => {
  const page = await device('narrow');
  const options = { ...NO_CLOCK, rounds: 8, supply: 99 };
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options });
  // Left alone for three rounds, the five piles cannot hold fewer than forty cubes in the fourth.
  await group.goOnUntil(({ view }) => view.round === 3);
  await group.move('Ada', { type: 'place', meeples: { wheat: 1, gold: 1, weapons: 1, cloth: 1, wine: 1 } });
  await group.goOn();
  const held = total((await group.see('Ada')).view.mine.hand);
  await group.bring(page, 'Ada');
  await passReveal(chest(page, 'elk'));

  const finger = await fingerOn(page);
  await finger.tap(await middleOf(button(page, 'One')));
  const chests = await Promise.all(TRIBES.map((tribe) => middleOf(chest(page, tribe))));
  for (const point of chests) for (let cube = 0; cube < 6; cube++) await finger.tap(point);
  await expect(button(page, `${held - 30} left to give`)).toBeVisible();
  const given = async () => Object.values((await group.see('Ada')).draft?.gifts ?? {}).map(total);
  await expect.poll(given).toEqual([6, 6, 6, 6, 6]);

  const { x, y } = await pile(page, 'wine').boundingBox();
  await finger.drag({ x: x - 1, y: y - 2 }, { x, y: y - 150 });
  await finger.lift();
  const disturbance = await page.evaluate(() => ({
    zoom: visualViewport.scale,
    scrolled: [...document.querySelectorAll('*')].filter(({ scrollTop }) => scrollTop > 0).length,
    selected: String(getSelection()),
  }));
  expect(disturbance).toEqual({ zoom: 1, scrolled: 0, selected: '' });
});
