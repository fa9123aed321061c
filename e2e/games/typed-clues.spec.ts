import { seeded } from '../../src/base/random.ts';
import { findBot } from '../../src/engine/bot.ts';
import { CLASSIC } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { borrowedBlueprint } from '../../src/games/borrowed-blueprint/game.ts';
import { button } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  bench,
  cardOn,
  clueFor,
  gridOn,
  messageBox,
  putByTouch,
  readCard,
  say,
  talk,
} from '../support/games/borrowed-blueprint.ts';
import { gather } from '../support/group.ts';
import { addBot, expectDraft, host, replayed, seerFor, start, watch } from '../support/table.ts';

const GAME = 'borrowed-blueprint';
const TYPED = { readSeconds: null, buildSeconds: null, talk: 'typed' };

/** Headless Chromium has no voice, so this keeps what it was asked to say. */
function noteSpeech() {
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => text && window.spoken.push(text);
}

const ownActs = ({ mine, seat }) => mine.acts.filter(({ by }) => by === seat).length;

async function nextStep(see) {
  let step = null;
  const think = async () => {
    const { view } = await see();
    step = { move: findBot(borrowedBlueprint, 'hard').play(view, {}, seeded('builder')), made: ownActs(view) };
    return step.move;
  };
  await expect.poll(think, { intervals: [50, 100] }).not.toBeNull();
  return step;
}

test('one person directs a bot and builds for it, on fresh cards, with a TV', async ({ device, server }) => {
  const [page, tv] = [await device(), await device('tv')];
  await page.addInitScript(noteSpeech);
  const options = { readSeconds: null, buildSeconds: null, deck: 'fresh', grade: 'hard', rounds: 2 };
  const table = await host(page, GAME, { name: 'Ada', options });
  await addBot(page, 'easy');
  await start(page);
  await watch(tv, table);
  const see = await seerFor(server, table, page);

  async function direct() {
    await button(page, 'Ready to direct').tap();
    await expect(page.getByText(/\(hard\)$/)).toBeVisible();
    const card = await readCard(page);
    for (const piece of CLASSIC.pieces) await say(page, clueFor(piece, card[piece]));
    await button(page, 'Say “Done”').tap();
  }

  /** The builder bot reads the clues for the test, from the same view, and the test does as it would. */
  async function build() {
    await expect(bench(page)).toBeVisible();
    for (let next = await nextStep(see); next.move.type !== 'ready'; next = await nextStep(see)) {
      const { move, made } = next;
      await (move.type === 'say' ? say(page, move.text) : putByTouch(page, move.piece, move.cell));
      await expect.poll(async () => ownActs((await see()).view)).toBeGreaterThan(made);
    }
    await button(page, 'Done').tap();
  }

  await button(page, 'Read bots’ messages aloud').tap();
  for (let round = 0; round < 2; round++) {
    await (round % 2 ? build() : direct());
    const onward = button(page, round === 0 ? 'Next round' : 'See the result');
    await expect(onward).toBeVisible();
    const card = await readCard(page);
    await expect(tv.getByRole('region', { name: 'Scissors' })).toContainText(`Total ${6 * round + 6}`);
    if (round === 0) await expect(page.getByText(`Moved by “${clueFor('F', card.F)}”`)).toBeVisible();
    if (round === 1) {
      const { acts } = (await see()).view.checks[1].benches[0];
      expect(await page.evaluate(() => window.spoken)).toContain(acts.find(({ by }) => by === 1).text);
    }
    await onward.tap();
  }

  expect((await replayed(server, table)).scores).toEqual([12, 12]);
  for (const screen of [page, tv]) {
    await expect(screen.getByRole('heading', { name: '12 out of 12 together' })).toBeVisible();
  }
});

test('two friends take on a team of bots, and can look back at the last check', async ({ device, server }) => {
  const options = { readSeconds: null, buildSeconds: null };
  const group = await gather(server, GAME, ['Ada', 'Ben'], { options, bots: ['hard', 'hard'], isStarted: false });
  const page = await group.bring(await device(), 'Ada');
  await button(page, 'People against bots').tap();
  await expect(page.getByRole('list', { name: 'Scissors' })).toContainText(/Ada.*Ben/);
  await start(page);
  await button(page, 'Ready to direct').tap();
  await expect(button(page, 'Send')).toBeEnabled();
  await group.move('Ben', { type: 'ready' });
  const bots = page.getByRole('region', { name: 'Pencils', exact: true });
  await expect(bots).toContainText('+6', { timeout: 90_000 });

  await group.goOn();
  await expect(bots).toHaveCount(0);
  await button(page, 'Table menu').tap();
  await button(page, 'See the last reveal').tap();
  await expect(bots).toContainText('+6');
});

