/** What may be told of a finished match. */

import { Refusal } from '#base';
import type { GameRecord, Result, Seat, Sides, Spell } from '#engine';
import { message } from '../messages/index.ts';
import {
  hadPartIn,
  heatsOf,
  idsOf,
  type Key,
  type Outcome,
  type Player,
  personOf,
  type TableState,
} from '../state/index.ts';
import { knownTo } from './privacy.ts';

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

/** Of the latest heat: the person's own match, or else the first. */
function latestMatch(table: TableState, person?: number): number | undefined {
  const heat = heatsOf(table).at(-1) ?? [];
  return (heat.find((match) => person !== undefined && hadPartIn(match, person)) ?? heat[0])?.number;
}

/** The table's `asked`th match, from 1, or the viewer's latest. */
export function finishedMatch(whole: TableState, key: Key | null, asked?: number): FinishedMatch {
  const table = knownTo(whole, key);
  const own = personOf(table, key)?.id;
  const number = asked ?? latestMatch(table, own);
  const outcome = table.outcomes.find((finished) => finished.number === number);
  if (!outcome) {
    const isInPlay = table.heat.some((match) => match.number === number);
    if (isInPlay) throw new Refusal('still-playing', message('record.stillPlaying'));
    throw noSuchMatch(table);
  }
  const { record, result, seats, credited } = outcome;
  const seat = credited.findIndex(({ id }) => id === own);
  return { number: outcome.number, record, result, credits: creditsOf(outcome), seats, seat: seat < 0 ? null : seat };
}

export function noSuchMatch({ outcomes }: TableState): Refusal {
  return new Refusal('no-such-game', message('record.noSuchGame', { count: outcomes.length }));
}

/** A finished match, in a list of them. */
export interface ResultLine extends Omit<Result, 'detail'>, Pick<Credits, 'people' | 'names' | 'sides'> {
  readonly number: number;
  /** From 1, over the table's life. */
  readonly heat: number;
  readonly game: string;
  /** The seats that a bot was playing at the end. */
  readonly bots: readonly Seat[];
}

/** Of every match that has finished here, by number. */
export function resultLines(table: TableState, key: Key | null): ResultLine[] {
  return heatsOf(knownTo(table, key)).flatMap((heat, index) =>
    heat.flatMap(({ number, game, outcome }) => {
      if (!outcome) return [];
      const { over, scores, winners } = outcome.result;
      const { people, names, sides } = creditsOf(outcome);
      const bots = outcome.seats.flatMap(({ bot }, seat) => (bot === null ? [] : seat));
      return { number, heat: index + 1, game: game.id, people, names, sides, bots, over, scores, winners };
    }),
  );
}
