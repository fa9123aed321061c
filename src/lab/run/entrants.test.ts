import { expect, test } from 'vitest';
import { hands } from '../testing/hands.ts';
import { awaitDeal, loadEntrants } from './entrants.ts';

async function playModule(source) {
  const modules = { 'bot.mjs': `data:text/javascript,${encodeURIComponent(source)}` };
  const seated = await loadEntrants(hands, ['paper', 'bot.mjs'], modules);
  return awaitDeal(hands, { edge: 0, idle: 99 }, seated, { seed: '1', index: 6 });
}

const illegal = 'game 7: bot.mjs made an illegal move: ';

test.each([
  ['export default (', 'bot.mjs could not be loaded: SyntaxError'],
  ['export const bot = () => null', 'bot.mjs must export a function as its default'],
  ['export default () => { throw new Error("Lost.") }', /^game 7: bot.mjs threw.*: Error: Lost.$/],
  ['export default () => {}', `${illegal}It returned undefined, not a move.`],
  ['export default () => null', `${illegal}It returned null, not a move.`],
  ['export default async () => { throw 1 }', `${illegal}It returned a promise`],
  ['export default () => ({ type: "show", hand: "well" })', `${illegal}"hand" can't be "well"`],
  ['export default () => ({ type: "show", hand: "rock" })', `${illegal}Rock is barred.`],
])('%s is refused', async (source, message) => {
  await expect(playModule(source)).rejects.toThrow(message);
});

test("a bot that writes on its view doesn't change the game", async () => {
  const { state } = await playModule('export default (view) => (view.dice.fill(9), { type: "show", hand: "paper" })');
  expect(state.hands).toEqual({ 0: 'paper', 1: 'paper' });
  expect(state.dice).not.toContain(9);
});
