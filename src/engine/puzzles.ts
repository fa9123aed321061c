/** Puzzles whose answers are proved by exhaustive search. They are plain data, so a worker or the command line can make them. */
import { findNamed, quote, type Random, Refusal, type Seed, seeded, series } from '#base';
import { message } from './messages/index.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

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
  /**
   * One try at a puzzle: `null` if this deal is dull, as when the obvious move is right. Any grade but `wanted` will be
   * thrown away, so a kind may aim for it, or give up early.
   */
  draw(random: Random, wanted?: Grade): Posed | null;
  /** Throws a `Refusal` for an answer that the rules forbid. */
  mark(puzzle: Posed, answer: Answer): Marking;
  /** The puzzle and its answer in a few lines of English, for a terminal. */
  format(puzzle: Posed): string;
}

interface Puzzling {
  readonly title: string;
  readonly puzzles?: readonly PuzzleKind[];
}

/** Names one puzzle. The same request gives the same puzzle on any device. */
export interface PuzzleRequest {
  readonly kind: string;
  /** Without one, any. */
  readonly grade?: Grade;
  /** Counted from 1. */
  readonly number: number;
  /** Another gives another series. */
  readonly seed?: Seed;
}

/** Ample for a kind that gives each grade once in a few hundred tries. */
const MOST_TRIES = 5000;

export function puzzleKinds({ title, puzzles }: Puzzling): readonly PuzzleKind[] {
  if (!puzzles?.length) throw new Refusal('no-puzzles', message('puzzle.none', { title }));
  return puzzles;
}

export function findPuzzleKind(game: Puzzling, typed: string): PuzzleKind {
  const kinds = puzzleKinds(game);
  const found = findNamed(kinds, typed, ({ kind }) => [kind]);
  if (found) return found;
  const known = series(kinds.map(({ kind }) => kind));
  throw new Refusal('unknown-kind', message('puzzle.unknown', { title: game.title, kind: quote(typed), known }));
}

export function drawPuzzle(game: Puzzling, { kind: typed, grade, number, seed = 0 }: PuzzleRequest): Puzzle {
  const kind = findPuzzleKind(game, typed);
  const random = seeded(seed, 'puzzle', kind.kind, number);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const puzzle = kind.draw(random, grade);
    if (puzzle && puzzle.grade === (grade ?? puzzle.grade)) return puzzle;
  }
  throw new Refusal('no-puzzle', message('puzzle.notFound', { tries: MOST_TRIES }));
}
