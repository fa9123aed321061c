/** What the rounds still to come may bring each player. */
import { at, d6, type Random, range, sum } from '#base';
import { share } from '../../rules/gathering.ts';
import type { View } from '../../rules/view.ts';
import { add, cubeValues, indexOfMost, noPiles, type Piles, pilesOf } from './piles.ts';
import { leadOn } from './placements.ts';

const MEAN_FACE = 3.5;

/** The cubes that anybody can expect, on average rolls. */
export function forecast(view: View): Piles {
  const hauls = playOn(view, () => Math.round(MEAN_FACE * view.options.supplyDice), 0);
  return noPiles().map((_, resource) => Math.round(sum(hauls.map((haul) => at(haul, resource))) / view.players));
}

/** One way that it could go: the cubes that each seat gathers. */
export function imagineHauls(view: View, random: Random): Piles[] {
  return playOn(view, () => sum(range(view.options.supplyDice).map(() => d6(random))), random.int(view.players));
}

function playOn(view: View, roll: () => number, firstSeat: number): Piles[] {
  const { players, options, gatherings } = view;
  const mat = pilesOf(view.mat);
  const supply = pilesOf(view.supply);
  const hauls = range(players).map(noPiles);
  for (let round = gatherings.length; round < options.rounds; round++) {
    // The viewer's own round has had its supply.
    if (round > view.round) deliver(supply, mat, roll);
    const { placements, crowd } = placeInTurn(view, mat);
    const shares = mat.map((cubes, resource) => share(cubes, at(crowd, resource)));
    placements.forEach((placement, turn) => {
      const haul = at(hauls, (firstSeat + round + turn) % players);
      shares.forEach((each, resource) => {
        add(haul, resource, each * at(placement, resource));
        add(mat, resource, -each * at(placement, resource));
      });
    });
    if (!options.leftoversStay) clear(mat, supply);
  }
  return hauls;
}

function clear(mat: number[], supply: number[]): void {
  for (const [resource, cubes] of mat.entries()) add(supply, resource, cubes);
  mat.fill(0);
}

function deliver(supply: number[], mat: number[], roll: () => number): void {
  supply.forEach((left, resource) => {
    const cubes = Math.min(roll(), left);
    add(supply, resource, -cubes);
    add(mat, resource, cubes);
  });
}

/** A quick stand-in for good placing: in turn, everyone adds the meeple that most improves their lead. */
function placeInTurn(view: View, mat: Piles) {
  const { players, options } = view;
  const values = cubeValues(view);
  const placements = range(players).map(noPiles);
  const crowd = noPiles();
  const gains = noPiles();
  for (let turn = 0; turn < players * options.meeples; turn++) {
    const placement = at(placements, turn % players);
    for (let resource = 0; resource < mat.length; resource++) {
      const cubes = mat[resource] as number;
      const own = placement[resource] as number;
      const others = (crowd[resource] as number) - own;
      const gain = leadOn(cubes, own + 1, others, players - 1) - leadOn(cubes, own, others, players - 1);
      gains[resource] = gain * (values[resource] as number);
    }
    const best = indexOfMost(gains);
    add(placement, best, 1);
    add(crowd, best, 1);
  }
  return { placements, crowd };
}
