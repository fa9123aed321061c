import type { Drafts, Game, GameEvent, GameMove, Phase, Result, Seat } from '../engine/game.ts';
import type { GameRecord } from '../engine/record.ts';

/** Stands for a device. On a server it is the hash of a token, so the log holds nothing that opens a seat. */
export type Key = string;

export interface Person {
  /** Kept when they change seat, name or device. */
  readonly id: number;
  readonly name: string;
  /** `null` for a bot that stands in for nobody. */
  readonly key: Key | null;
  /** The level of the bot that plays this seat. */
  readonly bot: string | null;
  /** The id of the person whose seat this guest says is theirs. */
  readonly claims: number | null;
}

export interface Settings {
  readonly hints: boolean;
  /** Nobody new may join. */
  readonly locked: boolean;
  readonly chat: boolean;
  /** Off when players take turns at one device. */
  readonly clocks: boolean;
}

/** Times are milliseconds since 1970. */
export interface Clock {
  /** When the reveal that led to the phase is over. */
  readonly opensAt: number;
  readonly deadline: number | null;
  readonly pausedAt: number | null;
}

/** A builder's controls, in a helper's hands. */
export interface Loan {
  readonly from: Seat;
  readonly to: Seat;
}

/** The table's side of one phase. */
export interface Progress extends Clock {
  readonly phase: Phase;
  readonly drafts: Drafts<GameMove>;
  /** Locked in, or ready. */
  readonly ready: readonly Seat[];
  /** Done watching the reveal. */
  readonly seen: readonly Seat[];
  /** By seat: when its bot is to be asked. */
  readonly botsDue: readonly (number | null | undefined)[];
}

/** The game on the table. */
export interface Play {
  readonly options: unknown;
  readonly state: unknown;
  readonly events: readonly GameEvent[];
  readonly loans: readonly Loan[];
  /** `null` once the game is over. */
  readonly progress: Progress | null;
}

export interface PastGame {
  readonly record: GameRecord;
  /** Not `over`, if the host ended the game early. */
  readonly result: Result;
  /** The ids of the people who won. */
  readonly winners: readonly number[];
}

export interface ChatMessage {
  readonly number: number;
  readonly name: string;
  readonly text: string;
}

/** Proof that a request was carried out, so that sending it again is safe. */
export interface Receipt {
  /** A person's id, or the key of a host who has no name. */
  readonly from: number | Key;
  readonly id: string;
  readonly digest: number;
}

/** The latest receipts. They are lines of text, which take a fraction of the memory of objects and search faster. */
export interface Receipts {
  readonly count: number;
  /** Oldest first. */
  readonly pages: readonly string[];
}

/** A fold over the table's log. */
export interface TableState {
  readonly game: Game;
  /** What the host chose for each game, by its id, so that changing game and back loses nothing. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly settings: Settings;
  readonly host: Key;
  /** A host who has never had a live connection is a script, and is not missed when it has none. */
  readonly hostWasLive: boolean;
  /** Whom the host is standing in for. */
  readonly awayHost: Key | null;
  readonly seats: readonly Person[];
  /** People without a seat: they watch, and sit when there is room. */
  readonly guests: readonly Person[];
  readonly nextPersonId: number;
  /** `null` in the lobby. */
  readonly play: Play | null;
  readonly past: readonly PastGame[];
  readonly chat: readonly ChatMessage[];
  readonly receipts: Receipts;
}

export type Status = 'lobby' | 'playing' | 'over';

export function statusOf({ play }: TableState): Status {
  if (!play) return 'lobby';
  return play.progress ? 'playing' : 'over';
}

export function isPlaying(table: TableState): boolean {
  return statusOf(table) === 'playing';
}

/** From 1: the game being set up, played or just finished. */
export function gameNumber(table: TableState): number {
  return table.past.length + (statusOf(table) === 'over' ? 0 : 1);
}

/** Public, and never used twice at a table. */
export function phaseOf(table: TableState): string {
  return `${gameNumber(table)}:${table.play?.progress?.phase.key ?? statusOf(table)}`;
}

export function seatOf({ seats }: TableState, key: Key | null): Seat | null {
  const seat = key === null ? -1 : seats.findIndex((person) => person.key === key);
  return seat < 0 ? null : seat;
}

export function everyone({ seats, guests }: TableState): Person[] {
  return [...seats, ...guests];
}

export function personOf(table: TableState, key: Key): Person | undefined {
  return everyone(table).find((person) => person.key === key);
}

export function chosenOptions({ game, options }: TableState): unknown {
  return options[game.id];
}

export function waitingFor({ phase, ready }: Progress): Seat[] {
  return phase.awaits.filter((seat) => !ready.includes(seat));
}

/** The next time at which the table has something to do by itself: a bell to ring, or a bot to ask. */
export function wakeTime({ play }: TableState): number | null {
  if (!play?.progress || play.progress.pausedAt !== null) return null;
  const times = [play.progress.deadline, ...play.progress.botsDue].filter((time) => typeof time === 'number');
  return times.length > 0 ? Math.min(...times) : null;
}
