/**
 * A walk through every screen of each game. `look(name, page)` is called at each one. A name that starts with "turn"
 * is a screen that a player acts on, and one that starts with "stage" is the audience's.
 */

import { expect } from '@playwright/test';
import { seeded } from '../../../src/base/random.ts';
import { blueprints } from '../../../src/games/blueprints/game.ts';
import { button, confirm } from '../controls.ts';
import { gather } from '../group.ts';
import { passReveal, skipFinale } from '../table.ts';
import { die, pool, space } from './blueprints.ts';
import { chest, plot } from './borderlords.ts';
import { bench, job, say } from './borrowed-blueprint.ts';

async function readRules({ page, look }) {
  await button(page, 'Rules').click();
  await look('rules', page);
  await button(page, 'Close').click();
}

async function finish({ page, look }, group) {
  await group.goOnUntil();
  await skipFinale(page);
  await look('finale', page);
}

const openReplay = (page) => page.getByRole('link', { name: 'Replay' }).click();

/** A replay stands each reveal finished, so nobody waits for it. Stops at the first step that shows each text. */
async function scrub({ page, look }, stops) {
  const slider = page.getByRole('slider');
  let step = 0;
  for (const [name, text] of Object.entries(stops)) {
    do await slider.fill(String(++step));
    while (!(await page.getByText(text).first().isVisible()));
    await look(name, page);
  }
}

export async function tourBlueprints(tour) {
  const { server, page, tv, names, look } = tour;
  const group = await gather(server, 'blueprints', names, { options: { rounds: 2 } });
  await group.goOnUntil(({ view }) => view.turn >= 3 * names.length && view.mover === 1);
  await group.bring(page, names[0]);
  await look('turn-waiting', page);
  await group.goOnUntil(({ waitingFor }) => waitingFor[0] === 0);
  const move = blueprints.randomMove((await group.see(names[0])).view, seeded('tour'));
  await expect(page.getByText(/^Your turn: take a die/)).toBeVisible();
  await die(page, move).click();
  await look('turn-die', page);
  await space(page, move.space).click();
  await look('turn-preview', page);
  await group.bring(tv, 'TV', 'tv');
  await look('stage', tv);
  await readRules(tour);

  await group.goOnUntil(({ view }) => view.reveals.length === 1);
  await expect(page.getByRole('log')).toContainText('Round 1 is scored');
  await passReveal(pool(page));
  await expect(page.getByRole('heading', { name: 'Round 2 of 2' })).toBeVisible();
  await button(page, 'Table menu').click();
  await button(page, 'See the last reveal').click();
  await expect(page.getByRole('heading', { name: 'Round 1 of 2' })).toBeVisible();
  await look('reveal', page);
  await finish(tour, group);
  await button(page, 'Last round').click();
  await look('scored', page);
  await openReplay(page);
  await scrub(tour, { replay: /Round 2 of 2\..* took/ });

  await page.goto('./#/tool/blueprints/calculator');
  await space(page, [0, 0]).click();
  await look('calculator', page);
  await button(page, 'Add a card').click();
  await look('calculator-card', page);
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'A whole game' }).click();
  await look('pad-players', page);
  await button(page, 'Start the game').click();
  await look('pad-round', page);

  for (const kind of ['best-building', 'last-die']) {
    await page.goto(`./#/puzzles/blueprints/${kind}/hard/1`);
    await expect(pool(page)).toBeVisible();
    await look(kind, page);
    await button(page, 'Show answer').click();
    await confirm(page, 'Show answer');
    await look(`${kind}-answer`, page);
  }
}

