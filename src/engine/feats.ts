import type { Text } from '#base';
import type { Seat } from './game.ts';

/** How well some seats did at one thing, in one match. */
export interface Showing {
  readonly seats: readonly Seat[];
  readonly value: number;
}

/** Something to be best at over an evening, such as the tallest tower. */
export interface Feat<State = unknown> {
  readonly id: string;
  /** A superlative: "The tallest tower". */
  readonly title: Text;
  readonly best: 'most' | 'least';
  /** From the last state of a game that was played out. Leave out a showing that is nothing to boast of. */
  read(state: State): readonly Showing[];
  /** A showing's value in a few words: "5 dice high". */
  figure(value: number): Text;
}
