import type { Language } from '#base';
import type { Game, Pack, Seat } from '#engine';
import type { Accounts } from './accounts.ts';
import type { Evening } from './evening.ts';
import { type Match, type Outcome, phaseOf } from './match.ts';
import { type Claim, isPresent, type Key, type Person, type Player, withId } from './person.ts';

export interface Settings {
  readonly hints: boolean;
  /** Closed to all who were not there. */
  readonly locked: boolean;
  readonly chat: boolean;
  /** Off when players take turns at one device. */
  readonly clocks: boolean;
  /** Options that the host has not chosen follow what the game suggests for the number of players. */
  readonly suggests: boolean;
  /** That of whoever opened the table. A game with talk of its own starts in it. */
  readonly language?: Language;
  /** More may sit than the game seats, and they play in several matches at once. */
  readonly split: boolean;
  /** A split heat is grouped by the standings, rather than by who has met least. */
  readonly leadersMeet: boolean;
  /** Screens may show what players at a real table would have to remember. */
  readonly aids: boolean;
  /** An owner with no seat may see every secret, and everybody is told so. */
  readonly readAlong: boolean;
  /** At a slow table, the hours that each move may take. They stand in place of the game's own clock. */
  readonly slowHours: number | null;
}

export interface TablePack {
  readonly game: Game;
  /** No view holds it. */
  readonly content: Pack;
  /** The id of its pictures. */
  readonly art: string | null;
}

export interface Homework {
  /** Milliseconds since 1970. */
  readonly closesAt: number;
  /** Of the bots that pupils play with. */
  readonly level: string;
}

/** A how-to-play that is on show. Times are milliseconds since 1970. */
export interface HowTo {
  readonly from: number;
  /** When the heat starts. */
  readonly until: number;
  /** The ids of those who have finished with it. */
  readonly seen: readonly number[];
}

/** The options for one game. */
export interface Choice {
  readonly options: unknown;
  /** The ids of the players whose seats they speak of. */
  readonly players: readonly number[];
  /** The names of the options that the host has set. */
  readonly chosen: readonly string[];
}

export interface ChatMessage {
  readonly name: string;
  readonly text: string;
  /** Said by the table's owner. No name can give that look. */
  readonly isOwner: boolean;
}

/** Something that has happened to a person or a seat. Screens put it into words. */
export type News =
  | { readonly kind: 'joined' | 'left' | 'removed' | 'returned' | 'moved' | 'dealt-in'; readonly name: string }
  | { readonly kind: 'to-bot' | 'from-bot' | 'bot-failed' | 'stands-in' | 'owns'; readonly name: string }
  | { readonly kind: 'turned-down' | 'lapsed-draft' | 'lapsed-bot'; readonly name: string }
  | { readonly kind: 'renamed' | 'took-over'; readonly name: string; readonly from: string }
  | { readonly kind: 'owner-back' };

/** Numbered from 1, over the table's life. */
export type Numbered<Item> = Item & { readonly number: number };

/** A fold over the table's log. */
export interface TableState {
  /** Of the entries that its log ends with. */
  readonly format: number;
  readonly settings: Settings;

  /** Who opened the table, or was given it. They need no name and no seat. */
  readonly owner: Key;
  /** Who keeps play going while the owner is away. */
  readonly standIn: Key | null;
  /** Everybody who has ever joined. */
  readonly people: readonly Person[];
  readonly claims: readonly Claim[];
  /** Devices that were watching, with no name, when the table was locked. */
  readonly onlookers: readonly Key[];
  /** Devices that have had a live connection. Any other is a script, and is not missed when it has none. */
  readonly live: readonly Key[];
  /** The ids of those who may not chat, or talk in a game. */
  readonly muted: readonly number[];
  /** The names that a class is offered. */
  readonly register: readonly string[];
  readonly homework: Homework | null;
  /** For a person, a bot or a claim. */
  readonly nextId: number;

