import { seeded } from '../src/base/random.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { RESOURCES, TRIBES } from '../src/games/borderlords/rules/pieces.ts';
import { button, heading, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { play, pool } from './support/games/blueprints.ts';
import { chest, plot } from './support/games/borderlords.ts';
import { bench, slot, square } from './support/games/borrowed-blueprint.ts';
import { gather } from './support/group.ts';
import { byDoubleTap, middleOf, tabTo } from './support/hands.ts';
import { expectDraft, passReveal, phaseEnds, replayed } from './support/table.ts';

const NO_CLOCKS = { readSeconds: null, buildSeconds: null };
const CLASS = Array.from({ length: 11 }, (_, pupil) => `Pupil ${pupil}`);

/** Ada hosts, on a phone, and has started the game with a double tap. Ben plays through the API. */
async function hurriedAda({ device, server }, game, options) {
  const group = await gather(server, game, ['Ada', 'Ben'], { options, isStarted: false });
  const page = await group.bring(await device(), 'Ada');
  await button(page, 'Start').scrollIntoViewIfNeeded();
  await byDoubleTap(button(page, 'Start'));
  await expect(button(page, 'Table menu')).toBeVisible();
  const twice = (name) => byDoubleTap(button(page, name));
  return { group, page, twice };
}

/** Skips the finale, and answers Ada's moves in the one game that was played. */
async function finish(server, { group, page, twice }) {
  await twice('Skip');
  await expect(link(page, 'Replay')).toBeVisible();
  const { events } = await replayed(server, group);
  expect(await group.see()).toMatchObject({ status: 'over', gameNumber: 1 });
  return events.filter(({ by }) => by === 0).map(({ by: _, ...move }) => move);
}

test('Blueprints, with every tap doubled', async ({ device, server }) => {
  const ada = await hurriedAda({ device, server }, 'blueprints', { rounds: 2, buildingSize: 4 });
  const { group, page } = ada;
  const random = seeded('doubled');
  const meant = [];
  for (let now = await group.see('Ada'); now.status === 'playing'; now = await group.see('Ada')) {
    if (now.opensAt) {
      await expect(heading(page, 'Round 1 of 2')).toBeVisible();
      await ada.twice('Continue');
      await expect(pool(page)).toBeVisible();
    }
    if (now.waitingFor[0] === 1) await group.move('Ben');
    else {
      meant.push(blueprints.randomMove(now.view, random));
      await play(page, meant.at(-1), byDoubleTap);
    }
    await phaseEnds(group.see, now.phase);
  }
  expect(await finish(server, ada)).toEqual(meant);
});

test('Borderlords, with every tap doubled', async ({ device, server }) => {
  const ada = await hurriedAda({ device, server }, 'borderlords', { rounds: 1, seconds: null });
  const { group, page, twice } = ada;
  await passReveal(plot(page, 'gold'), byDoubleTap);
  // A pile, and the plus under one, mean the same each time.
  await byDoubleTap(plot(page, 'gold'));
  await byDoubleTap(page.getByRole('listitem').filter({ hasText: 'Wine' }).last().locator('svg').last());
  await byDoubleTap(plot(page, 'wheat'));
  await group.move('Ben', { type: 'place', meeples: { oil: 5 } });
  await twice('Lock in');

  await passReveal(chest(page, 'elk'), byDoubleTap);
  const { hand } = (await group.see('Ada')).view.mine;
  const gifts = {};
  for (const [index, resource] of RESOURCES.filter((held) => hand[held] > 0).entries()) {
    await byDoubleTap(chest(page, TRIBES[index]));
    gifts[TRIBES[index]] = { [resource]: hand[resource] };
  }
  await twice('Lock in');
  await group.move('Ben');
  expect(await finish(server, ada)).toEqual([
    { type: 'place', meeples: { gold: 2, wine: 2, wheat: 1 } },
    { type: 'tribute', gifts },
  ]);
});

test('Borrowed Blueprint, with every tap doubled', async ({ device, server }) => {
  const ada = await hurriedAda({ device, server }, 'borrowed-blueprint', { ...NO_CLOCKS, rounds: 2 });
  const { group, page, twice } = ada;
  const meant = [];
  for (let round = 0; round < 2; round++) {
    if (round === 0) {
      await twice('Ready to direct');
      await expect.poll(async () => (await group.see()).view.stage).toBe('build');
      await group.move('Ben', { type: 'ready' });
    } else {
      const { cells } = (await group.see('Ben')).view.mine.card;
      await group.move('Ben', { type: 'ready' });
      await expect(bench(page)).toBeVisible();
      for (const piece of 'AB') {
        await byDoubleTap(slot(page, piece));
        await byDoubleTap(square(page, cells[piece]));
        await expect(slot(page, piece)).toHaveAttribute('aria-pressed', 'false');
        meant.push({ type: 'move', piece, cell: cells[piece] });
      }
      await twice('Done');
      await twice('End this round');
    }
    await twice(round === 0 ? 'Next round' : 'See the result');
    await expect.poll(async () => (await group.see()).ready).toEqual([0]);
    await group.move('Ben', { type: 'ready' });
  }
  expect(await finish(server, ada)).toEqual(meant);
});

test('Move on ends one stage, whether clicked twice, pressed twice or held', async ({ device, server }) => {
  const group = await gather(server, 'borrowed-blueprint', CLASS, { options: NO_CLOCKS, hostSits: false });
  const page = await group.bring(await device('laptop'), CLASS[0], 'tv');
  const moveOn = button(page, 'Move on');
  /** The second press waits for the first to be answered, which is the case that the server cannot tell apart. */
  async function expectOneStage(stage, first, second) {
    const before = await moveOn.getAttribute('data-meaning');
    await first();
    await page.waitForFunction((old) => !document.querySelector(`button[data-meaning="${old}"]`), before);
    await second();
    await page.waitForTimeout(600);
    expect((await group.see()).view.stage).toBe(stage);
  }

  const { x, y } = await middleOf(moveOn);
  const click = () => page.mouse.click(x, y);
  await expectOneStage('build', click, click);
  await tabTo(moveOn);
  const press = () => page.keyboard.press('Space');
  await expectOneStage('check', press, press);
  const hold = () => page.keyboard.down('Enter');
  await expectOneStage('read', hold, hold);
  await page.keyboard.up('Enter');
  // The stage may also end by itself, just as the hand comes down.
  await page.waitForTimeout(1000);
  await expectOneStage('build', group.goOn, click);
});

test('a double tap opens a sheet, sends one message, and answers no question', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: null } });
  const page = await group.bring(await device(), 'Ada');
  await passReveal(plot(page, 'gold'));
  await byDoubleTap(button(page, 'Chat'));
  await page.getByRole('textbox').fill('Hello');
  await byDoubleTap(button(page, 'Send'));
  await page.getByRole('textbox').fill('Again');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox')).toBeEmpty();
  expect((await group.see()).chat.map(({ text }) => text)).toEqual(['Hello', 'Again']);

  const words = await middleOf(page.getByRole('dialog').getByText('Hello'));
  await page.mouse.move(words.x, words.y);
  await page.mouse.down();
  await page.mouse.move(100, 10);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.touchscreen.tap(100, 10);
  await expect(page.getByRole('dialog')).toBeHidden();

  await byDoubleTap(button(page, 'Table menu'));
  await byDoubleTap(button(page, 'End the game'));
  await expect(page.getByRole('dialog')).toHaveCount(2);
  await byDoubleTap(button(page, 'Cancel'));
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expectDraft(group, 'Ada').toBeNull();
  expect((await group.see()).status).toBe('playing');
});
