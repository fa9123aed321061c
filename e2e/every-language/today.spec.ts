import { games } from '../../src/entry/games.ts';
import { button, confirm, heading, link } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { space } from '../support/games/blueprints.ts';
import { won } from '../support/games/borderlords.ts';
import { gather } from '../support/group.ts';
import { stockShelves } from '../support/shelves.ts';
import { skipFinale } from '../support/table.ts';
import { look, lookInSheet, NAMES } from './look.ts';

test('Today, and a daily challenge', async ({ device }) => {
  const page = await device('narrow', { timezoneId: 'Europe/Paris' });
  await page.clock.install({ time: '2026-03-02T12:00:00+01:00' });
  await page.goto('./#/today');
  await expect(heading(page, 'Start a streak')).toBeVisible();
  await look('Today', page);
  for (const { id, title } of games) {
    await page.goto(`./#/today/2026-03-02/${id}`);
    await expect(heading(page, title)).toBeVisible();
    await look(title, page);
  }
  await button(page, 'Begin').click();
  await button(page, 'Ready to direct').click();
  await expect(page.getByText('Each word costs a point')).toBeVisible();
  await look('in play', page);
  await button(page, 'End this round').click();
  await look('ending it', page);
  await confirm(page, 'End this round');
  await button(page, 'See the result').click();
  await skipFinale(page);
  await link(page, 'See your score').click();
  await expect(heading(page, /^The best bot is \d+ ahead/)).toBeVisible();
  await look('the result', page);
});

test('each kind of puzzle, and its answer', async ({ device }) => {
  const page = await device('narrow');
  await page.goto('./#/puzzles');
  await expect(link(page, /^Best building/).first()).toBeVisible();
  await look('the list', page);
  for (const { id, puzzles } of games) {
    for (const { kind } of puzzles) {
      await page.goto(`./#/puzzles/${id}/${kind}/easy/1`);
      await expect(button(page, 'Show answer')).toBeVisible();
      await look(kind, page);
      await button(page, 'Show answer').click();
      await confirm(page, 'Show answer');
      await expect(button(page, 'Try again')).toBeVisible();
      await look(`${kind}: the answer`, page);
    }
  }
});

test('the score pad', async ({ device }) => {
  const page = await device('narrow');
  await page.goto('./#/today');
  await link(page, /^Score pad/).click();
  await page.getByLabel('Player 1').fill('Ada');
  await page.getByLabel('Player 2').fill('Benedikta');
  await button(page, 'Start the game').click();
  await page.getByLabel('1st in demand').selectOption('Recycled');
  await page.getByLabel('2nd in demand').selectOption('Stone');
  await page.getByLabel('Started by').selectOption('Ada');
  for (const name of NAMES.slice(0, 2)) {
    await link(page, RegExp(`^${name}`)).click();
    for (const column of [0, 0, 1, 1, 2, 2]) await space(page, [0, column]).click();
    if (name === 'Ada') await look('a building', page);
    await link(page, 'Yes, +6').click();
  }
  await expect(button(page, 'On to round 2')).toBeVisible();
  await look('a round, with ties', page);
  await button(page, 'Result').click();
  await look('the result so far', page);
});

test('Progress, with a game in it', async ({ device }) => {
  const page = await device('narrow');
  await stockShelves(page, { games: [won('a', 'novice', 'random').saved] });
  await page.goto('./#/progress');
  const again = page.getByRole('region', { name: 'Borderlords' }).getByRole('link', { name: /^Try your/ });
  await expect(again).toBeVisible({ timeout: 90_000 });
  await look('Progress', page);
  await again.click();
  await expect(page.getByText(/Do better/)).toBeVisible();
  await look('a second chance', page);
});

test('a slow game', async ({ device, server }) => {
  const page = await device('narrow');
  await page.goto('./#/today');
  await link(page, /^Slow games/).click();
  await expect(button(page, 'Open the table')).toBeVisible();
  await look('opening one', page);

  const group = await gather(server, 'borderlords', NAMES.slice(0, 2), { isStarted: false });
  await group.act('Ada', { type: 'configure', slowHours: 72 });
  await group.bring(page, 'Ada');
  await expect(page.getByRole('region', { name: 'Notices' })).toBeVisible();
  await look('the lobby', page);

  await page.goto('about:blank');
  await group.act('Ada', { type: 'start' });
  await group.move('Benedikta');
  await group.goOn();
  await expect.poll(async () => (await group.see()).view.step).toBe('tribute');
  await page.goto('./');
  await expect(page.getByText(/^Your turn, until/)).toBeVisible();
  await look('a turn that waits', page);
  await page.getByRole('list', { name: 'Your tables' }).getByRole('link').click();
  for (const _ of ['the how-to', 'the set-up', 'the gathering']) await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'The game has begun' })).toBeVisible();
  await look('the catch-up', page);
  await button(page, 'Continue').click();
  await group.move('Ada');
  await expect(button(page, 'Tell me')).toBeVisible();
  await look('the offer of notices', page);
  await lookInSheet(page, 'Tell me');
});
