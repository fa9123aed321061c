import { expect, test } from 'vitest';
import { range } from '#base';
import { matchesCard } from '../../rules/building.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { randomGame, site } from '../../testing/positions.ts';
import { NO_GAME, revealOf, started, starterOf, surplusIn, withDemand, withEntry, withRound } from './pad.ts';

const fresh = (players) => started({ ...NO_GAME, names: Array(players).fill('') });

function written(pad, round, demand, sites) {
  const asked = demand.reduce((so, material, place) => withDemand(so, round, place, material), pad);
  return sites.reduce(
    (so, each, seat) => withEntry(so, round, seat, { steps: [each.building], isOnPlan: matchesCard(each) }),
    asked,
  );
}

test.each([2, 3, 4])('a game for %i that is copied to the pad is scored as it was at the table', (players) => {
  for (const seed of range(15)) {
    const { reveals } = randomGame({ players, options: USUAL_OPTIONS, seed }).at(-1);
    const pad = reveals.reduce(
      (so, { demand, sites }, round) => written(so, round, demand, sites),
      withRound(fresh(players), 0, { starter: reveals[0].starter }),
    );
    expect(range(3).map((round) => ({ ...revealOf(pad, round), sites: null }))).toEqual(
      reveals.map((reveal) => ({ ...reveal, sites: null })),
    );
  }
});

const [poor, rich] = [site('222/000 G1 . . / . . .'), site('222/000 G6 . . / . . .')];
const DEMAND = ['glass', 'wood'];

test('a round is not scored without its starter, or while a building is unfinished', () => {
  const pad = written(fresh(2), 0, DEMAND, [poor, rich]);
  expect(revealOf(pad, 0)).toBeNull();
  const whole = withRound(pad, 0, { starter: 0 });
  expect(revealOf(whole, 0).ranking).toEqual([1, 0]);
  expect(revealOf(withEntry(whole, 0, 1, { steps: [rich.building], isOnPlan: null }), 0)).toBeNull();
});

test('a correction changes who is to start the next round, but not who has started it', () => {
  const first = written(withRound(fresh(2), 0, { starter: 0 }), 0, DEMAND, [poor, rich]);
  const corrected = (pad) => written(pad, 0, DEMAND, [rich, poor]);
  expect([starterOf(first, 1), starterOf(corrected(first), 1)]).toEqual([0, 1]);
  expect(starterOf(corrected(withDemand(first, 1, 0, 'stone')), 1)).toBe(0);
});

test('a material that is chosen twice changes places', () => {
  const pad = written(fresh(2), 0, DEMAND, []);
  expect(withDemand(pad, 0, 0, 'wood').rounds[0].demand).toEqual(['wood', 'glass']);
  expect(withDemand(withDemand(fresh(2), 0, 0, 'wood'), 0, 1, 'wood').rounds[0].demand).toEqual([null, 'wood']);
});

test('more dice than a box holds are noticed, with those in demand', () => {
  const four = site('222/000 G1G1 G1G1 . / . . .');
  expect(surplusIn(written(fresh(2), 0, ['stone', 'wood'], [four, four]).rounds[0])).toEqual([]);
  expect(surplusIn(written(fresh(2), 0, DEMAND, [four, four]).rounds[0])).toEqual([{ material: 'glass', count: 9 }]);
});
