import { at, highest, pick, type Random, sum } from '#base';
import { type Site, withDie } from '../rules/building.ts';
import { heightOn, type Space, spaceAt } from '../rules/card.ts';
import type { Die } from '../rules/dice.ts';
import type { Move } from '../rules/events.ts';
import { legalMoves } from '../rules/moves.ts';
import type { Options } from '../rules/options.ts';
import { prizesClaimed, prizeValueOf, score } from '../rules/scoring.ts';
import type { View } from '../rules/view.ts';

/** How far out, in building points, its sums can be. */
const MISCOUNT = 3;
/** What it makes of a victory point, in building points. */
const VICTORY_POINT = 3;

/** A newcomer: follows the card, likes points now, sees a prize only when one die wins it, and watches nobody else. */
export function easy(view: View, random: Random): Move {
  const { mine, options } = view;
  const appeal = (move: Move) =>
    move.type === 'build' && move.space && mine ? appealOf(mine, move, spaceAt(move.space), options) : -move.value;
  return pick(
    highest(legalMoves(view), (move) => appeal(move) + MISCOUNT * random.fraction()),
    random,
  );
}

function appealOf({ card, building }: Site, die: Die, space: Space, options: Options): number {
  const built = withDie(building, space, die);
  const stillToGoOnTop = heightOn(card, space) - at(built, space).length;
  // It has learnt that a high die at the foot of a tall stack is trouble.
  const following = stillToGoOnTop < 0 ? 0 : options.bonus - (stillToGoOnTop * die.value) / 4;
  const prizes = sum(prizesClaimed(built).map((prize) => prizeValueOf(prize, options)));
  return score(built, null, options).total + following + prizes * VICTORY_POINT;
}
