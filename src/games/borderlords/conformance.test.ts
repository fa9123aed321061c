import { expect, test } from 'vitest';
import { sum } from '../../base/lists.ts';
import { checkConformance } from '../../conformance/check.ts';
import { borderlords } from './game.ts';
import { total } from './rules/pieces.ts';

/** Everyone else gives their cubes to other tribes, and puts any meeples that are not yet revealed elsewhere. */
function disguise({ record, states }, viewer, random) {
  const revealed = states.at(-1).gatherings.length;
  return record.events.map((event, index) => {
    const isSecret = event.type === 'tribute' || (event.type === 'place' && states[index].round >= revealed);
    if (!isSecret || event.by === viewer) return event;
    return { by: event.by, ...borderlords.randomMove(borderlords.view(states[index], event.by), random) };
  });
}

function checkState({ options, supply, favours, mat, hands, boxes }) {
  const piles = [supply, mat, ...hands.filter(Boolean), ...boxes.flatMap(Object.values)];
  expect(sum(piles.map(total)) + favours.length).toBe(6 * options.supply);
}

test.each([
  ['the usual options', {}],
  ["a designer's options", { rewards: 'ranked', favouredValue: 3, rounds: 5, meeples: 2, supply: 12 }],
])('Borderlords conforms with %s', (_, options) => {
  checkConformance(borderlords, { disguise, checkState, options, players: [2, 3, 4], games: 4 });
});