  /** What is to be played next. */
  readonly game: Game;
  readonly pack: TablePack | null;
  /** By game, so that changing game and back loses nothing. */
  readonly choices: Readonly<Record<string, Choice>>;
  /** The lobby's seats. During a heat, only those that have been handed out for the next. */
  readonly lineUp: readonly Player[];
  /** The lobby's matches, as lists of ids, if the host has set them by hand. */
  readonly grouping: readonly (readonly number[])[] | null;
  readonly howTo: HowTo | null;
  /** The matches that started together, until the lobby opens again. */
  readonly heat: readonly Match[];
  readonly pastHeats: readonly (readonly Match[])[];
  readonly evening: Evening;
  /** Of every finished match, in the order that they ended. */
  readonly outcomes: readonly Outcome[];

  readonly chat: readonly Numbered<ChatMessage>[];
  readonly news: readonly Numbered<News>[];
  readonly accounts: Accounts;
}

export type Status = 'lobby' | 'playing' | 'over';

export function statusOf({ heat }: TableState): Status {
  if (heat.length === 0) return 'lobby';
  return heat.every(({ outcome }) => outcome) ? 'over' : 'playing';
}

export function isPlaying(table: TableState): boolean {
  return statusOf(table) === 'playing';
}

export function matchesInPlay({ heat }: TableState): Match[] {
  return heat.filter(({ outcome }) => !outcome);
}

export function nextMatchNumber(table: TableState): number {
  return table.outcomes.length + matchesInPlay(table).length + 1;
}

/** The phase of a match or, without one, the lobby's. */
export function phaseAt(table: TableState, match: Match | undefined): string {
  return match ? phaseOf(match) : `${nextMatchNumber(table)}:lobby`;
}

/** Whether they are here or not. */
export function personOf({ people }: TableState, key: Key | null): Person | undefined {
  return key === null ? undefined : people.find((person) => person.key === key);
}

/** Whose a seat is, unless it is a bot's own. */
export function personBehind({ people }: TableState, { id, isHuman }: Player): Person | undefined {
  return isHuman ? withId(people, id) : undefined;
}

export function presentPerson(table: TableState, key: Key | null): Person | undefined {
  const person = personOf(table, key);
  return person && isPresent(person) ? person : undefined;
}

export interface HeldSeat {
  /** Without one, the seat is in the lobby. */
  readonly match?: Match;
  readonly seat: Seat;
  readonly player: Player;
}

/** The seat of a person or a bot: in the heat or, when there is none, in the lobby. */
export function heldSeat({ heat, lineUp }: TableState, id: number | undefined): HeldSeat | undefined {
  for (const match of heat.length > 0 ? heat : [undefined]) {
    const seats = match?.seats ?? lineUp;
    const seat = seats.findIndex((player) => player.id === id);
    const player = seats[seat];
    if (player) return { match, seat, player };
  }
  return undefined;
}

export function seatOfDevice(table: TableState, key: Key | null): HeldSeat | undefined {
  return heldSeat(table, presentPerson(table, key)?.id);
}

/** Everybody who has a seat, in the heat or in the lobby. */
export function seated({ heat, lineUp }: TableState): readonly Player[] {
  return heat.length > 0 ? heat.flatMap(({ seats }) => seats) : lineUp;
}

/** People who are here, and have no seat. */
export function guestsOf(table: TableState): Person[] {
  return table.people.filter((person) => isPresent(person) && !heldSeat(table, person.id));
}

/** The next time at which the table has something to do by itself: start a heat, ring a bell, or ask a bot that is not busy. */
export function wakeTime({ heat, howTo }: TableState, isBusy?: (match: number, seat: Seat) => boolean): number | null {
  if (howTo) return howTo.until;
  const times = heat
    .flatMap(({ number, progress }) => {
      if (progress?.pausedAt !== null) return [];
      return [progress.deadline, ...progress.botsDue.filter((_, seat) => !isBusy?.(number, seat))];
    })
    .filter((time) => typeof time === 'number');
  return times.length > 0 ? Math.min(...times) : null;
}

export function packFor({ pack }: TableState, game: Game): TablePack | undefined {
  return pack?.game === game ? pack : undefined;
}

export function isSlow({ settings }: Pick<TableState, 'settings'>): boolean {
  return settings.slowHours !== null;
}

/** At a slow table nobody is expected to be connected, so nobody is away. */
export function isAway(table: TableState, key: Key | null, connected: ReadonlySet<Key>): boolean {
  return key !== null && !connected.has(key) && table.live.includes(key) && !isSlow(table);
}
