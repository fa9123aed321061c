import { expect, test } from 'vitest';
import { sum } from '../../base/lists.ts';
import { pick } from '../../base/random.ts';
import { checkConformance } from '../../conformance/check.ts';
import { blueprints } from './game.ts';
import { legalSpaces } from './rules/building.ts';
import { positionOf } from './rules/card.ts';
import { deckFor } from './rules/deck.ts';
import { diceIn } from './rules/dice.ts';

/** In the round being played, everyone else has another card and puts the same dice elsewhere. */
function disguise({ record, states }, viewer, random) {
  const roundStart = states.findIndex(({ reveals }) => reveals.length === states.at(-1).reveals.length);
  const events = record.events.slice(0, roundStart);
  let state = states[roundStart];
  for (const real of record.events.slice(roundStart)) {
    let event = real;
    if (real.type === 'deal' && real.seat !== viewer) event = { ...real, card: pick(deckFor(state.options), random) };
    if (real.type === 'build' && real.by !== viewer) {
      const spaces = legalSpaces(state.round.sites[real.by], real);
      if (spaces.length === 0 || real.space === null) return null;
      event = { ...real, space: positionOf(pick(spaces, random)) };
    }
    state = blueprints.apply(state, event);
    events.push(event);
  }
  return events;
}

function checkState({ options, round: { bag, demand, pool, takes } }) {
  expect(sum(Object.values(bag)) + demand.length + diceIn(pool).length + takes.length).toBe(sum(options.bag));
}

test.each([
  ['the usual options', 3, {}],
  ["a designer's options", 1, { rounds: 2, poolSize: 12, bonus: 0, turnSeconds: 30 }],
  ['small buildings', 1, { rounds: 2, buildingSize: 4, bag: [9, 0, 5, 4], glassPoints: [6, 5, 4, 3, 2, 1] }],
  ['large buildings', 1, { rounds: 1, buildingSize: 8, bag: [15, 9, 9, 9], skyscraperValue: 0, geometerValue: 5 }],
])('Blueprints conforms with %s', (_, games, options) => {
  checkConformance(blueprints, { disguise, checkState, options, players: [2, 3, 4], games });
});
