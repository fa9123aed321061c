/** One game at a table, with its own seats, record, phase and clock. */

import type { Game, GameEvent, GameRecord, PhaseState, Result, Seat, Sides, Spell } from '#engine';
import type { Player } from './person.ts';

/** Times are milliseconds since 1970. */
export interface Clock {
  /** When the reveal that led to the phase is over. */
  readonly opensAt: number;
  readonly deadline: number | null;
  readonly pausedAt: number | null;
  /** When it was last set. Time lost before then has been allowed for. */
  readonly setAt: number;
}

/** A builder's controls, in a helper's hands. */
export interface Loan {
  readonly from: Seat;
  readonly to: Seat;
}

/** The table's side of one phase. */
export interface Progress extends PhaseState, Clock {
  /** Done watching the reveal or, at a slow table, up to date. */
  readonly seen: readonly Seat[];
  /** By seat: when its bot is to be asked. */
  readonly botsDue: readonly (number | null | undefined)[];
}

export interface PersonalSpell extends Spell {
  readonly person: number;
}

/** Who has worked a seat since the event with this index. Unlike a spell, it tells a person from their bot. */
export interface Seating {
  readonly seat: Seat;
  readonly player: Player;
  readonly fromEvent: number;
}

/** A deadline that a seat missed at a slow table, and what was played for it. */
export interface Lapse {
  /** The phase's key. */
  readonly phase: string;
  readonly seat: Seat;
  readonly played: 'draft' | 'bot';
}

export interface Match {
  /** From 1, over the table's life. */
  readonly number: number;
  readonly game: Game;
  readonly options: unknown;
  /** The id of its pack's pictures. */
  readonly art: string | null;
  readonly state: unknown;
  readonly events: readonly GameEvent[];
  /** By seat: how many of the events are its own. */
  readonly eventsBy: readonly (number | undefined)[];
  readonly seats: readonly Player[];
  /** Of everybody who has had a seat, in order. */
  readonly spells: readonly PersonalSpell[];
  readonly seatings: readonly Seating[];
  readonly loans: readonly Loan[];
  readonly lapses: readonly Lapse[];
  /** By seat: the key of the last phase that it has seen. */
  readonly lastSeen: readonly (string | undefined)[];
  /** `null` outside a phase. */
  readonly progress: Progress | null;
  /** Once there is one, nothing in the match changes. */
  readonly outcome: Outcome | null;
}

/** A finished match, frozen. Results screens, standings and replays read this, and nothing of who is here now. */
export interface Outcome {
  readonly number: number;
  readonly record: GameRecord;
  /** Not `over`, if the host ended the match early. */
  readonly result: Result;
  readonly sides: Sides;
  /** As they were at the end. */
  readonly seats: readonly Player[];
  readonly spells: readonly PersonalSpell[];
  /** By seat: whose its result is. */
  readonly credited: readonly Player[];
}

/** Public, and never used twice at a table. */
export function phaseOf({ number, progress }: Match): string {
  return `${number}:${progress?.phase.key ?? 'over'}`;
}

export function hadPartIn({ spells }: Pick<Match, 'spells'>, id: number): boolean {
  return spells.some(({ person }) => person === id);
}

/** In the phase that the match is in. */
export function lapseOf({ lapses, progress }: Match, seat: Seat): Lapse | undefined {
  return lapses.findLast((lapse) => lapse.seat === seat && lapse.phase === progress?.phase.key);
}
