import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../base/lists.ts';
import { checkConformance } from '../../conformance/check.ts';
import { borderlords } from './game.ts';
import { total } from './rules/pieces.ts';
import { anyOptions, anyPlayers } from './testing/arbitraries.ts';

/** Everyone else gives their cubes to other tribes, and puts any meeples that are not yet revealed elsewhere. */
function disguise({ record, states }, viewer, random) {
  const { gatherings, round, options } = states.at(-1);
  const revealed = { place: gatherings.length, tribute: options.openTribute ? round : 0 };
  return record.events.map((event, index) => {
    const isSecret = states[index].round >= revealed[event.type];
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

test('Borderlords conforms with any options', () => {
  const conforms = fc.property(anyPlayers, anyOptions, (players, options) => {
    checkConformance(borderlords, { disguise, checkState, options, players: [players], games: 1 });
  });
  fc.assert(conforms, { seed: 1, numRuns: 8 });
});
