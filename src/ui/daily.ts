/** A game's daily challenge: one short game against bots, on a deal that is made from the date. The player has seat 0. */
import type { Text } from '#base';

/** How the game is played on one day of the week. */
export interface Twist {
  /** Two or three words. */
  readonly title: Text;
  /** What is different today, in a sentence. */
  readonly about: Text;
  /** With no clock, since a challenge may be left and taken up again. */
  readonly options: Readonly<Record<string, unknown>>;
  /** A level for each other seat. */
  readonly bots: readonly string[];
}

/** Points by the line of a score that they stand on. They are stored, so a line keeps its name. */
export type Points = Readonly<Record<string, number>>;

export interface Daily<View = unknown> {
  /** How to score, in a sentence or two. */
  readonly goal: Text;
  /** From Monday. To change it is to change the deal of every day, past days too. */
  readonly week: readonly Twist[];
  /** Levels that each play the same deal from the player's seat. The best of their scores is the one to beat. */
  readonly champions: readonly string[];
  /** The lines of a score, in order. */
  readonly lines: Readonly<Record<string, Text>>;
  /** From the player's last view of the game. */
  points(view: View): Points;
  /** What to keep in sight during play, where the game's own screen does not show it. */
  tip?(view: View): Text | null;
}
