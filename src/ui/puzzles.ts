import type { ReactNode } from 'react';
import type { Text } from '#base';
import type { Marking, Puzzle } from '#engine';

export interface PuzzleProps<Posed, Answer> {
  readonly puzzle: Posed;
  /** What the player has so far. It is plain data, and survives a reload. */
  readonly draft: Answer | null;
  onDraft(draft: Answer | null): void;
}

export interface SolutionProps<Posed, Answer> {
  readonly puzzle: Posed;
  /** `null` if the player gave up. */
  readonly answer: Answer | null;
}

/** The screens of one kind of puzzle. The app gives them a title, the buttons that check and go on, and the verdict. */
export interface PuzzleScreens<Posed extends Puzzle = Puzzle, Answer = unknown> {
  readonly kind: Posed['kind'];
  /** Two or three words. */
  readonly title: Text;
  /** What to do, in a sentence or two. */
  task(puzzle: Posed): Text;
  /** Where an answer is made. As `Play` does, it fills a size container, and needs no scrolling on a phone. */
  Board(props: PuzzleProps<Posed, Answer>): ReactNode;
  /** The draft is whole, and can be checked. */
  isWhole(puzzle: Posed, draft: Answer): boolean;
  /** "24 points. The best building scores 27." */
  verdict(marking: Marking): Text;
  /** The best answer on the board, and why it is best. It has the same container, which scrolls. */
  Solution(props: SolutionProps<Posed, Answer>): ReactNode;
}
