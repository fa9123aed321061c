import { pickWeighted, type Random } from '#base';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { Lookahead } from './search/lookahead.ts';
import { unpackMove } from './search/packing.ts';
import { softened } from './search/softmax.ts';

/** Moves within about this many victory points of each other look alike to it. */
const BLUR = 0.15;

/** A regular who plays by feel: knows what prizes are worth chasing, but never calculates or counts the standings. */
export function medium(view: View, random: Random): Move {
  const { round, instinct } = new Lookahead(view, 1, random);
  const moves = round.moves();
  return unpackMove(round, pickWeighted(moves, softened(instinct.worths(round, moves), BLUR), random));
}
