/** The taps that the app's benchmark makes in each game, at a table on the server with bots in the other seats. */
import type { Locator, Page } from '@playwright/test';
import { range } from '../src/base/lists.ts';

export interface Tour {
  readonly game: string;
  readonly title: string;
  readonly options: object;
  readonly bots: number;
  play(page: Page, tap: (control: Locator) => Promise<void>): Promise<void>;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/**
 * The bots sit first, so that in a team game one of them directs. It taps, since a click would leave a mouse on the page,
 * whose hover the browser works out again after every touch.
 */
export async function sitDown(page: Page, { game, options, bots }: Tour): Promise<void> {
  await page.goto(`./#/new/${game}?options=${encodeURIComponent(JSON.stringify(options))}`);
  await page.getByLabel('Bot level').selectOption('easy');
  for (const bot of range(bots)) {
    await button(page, 'Add a bot').tap();
    await button(page, /^Manage /)
      .nth(bot)
      .waitFor();
  }
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Take a seat').tap();
  await button(page, 'Manage Ada').waitFor();
  await button(page, 'Start').tap();
  await button(page, 'Table menu').waitFor();
}

const blueprints: Tour = {
  game: 'blueprints',
  title: 'Blueprints',
  options: {},
  bots: 3,
  async play(page, tap) {
    const dice = page.getByRole('group', { name: 'Pool' }).getByRole('button', { disabled: false });
    const spaces = button(page, /Scores \d+ point/);
    for (const _ of range(5)) {
      await page.getByText(/Your turn: take a die|No die fits/).waitFor();
      if (await button(page, 'Set aside').isVisible()) return;
      for (let die = 0; (await spaces.count()) === 0; die++) await tap(dice.nth(die));
      await tap(spaces.first());
      await tap(button(page, 'Build'));
    }
  },
};

const borderlords: Tour = {
  game: 'borderlords',
  title: 'Borderlords',
  options: { seconds: null },
  bots: 3,
  async play(page, tap) {
    await tap(button(page, 'Continue'));
    for (const pile of range(5)) await tap(button(page, /^Place on/).nth(pile));
    await tap(button(page, 'Lock in'));
    await tap(button(page, 'Continue'));
    if (await page.getByText('You have nothing to give').isVisible()) return;
    for (const chest of range(5)) {
      await tap(button(page, /^Give to/).nth(chest));
      await tap(button(page, 'Undo'));
    }
  },
};

const borrowedBlueprint: Tour = {
  game: 'borrowed-blueprint',
  title: 'Borrowed Blueprint',
  options: { readSeconds: null, buildSeconds: null },
  bots: 1,
  async play(page, tap) {
    for (const piece of range(6)) {
      await tap(button(page, /^Piece /).nth(piece));
      await tap(button(page, /: empty$/).nth(piece));
    }
  },
};

/** The least that any page could take on this machine. */
export const BARE_BUTTON: Pick<Tour, 'title' | 'play'> = {
  title: 'A bare button',
  async play(page, tap) {
    await page.setContent(
      '<meta name="viewport" content="width=device-width"><button onclick="innerText++">0</button>',
    );
    for (const _ of range(10)) await tap(page.getByRole('button'));
  },
};

export const TOURS = [blueprints, borderlords, borrowedBlueprint];
