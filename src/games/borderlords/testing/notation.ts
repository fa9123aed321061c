/** Games in a few words. Counts are "8 wheat, 2 oil", and gifts "elk: 2 wheat; fox: 1 gold, 1 oil". */

import { range } from '../../../base/lists.ts';
import { findBot } from '../../../engine/bot.ts';
import { playOut } from '../../../engine/playout.ts';
import { borderlords } from '../game.ts';
import { optionsSchema, tribesIn } from '../rules/options.ts';
import { NONE, plus, RESOURCES } from '../rules/pieces.ts';
import { apply, start } from '../rules/rules.ts';

const items = (text, separator) => (text === '' ? [] : text.split(separator));

export const some = (text) =>
  Object.fromEntries(items(text, ', ').map((item) => [item.split(' ')[1], Number.parseInt(item, 10)]));
export const counts = (text) => plus(NONE, some(text));
export const gifts = (text) =>
  Object.fromEntries(items(text, '; ').map((gift) => [gift.split(': ')[0], some(gift.split(': ')[1])]));

export const rollOff = (seat, ...dice) => ({ by: 'chance', type: 'roll-off', seat, dice });
export const favour = (tribe, resource) => ({ by: 'chance', type: 'favour', tribe, resource });
export const supply = (resource, ...dice) => ({ by: 'chance', type: 'supply', resource, dice });
export const place = (by, text) => ({ by, type: 'place', meeples: some(text) });
export const tribute = (by, text) => ({ by, type: 'tribute', gifts: gifts(text) });

/** Elk and bear both favour wheat, and nobody favours cloth or oil. */
export const FAVOURS = ['wheat', 'gold', 'wheat', 'weapons', 'wine'];

export const following = (state, ...events) => events.reduce(apply, state);
export const fresh = (players = 2, options = {}) => start(players, optionsSchema.parse(options));

/** Just before the first supply. */
export function setUp(players = 2, options = {}) {
  const rolls = range(players).map((seat) => rollOff(seat, 6 - seat, 1));
  const state = fresh(players, options);
  return following(state, ...rolls, ...tribesIn(state.options).map((tribe, index) => favour(tribe, FAVOURS[index])));
}

/** A round's supply. A resource that is left out rolls 2. */
export function supplies(text) {
  const rolled = some(text);
  return RESOURCES.map((name) => supply(name, Math.ceil((rolled[name] ?? 2) / 2), Math.floor((rolled[name] ?? 2) / 2)));
}

/** Every state of a game between bots, and the event that followed each. */
export function playedBy(levels, seed, options = {}, effort = 1) {
  const bots = levels.map((level) => findBot(borderlords, level).play);
  const played = playOut(borderlords, { options: optionsSchema.parse(options), bots, seed, budget: { effort } });
  return { ...played, end: played.state };
}
