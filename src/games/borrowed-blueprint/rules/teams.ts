/** One team of up to 12 plays co-operatively. Otherwise there are up to twenty teams of 2–6, at most one apart in size. */

import { at, type Message, type Random, Refusal, range, replaced, shuffled, sum } from '#base';
import type { Seat } from '#engine';
import { message } from '../messages/index.ts';

/** A team's seats, in its seating order. */
export type Team = readonly Seat[];
export type Job = 'director' | 'builder' | 'listener';

const PLAYERS = { min: 2, max: 40 };
export const MOST_TEAMS = 20;
export const FEWEST_FOR_RIVALS = 4;

const TOOLS = [
  'scissors',
  'pencils',
  'rulers',
  'brushes',
  'buttons',
  'tapes',
  'glues',
  'pins',
  'clips',
  'threads',
  'crayons',
  'stamps',
  'needles',
  'ribbons',
  'hammers',
  'magnets',
  'parcels',
  'stickers',
  'erasers',
  'lamps',
] as const;

/** A game on paper may have more teams than there are tools to name them for. */
export function teamName(team: number): Message {
  const tool = TOOLS[team];
  return tool ? message(`team.${tool}`) : message('numberedTeam', { number: team + 1 });
}

export function usualTeamCount(players: number): number {
  if (players < FEWEST_FOR_RIVALS) return 1;
  return players <= 12 ? 2 : Math.ceil(players / 4);
}

export function teamCount(chosen: readonly Team[] | null, players: number): number {
  return chosen?.length ?? usualTeamCount(players);
}

/** Deals the seats to teams in turn. */
export function dealTeams(players: number, count = usualTeamCount(players)): Seat[][] {
  return range(count).map((team) => range(players).filter((seat) => seat % count === team));
}

/** Deals seats that stand in this order. */
export function dealtFrom(order: readonly Seat[], count?: number): Seat[][] {
  return dealTeams(order.length, count).map((team) => team.map((place) => at(order, place)));
}

export function shuffledTeams(players: number, count: number, random: Random): Seat[][] {
  return dealtFrom(shuffled(range(players), random), count);
}

export function seatCount(teams: readonly Team[]): number {
  return sum(teams.map(({ length }) => length));
}

export function covers(teams: readonly Team[], players: number): boolean {
  const seated = new Set(teams.flat());
  return seatCount(teams) === players && range(players).every((seat) => seated.has(seat));
}

/** Why these teams can't play, or `null` if they can. */
export function faultInTeams(teams: readonly Team[], players = seatCount(teams)): Message | null {
  const sizes = teams.map((team) => team.length);
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  const { min, max } = PLAYERS;
  if (players < min || players > max) return message('teams.players', { min, max, players });
  if (!covers(teams, players)) return message('teams.uncovered', { last: players - 1 });
  if (teams.length > MOST_TEAMS) return message('teams.tooMany', { most: MOST_TEAMS, count: teams.length });
  if (teams.length === 1) return largest > 12 ? message('teams.oneTooLarge', { size: largest }) : null;
  if (smallest < 2 || largest > 6) return message('teams.size', { size: smallest < 2 ? smallest : largest });
  return largest - smallest > 1 ? message('teams.uneven', { smallest, largest }) : null;
}

export function possibleTeamCounts(players: number): number[] {
  return range(MOST_TEAMS + 1).filter((count) => count > 0 && !faultInTeams(dealTeams(players, count)));
}

export function teamsFor(chosen: Seat[][] | null, players: number): Seat[][] {
  const teams = chosen ?? dealTeams(players);
  const fault = faultInTeams(teams, players);
  if (fault) throw new Refusal('bad-teams', fault);
  return teams;
}

export function teamOf(teams: readonly Team[], seat: Seat): number {
  return teams.findIndex((team) => team.includes(seat));
}

/** The first, of equals. */
export function smallestTeam(teams: readonly Team[]): number {
  const sizes = teams.map((team) => team.length);
  return sizes.indexOf(Math.min(...sizes));
}

/** Puts a seat at a place in a team, or else at its end. */
export function moved(teams: readonly Team[], seat: Seat, to: number, place = Number.POSITIVE_INFINITY): Seat[][] {
  return teams.map((team, index) => {
    const others = team.filter((member) => member !== seat);
    return index === to ? [...others.slice(0, place), seat, ...others.slice(place)] : others;
  });
}

/** The same circle of people, starting some places further round. */
export function rotated(team: Team, places = 1): Seat[] {
  const first = places % team.length;
  return [...team.slice(first), ...team.slice(0, first)];
}

/**
 * The next seat joins a team at the back of its queue to direct. Jobs go by the round's number, so the order is turned
 * to leave each of the others their turn.
 */
export function withLatecomer(teams: readonly Team[], team: number, round: number): Team[] {
  const queue = [...rotated(at(teams, team), round), seatCount(teams)];
  return replaced(teams, team, rotated(queue, queue.length - (round % queue.length)));
}

/** Rounds count from 0. */
export function directorOf(team: Team, round: number): Seat {
  return at(team, round % team.length);
}

export function builderOf(team: Team, round: number): Seat {
  return directorOf(team, round + 1);
}

export function jobOf(team: Team, round: number, seat: Seat): Job {
  if (seat === directorOf(team, round)) return 'director';
  return seat === builderOf(team, round) ? 'builder' : 'listener';
}
