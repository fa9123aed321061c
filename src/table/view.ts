import type { GameMove, Result, Seat } from '../engine/game.ts';
import type { GameRecord } from '../engine/record.ts';
import { Refusal } from '../engine/refusal.ts';
import { type ChatState, chatState } from './chat.ts';
import {
  type ChatMessage,
  chosenOptions,
  gameNumber,
  isPlaying,
  type Key,
  type Loan,
  type Person,
  phaseOf,
  type Settings,
  type Status,
  seatOf,
  statusOf,
  type TableState,
  waitingFor,
} from './state.ts';

export interface PersonView {
  readonly id: number;
  readonly name: string;
  /** The level of the bot that plays this seat. */
  readonly bot: string | null;
  /** There is a person behind it, even if a bot is standing in. */
  readonly isHuman: boolean;
  readonly isConnected: boolean;
  readonly isHost: boolean;
  /** Games won at this table. */
  readonly wins: number;
  /** For a guest: the id of the person whose seat they say is theirs. */
  readonly claims: number | null;
}

/** A table as one device sees it. It holds no count, time or version that a secret could move. */
export interface TableView {
  readonly id: string;
  /** `null` at a table in the browser, or once the code has expired. */
  readonly code: string | null;
  readonly game: string;
  readonly gameNumber: number;
  readonly status: Status;
  /** As the host chose them for the next game. */
  readonly options: unknown;
  readonly settings: Settings;
  readonly seats: readonly PersonView[];
  readonly guests: readonly PersonView[];
  /** The viewer's own. */
  readonly seat: Seat | null;
  readonly person: number | null;
  readonly isHost: boolean;

  readonly phase: string;
  readonly waitingFor: readonly Seat[];
  /** Locked in, or ready. */
  readonly ready: readonly Seat[];
  /** When the reveal that led to this phase is over, in milliseconds since 1970. `null` if none did. */
  readonly opensAt: number | null;
  readonly hasSeenReveal: boolean;
  /** `null` with no clock, and while paused. */
  readonly deadline: number | null;
  readonly paused: { readonly secondsLeft: number | null } | null;
  readonly draft: GameMove | null;
  /** Controls that the viewer has lent or borrowed. */
  readonly loan: Loan | null;
  /** The game's own view. `null` in the lobby. */
  readonly view: unknown;
  readonly result: Result | null;

  readonly chatState: ChatState;
  readonly chat: readonly ChatMessage[];
}

/** What a view needs that the log does not hold. */
export interface Surroundings {
  readonly id: string;
  readonly code: string | null;
  readonly connected: ReadonlySet<Key>;
}

/** The part of a view that depends on who is looking. */
type OwnView = Pick<TableView, 'seat' | 'person' | 'isHost' | 'hasSeenReveal' | 'draft' | 'loan' | 'view'>;

export function tableView(table: TableState, key: Key | null, surroundings: Surroundings): TableView {
  return { ...commonView(table, surroundings), ...ownView(table, key) };
}

/** The part that is the same for everybody. */
export function commonView(table: TableState, { id, code, connected }: Surroundings): Omit<TableView, keyof OwnView> {
  const { game, play } = table;
  const progress = play?.progress;
  const describe = (person: Person): PersonView => ({
    id: person.id,
    name: person.name,
    bot: person.bot,
    isHuman: person.key !== null,
    isConnected: person.key !== null && connected.has(person.key),
    isHost: person.key === table.host,
    wins: table.past.filter(({ winners }) => winners.includes(person.id)).length,
    claims: person.claims,
  });
  return {
    id,
    code,
    game: game.id,
    gameNumber: gameNumber(table),
    status: statusOf(table),
    options: chosenOptions(table),
    settings: table.settings,
    seats: table.seats.map(describe),
    guests: table.guests.map(describe),
    phase: phaseOf(table),
    waitingFor: progress ? waitingFor(progress) : [],
    ready: progress?.ready ?? [],
    opensAt: progress?.phase.revealSeconds ? progress.opensAt : null,
    deadline: progress?.pausedAt === null ? progress.deadline : null,
    paused: pauseOf(table),
    result: play && !progress ? (table.past.at(-1)?.result ?? null) : null,
    chatState: chatState(table),
    chat: table.chat,
  };
}

export function ownView(table: TableState, key: Key | null): OwnView {
  const { game, play } = table;
  const progress = play?.progress;
  const seat = seatOf(table, key);
  const own = seat === null ? table.guests.find((guest) => guest.key === key) : table.seats[seat];
  return {
    seat,
    person: own?.id ?? null,
    isHost: key === table.host,
    hasSeenReveal: seat !== null && Boolean(progress?.seen.includes(seat)),
    draft: (seat !== null && progress?.drafts[seat]) || null,
    loan: play?.loans.find(({ from, to }) => from === seat || to === seat) ?? null,
    view: play ? game.view(play.state, seat ?? 'audience') : null,
  };
}

function pauseOf({ play }: TableState): TableView['paused'] {
  if (!play?.progress || play.progress.pausedAt === null) return null;
  const { deadline, opensAt, pausedAt } = play.progress;
  return { secondsLeft: deadline === null ? null : Math.ceil((deadline - Math.max(opensAt, pausedAt)) / 1000) };
}

/** The record of the table's `number`th game, from 1, or of its latest. A record tells every secret. */
export function recordOf(table: TableState, number = table.past.length + Number(isPlaying(table))): GameRecord {
  if (isPlaying(table) && number === gameNumber(table)) {
    throw new Refusal('still-playing', "A game's record opens when the game is over.");
  }
  const past = table.past[number - 1];
  if (!past) throw new Refusal('no-such-game', `This table has finished ${table.past.length} games.`);
  return past.record;
}
