/** What a game gives a teacher's report. The app knows who the pupils are, and the game what their rounds show. */

import type { ReactNode } from 'react';
import type { Text } from '#base';
import type { GameRecord, Seat } from '#engine';

/** Whoever works a seat. */
export interface Holder {
  readonly name: string;
  /** `null` for a bot, even one that stands in for a pupil. */
  readonly pupil: number | null;
}

/** A match so far. */
export interface PlayedMatch {
  /** Which of the class's games it was, from 1. */
  readonly game: number;
  readonly record: GameRecord;
  /** As the record's event with this index happened. */
  holderOf(seat: Seat, event: number): Holder;
}

export interface OutOf {
  readonly got: number;
  readonly of: number;
}

/** `null` where the records show nothing, which is not the same as 0. */
export type Figure = Text | number | OutOf | null;

/** Rows about pupils. The app puts each one's name before their figures. */
export interface Figures {
  /** It also names a spreadsheet's sheet, so it has at most 31 characters. */
  readonly title: Text;
  /** What the figures count. */
  readonly note?: Text;
  readonly columns: readonly { readonly heading: Text; readonly kind: 'text' | 'count' | 'out-of' }[];
  readonly rows: readonly { readonly pupil: number; readonly figures: readonly Figure[] }[];
}

/** Something that some pupils need help with. */
export interface Need {
  readonly topic: Text;
  /** What was seen of them all. */
  readonly sign: Text;
  readonly pupils: readonly { readonly pupil: number; readonly evidence: Text }[];
}

export interface Findings {
  /** The most widespread first. */
  readonly needs: readonly Need[];
  /** Sentences about the whole class, and about what the records can't show. */
  readonly remarks: readonly Text[];
  /** With a row for each pupil at most. The app adds to the first all who have no row there. */
  readonly summaries: readonly Figures[];
  /** For the spreadsheet: what `Rounds` draws. */
  details(): readonly Figures[];
  Rounds(props: { readonly pupil: number }): ReactNode;
}

export interface Reporter<Part = unknown> {
  /** Reads a match a little at a time, so that the page can draw in between. */
  read(match: PlayedMatch): Iterable<Part>;
  sumUp(parts: readonly Part[]): Findings;
}
