import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { borderlords } from '../game.ts';
import { TRIBES, total } from '../rules/pieces.ts';
import { following, place, setUp, supplies, tribute } from '../testing/notation.ts';
import { hard, soundMixes } from './hard.ts';
import { allPlacements, gainOf } from './model/placements.ts';
import { ownPurse } from './model/purse.ts';
import { equilibrium, pricesOf } from './placing/equilibrium.ts';
import { leadsOver, oddsOf } from './placing/mixes.ts';
import { cubeWorths } from './placing/prices.ts';
import { sketch, solve } from './tribute/blotto.ts';
import { offerUnder, tributeUnder } from './tribute/plans.ts';
import { bestReply, contestWith, rivalsFrom } from './tribute/reply.ts';

const BUDGET = { effort: 0.25 };
const MAT = '8 wheat, 8 gold, 8 weapons, 8 wine, 8 oil';
const SPREAD = '1 wheat, 1 gold, 1 weapons, 1 wine, 1 oil';

const viewOf = (state) => borderlords.view(state, 0);
const gatheredAlike = (state) => following(state, ...supplies(MAT), place(0, SPREAD), place(1, SPREAD));
const paidWith = (state, move) =>
  following(state, { by: 0, ...move }, { by: 1, type: 'tribute', gifts: { elk: state.hands[1] } });

describe('in a level duel, hard', () => {
  const first = gatheredAlike(setUp(2, { supply: 99 }));
  const boxesUnder = (choose) =>
    range(40).map((seed) => {
      const pay = (state) => paidWith(state, choose(viewOf(state), seeded(seed, state.round)));
      const [boxes] = pay(gatheredAlike(pay(gatheredAlike(pay(first))))).boxes;
      return TRIBES.map((tribe) => total(boxes[tribe]));
    });
  const finalBoxes = boxesUnder((view, random) => hard(view, BUDGET, random));

  test('fights for different tribes from game to game', () => {
    const poorest = finalBoxes.map((cubes) => cubes.indexOf(Math.min(...cubes)));
    expect(new Set(poorest).size).toBe(5);
    expect(new Set(finalBoxes.map(String)).size).toBeGreaterThan(35);
  });

  test('follows on from its past gifts, where a fresh plan each round would level its boxes', () => {
    const forgetful = boxesUnder((view, random) => tributeUnder(sketch(view, BUDGET, random)[0][0].plan, view));
    const unevenness = (games) => sum(games.map((cubes) => Math.max(...cubes) - Math.min(...cubes)));
    expect(unevenness(finalBoxes)).toBeGreaterThan(1.1 * unevenness(forgetful));
  });
});

test('a best reply gains little on the mix that the search settles on, and much on the plans that it starts from', () => {
  const mat = '12 wheat, 12 gold, 12 weapons, 12 wine, 12 oil';
  const view = viewOf(following(setUp(2, { rounds: 1 }), ...supplies(mat), place(0, SPREAD), place(1, SPREAD)));
  const [purse, random] = [ownPurse(view), seeded(1)];
  function winsAfter(meetings) {
    const pooled = () => range(8).flatMap(() => solve(view, { suitors: 160, meetings, simple: 0 }, random)[1]);
    const [studied, met] = range(2).map(() => rivalsFrom(view, [[], pooled()]));
    const reply = bestReply(view, purse, studied, { ideas: 20, revisions: 60 }, random);
    return contestWith(view, purse, met).chanceOf(offerUnder(reply, purse));
  }
  expect(winsAfter(20)).toBeLessThan(0.55);
  expect(winsAfter(0)).toBeGreaterThan(0.6);
});

test('hard outbids everything that a poorer opponent is known to have', () => {
  const state = following(
    setUp(2, { rounds: 1 }),
    ...supplies('12 oil, 3 cloth'),
    place(0, '1 oil'),
    place(1, '1 cloth'),
  );
  for (const seed of range(5)) {
    const paid = following(state, { by: 0, ...hard(viewOf(state), BUDGET, seeded(seed)) });
    for (const gifts of ['elk: 3 cloth', 'fox: 3 cloth', 'wolf: 1 cloth; bear: 1 cloth; beaver: 1 cloth']) {
      expect(borderlords.result(following(paid, tribute(1, gifts))).winners).toEqual([0]);
    }
  }
});

test('where tribute is shown, hard takes the tribes that an opponent can no longer hold', () => {
  const first = gatheredAlike(setUp(2, { rounds: 2, openTribute: true }));
  const paid = paidWith(first, { type: 'tribute', gifts: { fox: first.hands[0] } });
  const state = following(paid, ...supplies('12 oil, 2 cloth'), place(0, '1 oil'), place(1, '1 cloth'));
  for (const seed of range(5)) {
    const after = following(state, { by: 0, ...hard(viewOf(state), BUDGET, seeded(seed)) });
    for (const tribe of TRIBES) {
      expect(borderlords.result(following(after, tribute(1, `${tribe}: 4 cloth`))).winners).toEqual([0]);
    }
  }
});

describe('placing', () => {
  const dealt = (players) =>
    viewOf(following(setUp(players), ...supplies('9 wheat, 5 gold, 7 weapons, 8 cloth, 11 oil')));

  test.each([
    [2, 0.15],
    [4, 0.5],
  ])('among %i, no placement leads the mix by %f of a cube', (players, most) => {
    const view = dealt(players);
    const worths = cubeWorths(view, BUDGET, seeded(1));
    const [own, ...rivals] = equilibrium(view, worths, { effort: 1 });
    const table = leadsOver(
      view,
      rivals.map((mix) => oddsOf(view, mix)),
      pricesOf(0, worths),
    );
    const leads = allPlacements(5).map((placement) => gainOf(placement, table));
    expect(Math.max(...leads) - sum(leads.map((lead, index) => lead * own[index]))).toBeLessThan(most);
  });

  test('two copies at a table of four mostly differ', () => {
    const [[one], [, other]] = range(2).map((seed) => soundMixes(dealt(4), { effort: 1 }, seeded(seed)));
    expect(sum(one.map((chance, index) => chance * other[index]))).toBeLessThan(0.4);
  });

  test('tells nothing of its boxes', () => {
    const first = gatheredAlike(setUp());
    const [one, other] = ['wolf', 'fox'].map((tribe) => {
      const paid = paidWith(first, { type: 'tribute', gifts: { [tribe]: first.hands[0] } });
      return soundMixes(viewOf(following(paid, ...supplies(MAT))), BUDGET, seeded(1));
    });
    expect(one).toEqual(other);
  });
});
