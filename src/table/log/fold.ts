import { parse, Refusal } from '#base';
import { findGame, type Game } from '#engine';
import { message } from '../messages/index.ts';
import { heatsOf, NO_ACCOUNTS, nextMatchNumber, packFor, type TableState, withRequest } from '../state/index.ts';
import { type Entry, LOG_FORMAT, type MatchEntry } from './entries.ts';
import { foldMatch, newMatch } from './fold-match.ts';
import { foldPeople, nextIdAfter } from './fold-people.ts';

/** The table after one more entry. `table` is `null` before the first. */
export function fold(table: TableState | null, entry: Entry, games: readonly Game[]): TableState {
  if (entry.type === 'opened') return open(entry, games);
  if (!table) throw new Error(`A table's log can't begin with "${entry.type}".`);
  if ('match' in entry) return withMatchEntry(table, entry);
  switch (entry.type) {
    case 'upgraded':
      return { ...table, format: readable(entry.format) };
    case 'settings':
      return { ...table, settings: { ...table.settings, ...entry.change } };
    case 'game': {
      const game = findGame(games, entry.game);
      const choice = { options: readOptions(game, entry.options), players: entry.players, chosen: entry.chosen };
      return { ...table, game, choices: { ...table.choices, [game.id]: choice } };
    }
    case 'request':
      return { ...table, accounts: withRequest(table.accounts, entry.from, entry.receipt) };
    case 'evening': {
      const playlist = entry.playlist?.map((planned) => ({ ...planned, game: findGame(games, planned.game) }));
      return { ...table, evening: { after: entry.after, playlist: playlist ?? null, unplayed: entry.unplayed } };
    }
    case 'grouping':
      return { ...table, grouping: entry.matches };
    case 'how-to':
      return { ...table, howTo: entry.howTo };
    case 'pack':
      return { ...table, pack: { game: findGame(games, entry.pack.game), content: entry.pack, art: entry.art } };
    case 'homework':
      return { ...table, homework: entry.homework };
    case 'started': {
      const { game, heat } = table;
      const setUp = { game, options: readOptions(game, entry.options), art: packFor(table, game)?.art ?? null };
      const match = newMatch(nextMatchNumber(table), setUp, entry.seats);
      return { ...table, heat: [...heat, match], grouping: null, nextId: nextIdAfter(table, entry.seats) };
    }
    case 'reopened':
      return { ...table, heat: [], pastHeats: heatsOf(table) };
    default:
      return foldPeople(table, entry);
  }
}

function open({ format, game, host }: Extract<Entry, { type: 'opened' }>, games: readonly Game[]): TableState {
  return {
    format: readable(format),
    settings: {
      hints: false,
      locked: false,
      chat: true,
      clocks: true,
      suggests: false,
      split: false,
      leadersMeet: false,
      aids: true,
      readAlong: false,
      slowHours: null,
    },
    owner: host,
    standIn: null,
    people: [],
    claims: [],
    onlookers: [],
    live: [],
    muted: [],
    register: [],
    homework: null,
    nextId: 1,
    pack: null,
    game: findGame(games, game),
    choices: {},
    lineUp: [],
    grouping: null,
    howTo: null,
    heat: [],
    pastHeats: [],
    evening: { after: 0, playlist: null },
    outcomes: [],
    chat: [],
    news: [],
    accounts: NO_ACCOUNTS,
  };
}

function readable(format: number): number {
  if (format <= LOG_FORMAT) return format;
  throw new Refusal('newer-format', message('log.newerFormat', { format }));
}

/** An option that is newer than the log gets its default. */
function readOptions(game: Game, stored: unknown): unknown {
  return parse(game.schemas.options, stored);
}

function withMatchEntry(table: TableState, entry: MatchEntry & { readonly match: number }): TableState {
  const before = table.heat.find(({ number }) => number === entry.match);
  if (!before || before.outcome) throw new Error(`The log speaks of match ${entry.match}, which is not in play.`);
  const after = foldMatch(before, entry);
  const heat = table.heat.map((match) => (match === before ? after : match));
  return { ...table, heat, outcomes: after.outcome ? [...table.outcomes, after.outcome] : table.outcomes };
}
