import { expect, test } from 'vitest';
import { firstHighest, range, sum } from '../../../../base/lists.ts';
import { blueprints } from '../../game.ts';
import { MATERIALS } from '../../rules/dice.ts';
import { legalMoves } from '../../rules/moves.ts';
import { optionsSchema } from '../../rules/options.ts';
import { apply, moverOf, stepOf } from '../../rules/rules.ts';
import { view } from '../../rules/view.ts';
import { statesOf } from '../../testing/positions.ts';
import { byFeel } from '../feel.ts';
import { Ending } from './ending.ts';
import { packState } from './packing.ts';
import { Stakes } from './stakes.ts';

const REGULAR = { leanings: {}, isWatchful: true };

/** By seat, from the rules alone: every move and every draw to the end of the game. Equal chances go by victory points. */
function bruteForce(state) {
  const { players, round } = state;
  const step = stepOf(state);
  if (step === 'over') {
    const { winners, scores } = blueprints.result(state);
    return scores.map((own, seat) => {
      const chance = winners.includes(seat) / winners.length;
      return { chance, desire: chance + 1e-4 * (own - (sum(scores) - own) / (players - 1)) };
    });
  }
  if (step === 'draw') {
    const dice = MATERIALS.flatMap((material) => Array(round.bag[material]).fill(material));
    const endings = range(6).map((face) =>
      bruteForce(apply(state, { by: 'chance', type: 'draw', material: dice[0], value: face + 1 })),
    );
    const mean = (seat, key) => sum(endings.map((ending) => ending[seat][key])) / 6;
    return range(players).map((seat) => ({ chance: mean(seat, 'chance'), desire: mean(seat, 'desire') }));
  }
  const mover = moverOf(state);
  const endings = legalMoves(view(state, mover)).map((move) => bruteForce(apply(state, { by: mover, ...move })));
  return firstHighest(endings, (ending) => ending[mover].desire);
}

// Each bag is empty by the last turn, so the materials of the last draws are known.
test.each([
  ['a duel with two draws to come', 2, 3, { poolSize: 3, bag: [7, 7, 7, 6] }],
  ['a duel with one draw to come', 2, 6, { poolSize: 4, bag: [7, 7, 7, 6] }],
  ['a duel of large buildings', 2, 8, { poolSize: 5, bag: [9, 9, 9, 8], buildingSize: 8, skyscraperValue: 5 }],
  ['three players', 3, 6, { poolSize: 4, bag: [6, 6, 6, 5] }],
  ['four players', 4, 3, {}],
])('in %s, solving the last two turns agrees with trying everything', (_, players, games, chosen) => {
  const options = optionsSchema.parse({ ...chosen, rounds: 1 });
  const chances = range(games).flatMap((seed) => {
    const states = statesOf({ players, options, seed }, (seen, random) => byFeel(seen, REGULAR, random));
    const isLate = ({ round }) => round.turn >= players * options.buildingSize - 2;
    return states
      .filter((state) => isLate(state) && ['build', 'discard'].includes(stepOf(state)))
      .map((state) => {
        const mover = moverOf(state);
        const solved = new Ending(new Stakes(view(state, mover), 1), players, mover).solve(packState(state));
        expect(solved).toBeCloseTo(bruteForce(state)[mover].chance, 9);
        return solved;
      });
  });
  expect(new Set(chances).size).toBeGreaterThan(1);
});
