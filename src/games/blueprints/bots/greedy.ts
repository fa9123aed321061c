import { at, highest, pick, type Random } from '#base';
import { withDie } from '../rules/building.ts';
import { heightOn, spaceAt } from '../rules/card.ts';
import type { Move } from '../rules/events.ts';
import { legalMoves } from '../rules/moves.ts';
import { score } from '../rules/scoring.ts';
import type { View } from '../rules/view.ts';

/** Keeps to its card while any move does, adds most building points now, then takes the lowest die. Discards at random. */
export function greedy(view: View, random: Random): Move {
  const moves = legalMoves(view);
  const builds = moves.flatMap((move) =>
    move.type === 'build' && move.space ? [{ move, space: spaceAt(move.space) }] : [],
  );
  if (builds.length === 0 || !view.mine) return pick(moves, random);

  const { card, building } = view.mine;
  const keeping = highest(builds, ({ space }) => Number(at(building, space).length < heightOn(card, space)));
  const best = highest(keeping, ({ move, space }) => score(withDie(building, space, move), card, view.options).total);
  return pick(
    highest(best, ({ move }) => -move.value),
    random,
  ).move;
}
