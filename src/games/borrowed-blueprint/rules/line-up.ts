/** A game's teams: as they are dealt, and again after people have come and gone. */

import { at, highest, range, replaced } from '#base';
import type { Company, Reseating, Seat } from '#engine';
import type { Event } from './events.ts';
import type { Options } from './options.ts';
import {
  covers,
  dealtFrom,
  FEWEST_FOR_RIVALS,
  moved,
  possibleTeamCounts,
  rotated,
  smallestTeam,
  type Team,
  teamsFor,
  usualTeamCount,
} from './teams.ts';

/** Deals the teams. A rematch skips the last game's cards and rotates who directs first, unless the teams are newly chosen. */
export function settle(options: Options, { players, hasBots, previous }: Company<Options, Event>): Options {
  const teams = teamsFor(options.teams, players);
  const settled: Options = { ...options, teams, talk: hasBots ? 'typed' : options.talk };
  if (!previous) return settled;
  const before = previous.options.teams ?? [];
  const isAgain = (team: Seat[]) => options.teams === null && before.some(([first]) => first === team[0]);
  const isSame = membership(before) === membership(teams);
  const kept = isSame ? before.map((team) => rotated(team)) : teams.map((team) => rotated(team, Number(isAgain(team))));
  return {
    ...settled,
    teams: isMixing(options) ? mixed(before, players) : kept,
    skip: previous.events.flatMap((event) => (event.type === 'deal' ? [event.card.name] : [])),
  };
}

function isMixing({ mixTeams, teams }: Options): boolean {
  return mixTeams && teams === null;
}

/**
 * Dealing from one old team after another parts each of them. They are first turned by different amounts, or four people
 * would swap between the same two pairings.
 */
function mixed(before: readonly Team[], players: number): Seat[][] {
  const former = before.flatMap((team, index) => rotated(team, index + 1)).filter((seat) => seat < players);
  return dealtFrom([...new Set([...former, ...range(players)])]);
}

function membership(teams: readonly Seat[][]): string {
  return teams.map((team) => [...team].sort()).join('/');
}

export function reseat(options: Options, change: Reseating): Options {
  // A seat that nobody had was chosen ahead of the people, and waits for them.
  const typists = options.typists
    .map((seat) => (seat < change.before ? change.from.indexOf(seat) : seat))
    .filter((seat) => seat >= 0);
  return withTeamsKept({ ...options, typists }, change);
}

function withTeamsKept(options: Options, { before, from, sides }: Reseating): Options {
  if (isMixing(options)) return options;
  const chosen = options.teams;
  const players = from.length;
  const stayers = (teams: readonly Team[]) =>
    teams.map((team) => team.map((seat) => from.indexOf(seat)).filter((seat) => seat >= 0));

  if (sides && (chosen === null || grewInto(chosen, sides))) {
    // One team that nobody arranged is nothing to keep, and a fourth player should make it two.
    const isDealt = chosen === null && (sides.length === 1 || sides.length !== usualTeamCount(players));
    return { ...options, teams: isDealt ? null : fitted(stayers(sides.map((side) => rotated(side))), players) };
  }
  // Teams that name other seats were chosen ahead of the people.
  if (chosen === null || chosen.length === 0 || !covers(chosen, before)) return options;
  // With too few for rivals, the teams wait as they are for somebody to come back.
  const isWaiting = chosen.length > 1 && players < FEWEST_FOR_RIVALS;
  return { ...options, teams: (isWaiting ? withNewcomers : fitted)(stayers(chosen), players) };
}

/** These are the teams that played, but for latecomers. */
function grewInto(chosen: readonly Team[], sides: readonly Team[]): boolean {
  return (
    chosen.length === sides.length && chosen.every((team, index) => team.every((seat) => sides[index]?.includes(seat)))
  );
}

function withNewcomers(teams: Seat[][], players: number): Seat[][] {
  const newcomers = range(players).filter((seat) => !teams.some((team) => team.includes(seat)));
  return newcomers.reduce((sofar, seat) => moved(sofar, seat, smallestTeam(sofar)), teams);
}

/** Makes the fewest changes that the rules on sizes ask for. */
export function fitted(teams: Seat[][], players: number): Seat[][] {
  const [count = teams.length] = highest(possibleTeamCounts(players), (each) => -Math.abs(each - teams.length));
  return evened(withNewcomers(withCount(teams, count), players));
}

/** Adds empty teams, or drops the smallest. The last takes its place, so that those between keep their names. */
function withCount(teams: Seat[][], count: number): Seat[][] {
  if (teams.length <= count) return range(count).map((team) => teams[team] ?? []);
  return withCount(replaced(teams, smallestTeam(teams), at(teams, teams.length - 1)).slice(0, -1), count);
}

/** The largest team gives its last member to the smallest, until they are at most one apart. */
function evened(teams: Seat[][]): Seat[][] {
  const smallest = smallestTeam(teams);
  const [largest = []] = highest(teams, ({ length }) => length);
  if (largest.length - at(teams, smallest).length <= 1) return teams;
  return evened(moved(teams, at(largest, largest.length - 1), smallest));
}
