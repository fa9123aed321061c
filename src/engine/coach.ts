import { type Random, range, sum, type Text } from '#base';
import type { Budget } from './bot.ts';

/** A move beside the best one that the coach finds. Chances are of winning the game, from 0 to 1. */
export interface Appraisal<Move> {
  readonly chance: number;
  /** The move itself, if nothing beats it. */
  readonly best: Move;
  readonly bestChance: number;
  /** Half the width of the 95% interval around `bestChance - chance`. */
  readonly noise: number;
}

/** A kind of mistake, in a player's words. */
export interface Lapse<View, Move> {
  /** It is stored, so it never changes. */
  readonly id: string;
  /** "Letting a prize slip". */
  readonly title: Text;
  /** What to do about it, in a sentence. */
  readonly advice: Text;
  fits(view: View, move: Move, best: Move): boolean;
}

/** Teaches a game. Like a bot it has only a view, so it judges a move on what the player knew. */
export interface Coach<View, Move> {
  /** The move in plain words: "Put the glass 5 on the top left space." */
  describe(view: View, move: Move): Text;
  /** Why the move is a good one, in plain words. */
  explain(view: View, move: Move): Text;
  appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move>;
  /** A mistake is of the first kind that it fits. */
  readonly lapses?: readonly Lapse<View, Move>[];
}

/** Each batch guesses afresh at what is hidden, so the spread between batches holds that doubt too. */
export const BATCHES = 10;
/** Student's t at 95% for that many batches. */
const STUDENT_T = 2.262;

/** Weighs a move against a rival. `compare` gives one batch's chance after the move, and the rival's lead over it. */
export function appraisalOf<Move>(
  move: Move,
  rival: Move,
  compare: (batch: number) => { chance: number; gap: number },
): Appraisal<Move> {
  const batches = range(BATCHES).map(compare);
  const chance = sum(batches.map((batch) => batch.chance)) / BATCHES;
  const gap = sum(batches.map((batch) => batch.gap)) / BATCHES;
  if (gap <= 0) return { chance, best: move, bestChance: chance, noise: 0 };
  const variance = sum(batches.map((batch) => (batch.gap - gap) ** 2)) / (BATCHES - 1);
  const noise = STUDENT_T * Math.sqrt(variance / BATCHES);
  return { chance, best: rival, bestChance: Math.min(chance + gap, 1), noise };
}
