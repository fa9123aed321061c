import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../base/lists.ts';
import { pick, seeded } from '../../../base/random.ts';
import { borderlords } from '../game.ts';
import { TRIBES, total } from '../rules/pieces.ts';
import { following, place, setUp, supplies, tribute } from '../testing/notation.ts';
import { hard, openings, payTribute } from './hard.ts';
import { oddsOf } from './placing/mixes.ts';
import { pricesFor } from './placing/prices.ts';
import { readTable } from './placing/read-table.ts';
import { tributeUnder } from './tribute/plans.ts';

const BUDGET = { effort: 0.5 };
const MAT = '8 wheat, 8 gold, 8 weapons, 8 wine, 8 oil';
const SPREAD = '1 wheat, 1 gold, 1 weapons, 1 wine, 1 oil';

const viewOf = (state) => borderlords.view(state, 0);
const gatheredAlike = (state) => following(state, ...supplies(MAT), place(0, SPREAD), place(1, SPREAD));
const paidWith = (state, move) =>
  following(state, { by: 0, ...move }, { by: 1, type: 'tribute', gifts: { elk: state.hands[1] } });

describe('in a level duel, hard', () => {
  const first = gatheredAlike(setUp(2, { supply: 99 }));
  const repertoires = openings(viewOf(first), BUDGET);
  const boxesUnder = (choose) =>
    range(40).map((seed) => {
      const pay = (state) => paidWith(state, choose(viewOf(state), seeded(seed, state.round)));
      const [boxes] = pay(gatheredAlike(pay(gatheredAlike(pay(first))))).boxes;
      return TRIBES.map((tribe) => total(boxes[tribe]));
    });
  const finalBoxes = boxesUnder((view, random) => payTribute(view, repertoires, BUDGET, random));

  test('fights for different tribes from game to game', () => {
    const poorest = finalBoxes.map((cubes) => cubes.indexOf(Math.min(...cubes)));
    expect(new Set(poorest).size).toBeGreaterThanOrEqual(4);
    expect(new Set(finalBoxes.map(String)).size).toBeGreaterThan(25);
  });

  test('sees its plan through, where a fresh one each round would level its boxes', () => {
    const forgetful = boxesUnder((view, random) => tributeUnder(pick(repertoires[0], random), view));
    const unevenness = (games) => sum(games.map((cubes) => Math.max(...cubes) - Math.min(...cubes)));
    expect(unevenness(finalBoxes)).toBeGreaterThan(1.1 * unevenness(forgetful));
  });

  test('finds the same repertoires in a later round', () => {
    const second = gatheredAlike(paidWith(first, hard(viewOf(first), BUDGET, seeded(1))));
    expect(openings(viewOf(second), BUDGET)).toEqual(repertoires);
  });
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

test('hard expects an opponent who has crowded a rich pile to do so again', () => {
  const doublingAfter = (meeples) => {
    const gathered = following(setUp(), ...supplies(MAT), place(0, SPREAD), place(1, meeples));
    const paid = paidWith(gathered, { type: 'tribute', gifts: { elk: gathered.hands[0] } });
    const view = viewOf(following(paid, ...supplies(MAT)));
    const [wheat] = oddsOf(view, readTable(view, BUDGET)[1]);
    return sum(wheat.slice(2));
  };
  expect(doublingAfter('3 gold, 2 wheat')).toBeGreaterThan(doublingAfter(SPREAD) + 0.05);
});

test('hard prizes a favoured cube more if it is fighting for the tribe', () => {
  const gathered = following(setUp(), ...supplies('8 oil'), place(0, '1 oil'), place(1, ''));
  const [, gold, , cloth, wine] = pricesFor(viewOf(following(gathered, tribute(0, 'wolf: 8 oil')))).own;
  expect([cloth, wine < 1.5, gold > 1.9]).toEqual([1, true, true]);
});
