import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../../base/lists.ts';
import { seeded } from '../../../../base/random.ts';
import { borderlords } from '../../game.ts';
import { anyOptions, anyPlayers } from '../../testing/arbitraries.ts';
import { following, gifts, place, playedBy, setUp, supplies } from '../../testing/notation.ts';
import { imagineHauls } from '../model/forecast.ts';
import { pilesOf } from '../model/piles.ts';
import { ownPurse } from '../model/purse.ts';
import { sensiblePlan } from './ideas.ts';
import { offerUnder, tributeUnder } from './plans.ts';

test.each([
  ['sends a tribe its favourite first', [0, 4, 0, 0, 5], 'wolf: 3 gold, 1 oil; fox: 5 oil'],
  ['for more cubes keeps its proportions', [2, 16, 0, 0, 0], 'elk: 1 oil; wolf: 3 gold, 5 oil'],
  ['passes on what a neglected tribe favours', [0, 0, 1, 0, 0], 'bear: 3 gold, 6 oil'],
])('a plan %s', (_, plan, given) => {
  const state = following(
    setUp(2, { rounds: 1 }),
    ...supplies('3 gold, 6 oil'),
    place(0, '1 gold, 1 oil'),
    place(1, ''),
  );
  expect(tributeUnder(plan, borderlords.view(state, 0)).gifts).toEqual(gifts(given));
});

const anyGame = fc
  .tuple(anyPlayers, anyOptions, fc.nat())
  .map(([players, options, seed]) => ({ ...playedBy(Array(players).fill('random'), seed, options), seed }));

test('the last tribute leaves the boxes just as the search took them to be', () => {
  const isAsPlanned = fc.property(anyGame, ({ states, end, seed }) => {
    const last = states.find(({ gatherings }) => gatherings.length === end.round);
    const view = borderlords.view(last, 0);
    const plan = sensiblePlan(ownPurse(view), view.players, seeded(seed));
    const paid = following(last, { by: 0, ...tributeUnder(plan, view) });
    expect(ownPurse(borderlords.view(paid, 0)).given).toEqual(offerUnder(plan, ownPurse(view)));
  });
  fc.assert(isAsPlanned, { seed: 1, numRuns: 40 });
});

test('an imagined future gathers no cube that is not on the mat or in the supply', () => {
  const isPossible = fc.property(anyGame, ({ states, seed }) => {
    const due = states.filter((state) => borderlords.next(state).kind === 'phase');
    const view = borderlords.view(due[seed % due.length], 0);
    const hauls = imagineHauls(view, seeded(seed));
    pilesOf(view.mat).forEach((cubes, resource) => {
      expect(sum(hauls.map((haul) => haul[resource]))).toBeLessThanOrEqual(cubes + pilesOf(view.supply)[resource]);
    });
  });
  fc.assert(isPossible, { seed: 1, numRuns: 40 });
});
