import type { Budget } from '../../../engine/bot.ts';
import type { Random } from '../../../engine/random.ts';
import type { Move } from '../events.ts';
import { Lookahead } from '../search/lookahead.ts';
import { unpackMove } from '../search/packing.ts';
import { race } from '../search/race.ts';
import type { View } from '../view.ts';

const PLAYOUTS = 6000;
const PLAYOUTS_FOR_A_DISCARD = 2500;
const GUESSES = 60;
/** The instinct's word counts as much as this many playouts. It also keeps play sensible once the game is decided. */
const TRUST = 60;

/** Plays for the win: guesses what is behind the screens, and plays each move out to the end of the round. */
export function hard(view: View, { effort }: Budget, random: Random): Move {
  const lookahead = new Lookahead(view, Math.ceil(GUESSES * Math.sqrt(effort)) || 1, random);
  const { round, instinct } = lookahead;
  const chancePerPoint = 1 / (6 * lookahead.swing);
  const move = race(round.moves(), (round.owesDiscard ? PLAYOUTS_FOR_A_DISCARD : PLAYOUTS) * effort, {
    guess: () => lookahead.guess(),
    play: (candidate) => lookahead.play(candidate),
    headStart: (candidate) => TRUST * chancePerPoint * instinct.worth(round, candidate),
  });
  return unpackMove(round, move);
}
