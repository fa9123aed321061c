import type { Random } from '#base';
import type { Budget } from '#engine';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { Lookahead } from './search/lookahead.ts';
import { unpackMove } from './search/packing.ts';
import { race } from './search/race.ts';

const PLAYOUTS = 3000;
const PLAYOUTS_FOR_A_DISCARD = 1200;
const GUESSES = 48;
/** The instinct's word counts as much as this many playouts. It also keeps play sensible once the game is decided. */
const TRUST = 100;

/** Plays for the win: guesses what is behind the screens, and plays each move out to the end of the round. */
export function hard(view: View, { effort }: Budget, random: Random): Move {
  const lookahead = new Lookahead(view, Math.ceil(GUESSES * Math.sqrt(effort)) || 1, random);
  const { round, instinct } = lookahead;
  const chancePerPoint = 1 / (6 * lookahead.swing);
  const moves = round.moves();
  const headStarts = instinct.worths(round, moves).map((worth) => TRUST * chancePerPoint * worth);
  const playouts = (round.owesDiscard ? PLAYOUTS_FOR_A_DISCARD : PLAYOUTS) * effort;
  return unpackMove(round, race(moves, playouts, lookahead, headStarts));
}
