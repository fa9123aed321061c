import { at, type Random, sum } from '#base';
import type { Budget } from '#engine';
import type { Move } from '../rules/events.ts';
import { PRIZES, prizeValueOf } from '../rules/scoring.ts';
import type { View } from '../rules/view.ts';
import { type Imagination, Lookahead } from './search/lookahead.ts';
import { unpackMove } from './search/packing.ts';
import { sift } from './search/sift.ts';

/** How hard a bot thinks. */
export interface Sight extends Imagination {
  /** The most turns that it plays out in all, for one move. */
  readonly turns: number;
  /** How many moves it tries, of those that look best at a glance. */
  readonly moves: number;
}

export const FULL_SIGHT: Sight = { turns: 56_000, guesses: 80, futures: 2048, moves: Number.POSITIVE_INFINITY };

/** Solving the end of a round takes about as long as playing this many more turns. */
const SOLVING = 1;
/** Several discards are often nearly as good as each other, and parting them gains little. */
const SHARE_FOR_A_DISCARD = 0.6;

/** Plays for the win: guesses what is behind the screens, and plays each move out to the end of the round. */
export function calculate(view: View, sight: Sight, budget: Budget, random: Random): Move {
  const lookahead = new Lookahead(view, sight, budget, random);
  const { round, instinct } = lookahead;
  const moves = round.moves();
  const likely = instinct
    .worths(round, moves)
    .map((worth, index) => ({ candidate: at(moves, index), worth }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, sight.moves);
  const turns = sight.turns * budget.effort * (round.owesDiscard ? SHARE_FOR_A_DISCARD : 1);
  const playouts = turns / (round.turnsLeft + SOLVING);
  return unpackMove(round, sift(likely, playouts, lookahead, swingOf(view)));
}

/** The lead, in victory points, that is worth odds of e to 1 over the rounds that are left. */
function swingOf({ options, reveals }: View): number {
  const prizeValue = sum(PRIZES.map((prize) => prizeValueOf(prize, options))) / PRIZES.length;
  return Math.hypot(1.2, 0.65 * prizeValue) * Math.sqrt(options.rounds - reveals.length);
}
