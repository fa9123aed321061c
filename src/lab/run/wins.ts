import { at } from '../../base/lists.ts';
import { type Game, sidesOf } from '../../engine/game.ts';

/**
 * By seat. First place is split between the sides that share it, and counts in full for each member of a side. So the
 * sides' shares add up to 1 even in a draw, and can be held against an equal share.
 */
export function winsOf(game: Game, state: unknown): number[] {
  const { scores, winners } = game.result(state);
  const sharing = sidesOf(game, state).filter((side) => winners.includes(at(side, 0))).length;
  return scores.map((_, seat) => (winners.includes(seat) ? 1 / sharing : 0));
}
