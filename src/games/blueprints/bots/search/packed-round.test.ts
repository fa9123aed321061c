import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../../base/lists.ts';
import { pick, seeded } from '../../../../base/random.ts';
import { leaders, victoryPoints } from '../../rules/awards.ts';
import { roll } from '../../rules/chance.ts';
import { MATERIALS } from '../../rules/dice.ts';
import { legalMoves } from '../../rules/moves.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { apply, moverOf, start, stepOf } from '../../rules/rules.ts';
import { PRIZES, prizesClaimed, score } from '../../rules/scoring.ts';
import { view } from '../../rules/view.ts';
import { anyLineup } from '../../testing/positions.ts';
import { digit, materialOf, pipsOf } from './bits.ts';
import { placeAmong } from './honours.ts';
import { learntInstinct } from './learnt.ts';
import { PackedRound } from './packed-round.ts';
import { PackedSite } from './packed-site.ts';
import { packRound, unpackMove } from './packing.ts';
import { pointsIn, standingOf } from './standing.ts';

const unordered = (items) => items.map((item) => JSON.stringify(item)).sort();
const poolOf = (round) => range(round.offered).map((slot) => round.die(slot));
const publicPart = (round) => {
  const { sites, pool, dice, won, finishes, winnings, options, ...rest } = round;
  return { ...rest, pool: poolOf(round).sort() };
};

/** Plays a round on the search state, and each of its moves and dice on the rules. Half the moves chase prizes. */
function playInStep(before, random) {
  const { players, options } = before;
  let state = before;
  while (stepOf(state) !== 'build') state = apply(state, roll(state, random));
  const round = packRound(view(state, moverOf(state)));
  round.dice.seed(random);
  for (const seat of range(players)) round.site(seat).copy(PackedSite.dealt(state.round.sites[seat].card));
  const instinct = learntInstinct(players, options);

  while (round.turnsLeft > 0) {
    const { mover } = round;
    const seen = view(state, mover);
    const repacked = packRound(seen);
    expect(publicPart(round)).toEqual(publicPart(repacked));
    expect({ ...round.site(mover), tallest: 0 }).toEqual({ ...repacked.site(mover), tallest: 0 });
    expect(unordered(round.moves().map((move) => unpackMove(round, move)))).toEqual(unordered(legalMoves(seen)));
    const move = random.int(2) ? pick(round.moves(), random) : instinct.choose(round);
    state = apply(state, { by: mover, ...unpackMove(round, move) });
    const kept = round.offered - 1;
    round.play(move);
    for (const die of poolOf(round).slice(kept)) {
      state = apply(state, { by: 'chance', type: 'draw', material: MATERIALS[materialOf(die)], value: pipsOf(die) });
    }
  }

  const reveal = state.reveals.at(-1);
  const won = round.finish(instinct.choose);
  reveal.sites.forEach(({ building, card }, seat) => {
    const site = round.site(seat);
    expect(site.total(options)).toBe(score(building, card, options).total);
    expect(PRIZES.filter((_, prize) => (site.prospects() >> prize) & 1)).toEqual(prizesClaimed(building));
    expect(placeAmong(round.honours(), seat)).toBe(reveal.ranking.indexOf(seat));
    expect(won[seat]).toBe(standingOf([reveal], seat, options));
  });
  return state;
}

test('under any options, the search state has the moves, points, honours and winners of the rules', () => {
  const claimed = new Set();
  let setAside = 0;
  const property = fc.property(anyLineup, ({ players, options, seed }) => {
    const random = seeded(seed);
    let state = start(players, options);
    while (stepOf(state) !== 'over') state = playInStep(state, random);
    const { reveals, round } = state;
    const standings = range(players).map((seat) => standingOf(reveals, seat, options));
    expect(standings.map(pointsIn)).toEqual(range(players).map((seat) => victoryPoints(reveals, seat, options)));
    const best = range(players).filter((seat) => standings[seat] === Math.max(...standings));
    expect(best).toEqual(leaders(reveals, players, options));
    for (const prize of reveals.flatMap(({ prizes }) => Object.keys(prizes))) claimed.add(prize);
    setAside += round.takes.filter(({ use }) => use === 'set-aside').length;
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
  expect(claimed).toEqual(new Set(PRIZES));
  expect(setAside).toBeGreaterThan(0);
});

test('a new round has two materials in demand, and draws every die about equally often', () => {
  const round = new PackedRound(3, USUAL_OPTIONS);
  const counts = new Map();
  for (let count = 0; count < 4000; count++) {
    round.open(0);
    for (const die of poolOf(round)) counts.set(die, (counts.get(die) ?? 0) + 1);
    const dice = range(4).map((material) => digit(round.bag + round.poolMaterials, material));
    expect([dice[round.firstDemand], dice[round.secondDemand], ...dice.sort()]).toEqual([7, 7, 7, 7, 8, 8]);
  }
  expect(counts.size).toBe(24);
  for (const count of counts.values()) expect(Math.abs(count - 1500)).toBeLessThan(150);
});
