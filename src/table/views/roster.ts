/** The part of a view that is about people. No move changes it, so it is made once and shared. */
import type { Result } from '#engine';
import { matchesFor, ofPeople, type Standing, standingsOf } from '../heats/index.ts';
import { nextPlayers } from '../people/index.ts';
import {
  asPlayer,
  guestsOf,
  hadPartIn,
  heatsOf,
  idsOf,
  isPlaying,
  isPresent,
  isSlow,
  type Key,
  type Match,
  nextGame,
  type Player,
  type Status,
  type TableState,
  type Wish,
  withId,
} from '../state/index.ts';
import { type EveningView, eveningView } from './evening.ts';

export interface PersonView {
  readonly id: number;
  readonly name: string;
  /** The level of the bot that plays this seat. */
  readonly bot: string | null;
  /** There is a person behind it, even if a bot is standing in. */
  readonly isHuman: boolean;
  readonly isConnected: boolean;
  /** The table is slow, so they are not missed while they are not connected. */
  readonly mayBeOffline: boolean;
  /** Runs the table now: the owner, or else their stand-in. */
  readonly isHost: boolean;
  readonly isOwner: boolean;
  /** Games won at this table. */
  readonly wins: number;
  /** `null` for a bot, and for a claim. */
  readonly wish: Wish | null;
  /** For a guest: the id of the person whom this device says it is. */
  readonly claims: number | null;
}

interface MatchSummary {
  readonly number: number;
  readonly game: string;
  readonly status: Exclude<Status, 'lobby'>;
  /** Ids, by seat. */
  readonly people: readonly number[];
  readonly result: Result | null;
}

/** What every viewer is shown of it. */
export interface RosterView {
  /** The current heat, or else the last. */
  readonly matches: readonly MatchSummary[];
  /** Everybody who has a seat, in any match of the heat or in the lobby. */
  readonly players: readonly PersonView[];
  readonly guests: readonly PersonView[];
  /** Those who have been removed, and players who have left. */
  readonly absent: readonly PersonView[];
  readonly nextGame: string;
  /** It has never been started at this table. */
  readonly isNextGameNew: boolean;
  /** The ids of those who would play if the next heat started now. */
  readonly next: readonly number[];
  /** Their names as they are now, where a finished match's seats have those that it was played under. */
  readonly nextNames: readonly string[];
  /** Their ids, by match. Empty while a heat is being played. */
  readonly nextMatches: readonly (readonly number[])[];
  /** Over the table's life. */
  readonly standings: readonly Standing[];
  readonly evening: EveningView;
}

export interface Roster {
  readonly view: RosterView;
  /** Of every device that has a part at the table. */
  readonly keys: ReadonlySet<Key | null>;
  /** For each match of the heat, or else for the lobby. */
  readonly seats: readonly (readonly PersonView[])[];
  /** The numbers of the finished matches: all, and those of each person. */
  readonly finished: readonly number[];
  readonly played: ReadonlyMap<number, readonly number[]>;
  describe(player: Player): PersonView;
}

const latest = new WeakMap<object, { readonly sources: readonly unknown[]; readonly roster: Roster }>();

export function rosterOf(table: TableState, connected: ReadonlySet<Key>): Roster {
  const { people, claims, owner, standIn, live, game, lineUp, outcomes, settings, grouping, evening, heat } = table;
  const sources: unknown[] = [
    connected,
    claims,
    owner,
    standIn,
    live,
    game,
    lineUp,
    outcomes,
    settings,
    grouping,
    evening,
  ];
  for (const { seats } of heat) sources.push(seats);
  const known = latest.get(people);
  if (known?.sources.length === sources.length && known.sources.every((source, index) => source === sources[index])) {
    return known.roster;
  }
  const roster = makeRoster(table, connected);
  latest.set(people, { sources, roster });
  return roster;
}

function makeRoster(table: TableState, connected: ReadonlySet<Key>): Roster {
  const { people, claims, owner, standIn, lineUp, outcomes, heat } = table;
  const standings = standingsOf(outcomes);
  const next = heat.length > 0 ? nextPlayers(table, connected) : lineUp;

  function describe({ id, name, isHuman, bot }: Player): PersonView {
    const person = isHuman ? withId(people, id) : undefined;
    const key = person && isPresent(person) ? person.key : null;
    return {
      id,
      name,
      bot,
      isHuman: isHuman && (key !== null || bot === null),
      isConnected: key !== null && connected.has(key),
      mayBeOffline: isSlow(table),
      isHost: key === (standIn ?? owner),
      isOwner: key === owner,
      wins: standings.find((standing) => standing.person === id)?.wins ?? 0,
      wish: person?.wish ?? null,
      claims: null,
    };
  }
  const claimants = claims.map(({ id, key, person }): PersonView => {
    const claimant = { id, name: withId(people, person)?.name ?? '', isHuman: true, bot: null };
    return { ...describe(claimant), isHuman: true, isConnected: connected.has(key), claims: person };
  });
  const numbers = (some: typeof outcomes) => some.map(({ number }) => number);
  const hasPlayed = (id: number) => [...outcomes, ...heat].some((match) => hadPartIn(match, id));

  const heats = heatsOf(table);
  const game = nextGame(table);
  const seats = (heat.length > 0 ? heat.map((match) => match.seats) : [lineUp]).map((some) => some.map(describe));

  return {
    view: {
      matches: (heats.at(-1) ?? []).map(summaryOf),
      players: seats.flat(),
      guests: [...guestsOf(table).map(asPlayer).map(describe), ...claimants],
      absent: people
        .filter(({ id, wish }) => wish === 'removed' || (wish === 'gone' && hasPlayed(id)))
        .map((person) => describe(asPlayer(person))),
      nextGame: game.id,
      isNextGameNew: !heats.some(([first]) => first?.game === game),
      next: idsOf(next),
      nextNames: next.map(({ name }) => name),
      nextMatches: isPlaying(table) ? [] : matchesFor(table, next).map(idsOf),
      standings: ofPeople(table, standings),
      evening: eveningView(table),
    },
    keys: new Set([owner, standIn, ...[...people, ...claims].map(({ key }) => key)]),
    seats,
    finished: numbers(outcomes),
    played: new Map(people.map(({ id }) => [id, numbers(outcomes.filter((outcome) => hadPartIn(outcome, id)))])),
    describe,
  };
}

function summaryOf({ number, game, seats, outcome }: Match): MatchSummary {
  const result = outcome?.result ?? null;
  return { number, game: game.id, status: result ? 'over' : 'playing', people: idsOf(seats), result };
}
