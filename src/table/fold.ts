import { findGame, type Game } from '../engine/game.ts';
import { appended, at, replaced } from '../engine/lists.ts';
import { parse } from '../engine/parse.ts';
import { RECORD_FORMAT } from '../engine/record.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Entry, LOG_FORMAT, type PlayEntry, type ProgressEntry } from './entries.ts';
import { inCommon } from './in-common.ts';
import { NO_RECEIPTS, withReceipt } from './receipts.ts';
import { everyone, type PastGame, type Person, type Play, type Progress, personOf, type TableState } from './state.ts';

const CHAT_KEPT = 50;

/** The table after one more entry. `table` is `null` before the first. */
export function fold(table: TableState | null, entry: Entry, games: readonly Game[]): TableState {
  if (entry.type === 'opened') return open(entry, games);
  if (!table) throw new Error(`A table's log can't begin with "${entry.type}".`);
  switch (entry.type) {
    case 'game': {
      const game = findGame(games, entry.game);
      return { ...table, game, options: { ...table.options, [game.id]: readOptions(game, entry.options) } };
    }
    case 'settings':
      return { ...table, settings: { ...table.settings, ...entry.change } };
    case 'host':
      return { ...table, host: entry.key, hostWasLive: entry.wasLive, awayHost: entry.standsInFor ?? null };
    case 'person':
      return withPerson(table, entry.person);
    case 'left': {
      const stays = ({ id }: Person) => id !== entry.id;
      const awayHost = isAwayHost(table, entry.id) ? null : table.awayHost;
      return { ...table, awayHost, seats: table.seats.filter(stays), guests: table.guests.filter(stays) };
    }
    case 'seating': {
      const people = everyone(table);
      const seats = entry.ids.flatMap((id) => people.filter((person) => person.id === id));
      return { ...table, seats, guests: people.filter((person) => !seats.includes(person)) };
    }
    case 'chat': {
      const message = { number: (table.chat.at(-1)?.number ?? 0) + 1, name: entry.name, text: entry.text };
      // Dropping old messages in batches keeps most patches to one new line.
      const kept = table.chat.length < 2 * CHAT_KEPT ? table.chat : table.chat.slice(-CHAT_KEPT);
      return { ...table, chat: [...kept, message] };
    }
    case 'receipt':
      return { ...table, receipts: withReceipt(table.receipts, entry) };
    case 'started': {
      const options = readOptions(table.game, entry.options);
      const state = table.game.start(table.seats.length, options);
      return { ...table, play: { options, state, events: [], loans: [], progress: null } };
    }
    case 'finished':
      return { ...table, play: { ...playOn(table), progress: null }, past: [...table.past, pastGame(table)] };
    case 'reopened':
      return { ...table, play: null };
    default:
      return { ...table, play: foldPlay(table.game, playOn(table), entry) };
  }
}

/** The table after some entries. There must be one, if `table` is `null`. */
export function foldAll(table: TableState | null, entries: readonly Entry[], games: readonly Game[]): TableState {
  return entries.slice(1).reduce((before, entry) => fold(before, entry, games), fold(table, at(entries, 0), games));
}

function open({ format, game, host }: Extract<Entry, { type: 'opened' }>, games: readonly Game[]): TableState {
  if (format > LOG_FORMAT) {
    throw new Refusal(
      'newer-format',
      `This table was saved by a newer Paravent, in format ${format}. Upgrade to open it.`,
    );
  }
  return {
    game: findGame(games, game),
    options: {},
    settings: { hints: false, locked: false, chat: true, clocks: true },
    host,
    hostWasLive: false,
    awayHost: null,
    seats: [],
    guests: [],
    nextPersonId: 1,
    play: null,
    past: [],
    chat: [],
    receipts: NO_RECEIPTS,
  };
}

/** An option that is newer than the log gets its default. */
function readOptions(game: Game, stored: unknown): unknown {
  return inCommon(parse(game.schemas.options, stored));
}

function withPerson(table: TableState, person: Person): TableState {
  if (person.id >= table.nextPersonId)
    return { ...table, guests: [...table.guests, person], nextPersonId: person.id + 1 };
  const updated = (people: readonly Person[]) => people.map((other) => (other.id === person.id ? person : other));
  const awayHost = isAwayHost(table, person.id) ? person.key : table.awayHost;
  return { ...table, awayHost, seats: updated(table.seats), guests: updated(table.guests) };
}

/** Their right to the table follows them to a new device, and ends if they are removed. */
function isAwayHost(table: TableState, id: number): boolean {
  return table.awayHost !== null && personOf(table, table.awayHost)?.id === id;
}

function playOn({ play }: TableState): Play {
  if (!play) throw new Error('The log speaks of a game that has not started.');
  return play;
}

function pastGame(table: TableState): PastGame {
  const { options, events, state } = playOn(table);
  const players = table.seats.map(({ name, key, bot }) => (key === null ? `${name} (${bot} bot)` : name));
  const result = table.game.result(state);
  return {
    record: { format: RECORD_FORMAT, game: table.game.id, players, options, events },
    result,
    winners: result.winners.map((seat) => at(table.seats, seat).id),
  };
}

function foldPlay(game: Game, play: Play, entry: PlayEntry): Play {
  switch (entry.type) {
    case 'event': {
      const event = inCommon(entry.event);
      return { ...play, state: game.apply(play.state, event), events: appended(play.events, event) };
    }
    case 'loans':
      return { ...play, loans: entry.loans };
    case 'phase': {
      const phase = game.next(play.state);
      if (phase.kind !== 'phase') throw new Error('The log begins a phase where the game has none.');
      const { opensAt, deadline } = entry;
      return {
        ...play,
        progress: { phase, opensAt, deadline, pausedAt: null, drafts: [], ready: [], seen: [], botsDue: [] },
      };
    }
    default:
      if (!play.progress) throw new Error(`The log has "${entry.type}" outside a phase.`);
      return { ...play, progress: foldProgress(play.progress, entry) };
  }
}

function foldProgress(progress: Progress, entry: ProgressEntry): Progress {
  switch (entry.type) {
    case 'clock':
      return { ...progress, opensAt: entry.opensAt, deadline: entry.deadline, pausedAt: entry.pausedAt };
    case 'draft':
      return { ...progress, drafts: replaced(progress.drafts, entry.seat, entry.move ?? undefined) };
    case 'ready': {
      const isReady = (seat: number) => (seat === entry.seat ? entry.ready : progress.ready.includes(seat));
      return { ...progress, ready: progress.phase.awaits.filter(isReady) };
    }
    case 'seen':
      return { ...progress, seen: [...progress.seen, entry.seat] };
    case 'bot-due':
      return { ...progress, botsDue: replaced(progress.botsDue, entry.seat, entry.at) };
    default:
      throw new Refusal('newer-format', 'This table was saved by a newer Paravent. Upgrade to open it.');
  }
}