export async function tourBorderlords(tour) {
  const { server, page, tv, names, look } = tour;
  const group = await gather(server, 'borderlords', names, { options: { seconds: null } });
  const playPhase = async (players = names) => {
    for (const name of players) await group.move(name);
  };
  async function endReveal() {
    const { phase } = await group.see();
    for (const name of names) await group.act(name, { type: 'seen', phase });
  }
  await playPhase();
  await playPhase();
  await endReveal();
  await group.bring(page, names[0]);
  await passReveal(plot(page, 'gold'));
  for (const resource of ['gold', 'gold', 'gold', 'wine']) await plot(page, resource).click();
  await look('turn-placing', page);
  await group.bring(tv, 'TV', 'tv');
  await expect(tv.getByRole('heading', { name: 'Place your meeples' })).toBeVisible();
  await look('stage-placing', tv);
  await button(page, 'Lock in').click();
  await expect(button(page, 'Unlock')).toBeEnabled();
  await look('turn-locked', page);
  await readRules(tour);

  await playPhase(names.slice(1));
  await endReveal();
  await passReveal(chest(page, 'elk'));
  await look('turn-tribute', page);
  await expect(tv.getByRole('heading', { name: 'Pay your tribute' })).toBeVisible();
  await look('stage-tribute', tv);
  for (let phase = 0; phase < 3; phase++) await playPhase();
  await expect(page.getByRole('heading', { name: /open their chests/ })).toBeVisible();
  await look('chests', page);
  await skipFinale(page);
  await look('finale', page);
  await openReplay(page);
  await expect(page.getByRole('heading', { name: 'The roll-off' })).toBeVisible();
  await look('rolls', page);
  await scrub(tour, { gathering: /÷/, supply: 'The supply for round 2', replay: 'In hand' });
}

export async function tourBorrowedBlueprint(tour) {
  const { server, page, tv, names, look, talk } = tour;
  const options = { readSeconds: 600, buildSeconds: 600, talk };
  const group = await gather(server, 'borrowed-blueprint', names, { options });
  const { teams } = (await group.see()).view;

  /** Every builder gets a few pieces right, and one wrong. */
  async function build(round) {
    const { cells } = (await group.see(names[teams[0][round % teams[0].length]])).view.mine.card;
    for (const [index, team] of teams.entries()) {
      const [director, builder] = [0, 1].map((place) => names[team[(round + place) % team.length]]);
      const pieces = [...'ABCDE'].slice(0, 2 + ((index * index + round) % 4));
      if (talk === 'typed' && round < 2) await group.move(director, { type: 'say', text: 'A is up near a corner' });
      for (const piece of pieces) await group.move(builder, { type: 'move', piece, cell: cells[piece] });
      await group.move(builder, { type: 'move', piece: 'F', cell: cells.F === 'B2' ? 'C3' : 'B2' });
    }
  }

  await group.bring(page, names[0]);
  await look('turn-reading', page);
  await group.goOn();
  await build(0);
  await expect(page.getByRole('img', { name: /^The grid/ })).toHaveAccessibleName(/F: middle/);
  await look('turn-directing', page);
  await group.bring(tv, 'TV', 'tv');
  await look('stage', tv);
  if (talk === 'typed') await say(page, 'go to B2');
  else {
    await button(page, 'Reset that clue').click();
    await look('reset', page);
    await button(page, 'No piece named yet').click();
  }
  await group.move(names[teams[0][1]], { type: 'slip', team: 0, piece: null });
  await expect(button(page, 'Give up B')).toBeVisible();
  await look('turn-forfeit', page);
  await readRules(tour);

  await group.goOn();
  await expect(button(page, 'Next round')).toBeVisible();
  await look('check', page);
  await expect(button(tv, 'Clues and talk')).toBeVisible();
  await look('stage-check', tv);
  for (let round = 1; round < 6; round++) {
    await group.goOnUntil(({ view }) => view.stage === 'build');
    await build(round);
    if (round === teams[0].length - 1) {
      await expect(bench(page)).toBeVisible();
      await look('turn-building', page);
    } else if (round === 1) {
      await expect(job(page, 'listen')).toBeVisible();
      await look('turn-listening', page);
    }
    await group.goOn();
  }
  await finish(tour, group);
  await openReplay(page);
  await page.getByRole('slider').fill('5');
  await look('replay', page);

  await page.goto('./#/tool/borrowed-blueprint/companion');
  await button(page, 'Directors: show the card').click();
  await look('companion', page);
}