test('the referee blacks out a slip and says why, and the host rules on what it called and missed', async ({
  device,
  server,
}) => {
  const group = await gather(server, GAME, ['Ben', 'Ada'], { options: { ...TYPED, teams: [[1, 0]] } });
  const director = await group.bring(await device(), 'Ada');
  const builder = await group.bring(await device(), 'Ben');
  const card = await readCard(director);
  await button(director, 'Ready to direct').tap();
  await say(director, 'Think of chess');
  await say(director, `C goes in ${card.C}`);

  await expect(talk(builder)).toContainText('C can’t score. Called by the referee.');
  const { reason } = (await group.see('Ben')).view.mine.acts.at(-1);
  await expect(talk(builder)).toContainText(reason.replace(/\.$/, ''), { ignoreCase: true });
  await expect(talk(builder).getByRole('img', { name: '(blacked out)' })).toBeVisible();
  await expect(talk(builder)).not.toContainText(card.C);

  await putByTouch(builder, 'C', card.C);
  await button(builder, 'Done').tap();
  await button(builder, 'End this round').tap();
  const scissors = director.getByRole('region', { name: 'Scissors', exact: true });
  await expect(scissors).toContainText('+0');
  await expect(builder.getByText(/^Try “/)).toHaveCount(5);
  await expect(director.getByRole('mark')).toHaveText(card.C);
  await expect(button(director, 'Overrule')).toHaveCount(0);
  await button(builder, 'Overrule').tap();
  await expect(scissors).toContainText('+1');

  await button(director, 'Did the referee miss a slip?').tap();
  await button(director, '“Think of chess”').tap();
  await expect(builder.getByText('Ada thinks it was a slip.')).toBeVisible();
  await button(builder, 'Charge').tap();
  await button(builder, 'Slip on C').tap();
  await expect(scissors).toContainText('+0');
});

test('in a spoken game, a director is told to type for a bot that has taken over', async ({ device, server }) => {
  const options = { readSeconds: null, buildSeconds: null };
  const group = await gather(server, GAME, ['Ada', 'Ben', 'Cy', 'Di'], { options });
  await group.goOn();
  const page = await group.bring(await device(), 'Ada');
  await expect(messageBox(page)).toHaveCount(0);
  await group.act('Ada', { type: 'set-bot', person: (await group.see()).seats[2].id, level: 'hard' });
  await expect(page.getByText('A bot is building for Cy, and can’t hear you.')).toBeVisible();
  await say(page, 'A goes in the top left corner');
  await expect(gridOn(page)).toHaveAccessibleName(/A: top-left corner/, { timeout: 20_000 });
});

test('the practice referee warns before a slip is sent, and charges nothing', async ({ device, server }) => {
  const page = await device();
  const options = { ...TYPED, referee: 'practice' };
  const group = await gather(server, GAME, ['Ada', 'Ben'], { options });
  await group.bring(page, 'Ada');
  await group.goOn();
  await say(page, 'A goes in row 3');
  await expect(page.getByRole('alert').filter({ hasText: 'That would be a slip.' })).toBeVisible();
  expect((await group.see('Ben')).view.mine.acts).toEqual([]);
  await button(page, 'Send anyway').tap();
  await expect
    .poll(async () => (await group.see('Ben')).view.mine)
    .toMatchObject({ acts: [{ type: 'say' }], ineligible: [] });
});

test('a director with the keyboard up has the card, grid, clock and box, and keeps the focus and the draft', async ({
  device,
  server,
}) => {
  const page = await device('phone', { viewport: { width: 360, height: 330 } });
  const options = { ...TYPED, buildSeconds: 300 };
  const group = await gather(server, GAME, ['Ada', 'Ben'], { options });
  await group.bring(page, 'Ada');
  await messageBox(page).tap();
  await page.keyboard.type('A is in');
  await group.goOn();
  await group.move('Ben', { type: 'move', piece: 'A', cell: 'A1' });
  await group.move('Ben', { type: 'say', text: 'which corner?' });
  const question = talk(page).getByText('which corner?');
  for (const part of [cardOn(page), gridOn(page), page.getByRole('timer'), messageBox(page), question]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  expect((await cardOn(page).boundingBox()).width).toBeGreaterThan(130);

  await page.keyboard.type(' a corner');
  await expectDraft(group, 'Ada').toEqual({ type: 'say', text: 'A is in a corner' });
  await page.reload();
  await expect(messageBox(page)).toHaveValue('A is in a corner');
  await messageBox(page).tap();
  await button(page, 'Send').tap();
  await expect(talk(page)).toContainText('A is in a corner');
  await expect(messageBox(page)).toBeFocused();
  await expect(messageBox(page)).toBeEmpty();
});
