import type { Text } from '#base';
import type { GameEvent } from './game.ts';

/** One finished game. */
export interface Played<State> {
  readonly events: readonly GameEvent[];
  /** The state before each event, and then the last. */
  readonly states: readonly State[];
  /** The last. */
  readonly state: State;
  /** By seat, from 0 to 1. Sides that share a win split it. */
  readonly wins: readonly number[];
}

/** Takes one observation. A game may give any number of them for a label, or none. */
export type Note = (label: Text, value: number | boolean) => void;

/**
 * A `share` runs from 0 to 1 and is shown as a percentage. So do `wins`, which are drawn beside an equal share. A `lead`
 * is an amount that is drawn beside 0.
 */
export type Unit = 'share' | 'wins' | 'amount' | 'lead';

/** One chart in the lab's report. Each label's figure is the mean of all that was noted for it. */
export interface Measure<State, Given = Played<State>> {
  readonly id: string;
  readonly title: Text;
  readonly description: Text;
  readonly unit: Unit;
  /** Labels that come first, in this order. The rest are sorted. */
  readonly order?: readonly Text[];
  read(played: Given, note: Note): void;
}

/** What a game adds to the lab. The common measures need none of it. */
export interface Measures<State> {
  readonly own?: readonly Measure<State>[];
  /** Each seat's score going into the last round, for comebacks. Without it, the scores after half the events. */
  beforeLastRound?(played: Played<State>): readonly number[];
}
