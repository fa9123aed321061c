/** Puzzles whose answers are proved by exhaustive search. They are plain data, so a worker or the command line can make them. */
import type { Random } from '#base';

export type Grade = 'easy' | 'medium' | 'hard';

/** One puzzle, with its answer. Each kind adds fields of its own, and the `puzzles` command prints them as they are. */
export interface Puzzle {
  readonly kind: string;
  readonly grade: Grade;
}

/** An answer beside the best one, in the kind's own unit: points, tribes or words. */
export interface Marking {
  /** No answer beats it. Several may be as good. */
  readonly isSolved: boolean;
  readonly score: number;
  readonly best: number;
}

export interface PuzzleKind<Posed extends Puzzle = Puzzle, Answer = unknown> {
  readonly kind: Posed['kind'];
  /** One try at a puzzle: `null` if this deal is dull, as when the obvious move is right. */
  draw(random: Random): Posed | null;
  /** Throws a `Refusal` for an answer that the rules forbid. */
  mark(puzzle: Posed, answer: Answer): Marking;
  /** The puzzle and its answer in a few lines of English, for a terminal. */
  format(puzzle: Posed): string;
}
