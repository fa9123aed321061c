/** What may be told of a finished match. */

import { Refusal } from '#base';
import type { GameRecord, Result, Seat, Sides, Spell } from '#engine';
import { message } from '../messages/index.ts';
import {
  idsOf,
  type Key,
  nextMatchNumber,
  type Outcome,
  type Player,
  personOf,
  type TableState,
} from '../state/index.ts';

/** Whose a match's result is. */
export interface Credits {
  /** By seat: the id and the name of whoever played most of its rounds. */
  readonly people: readonly number[];
  readonly names: readonly string[];
  readonly sides: Sides;
  /** For each seat that changed hands or joined late: who had it, in order. */
  readonly spells: readonly Spell[];
}

export interface FinishedMatch {
  readonly number: number;
  /** It tells every secret. */
  readonly record: GameRecord;
  readonly result: Result;
  readonly credits: Credits;
  /** As they were at the end. */
  readonly seats: readonly Player[];
  /** The seat whose result is the viewer's. */
  readonly seat: Seat | null;
}

export function creditsOf({ credited, sides, record }: Outcome): Credits {
  return { people: idsOf(credited), names: credited.map(({ name }) => name), sides, spells: record.spells ?? [] };
}

/** The table's `number`th match, from 1, or its latest. */
export function finishedMatch(table: TableState, key: Key | null, number = nextMatchNumber(table) - 1): FinishedMatch {
  const outcome = table.outcomes.find((finished) => finished.number === number);
  if (!outcome) {
    const isInPlay = table.heat.some((match) => match.number === number);
    if (isInPlay) throw new Refusal('still-playing', message('record.stillPlaying'));
    throw new Refusal('no-such-game', message('record.noSuchGame', { count: table.outcomes.length }));
  }
  const { record, result, seats, credited } = outcome;
  const own = personOf(table, key)?.id;
  const seat = credited.findIndex(({ id }) => id === own);
  return { number, record, result, credits: creditsOf(outcome), seats, seat: seat < 0 ? null : seat };
}
