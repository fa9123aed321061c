import type { Budget } from './bot.ts';
import type { Random } from './random.ts';

/** A move beside the best one that the coach finds. Chances are of winning the game, from 0 to 1. */
export interface Appraisal<Move> {
  readonly chance: number;
  /** The move itself, if nothing beats it. */
  readonly best: Move;
  readonly bestChance: number;
  /** Half the width of the 95% interval around `bestChance - chance`. */
  readonly noise: number;
}

/** Teaches a game. Like a bot it has only a view, so it judges a move on what the player knew. */
export interface Coach<View, Move> {
  /** The move in plain words: "Put the glass 5 on the top left space." */
  describe(view: View, move: Move): string;
  /** Why the move is a good one, in plain words. */
  explain(view: View, move: Move): string;
  appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move>;
}
