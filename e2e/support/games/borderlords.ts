import { playGame } from '../../../src/engine/play-game.ts';
import { borderlords } from '../../../src/games/borderlords/index.ts';
import { button } from '../controls.ts';

export const plot = (page, resource) => button(page, new RegExp(`^Place on ${resource}:`));
export const pile = (page, resource) => button(page, new RegExp(`^${resource}: \\d+ in hand`, 'i'));
export const chest = (page, tribe) => button(page, new RegExp(`^Give to the ${tribe},`, 'i'));

export async function placeMeeples(page, resource) {
  for (let meeple = 0; meeple < 5; meeple++) await plot(page, resource).click();
  await button(page, 'Lock in').click();
}

/** A game that Ada won from seat 0 against a bot, as it is kept. */
export function won(id, level, bot, more = {}) {
  for (let seed = 0; ; seed++) {
    const { record, states } = playGame(borderlords, { bots: [bot, 'random'], seed });
    const result = borderlords.result(states.at(-1));
    const part = { format: 2, id, at: 1000, seat: 0, bots: [null, level], sharedScore: null };
    if (result.winners.join() === '0') return { states, saved: { ...part, record, result, ...more } };
  }
}
