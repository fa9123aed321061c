/** One team of up to 12 plays co-operatively. Otherwise there are up to ten teams of 2–6, at most one apart in size. */
import type { Seat } from '../../engine/game.ts';
import { at, range } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';

/** A team's seats, in its seating order. */
export type Team = readonly Seat[];
export type Job = 'director' | 'builder' | 'listener';

const MOST_TEAMS = 10;

function usualTeamCount(players: number): number {
  if (players <= 3) return 1;
  return players <= 12 ? 2 : Math.ceil(players / 4);
}

/** Deals the seats to teams in turn. */
export function dealTeams(players: number, count = usualTeamCount(players)): Seat[][] {
  return range(count).map((team) => range(players).filter((seat) => seat % count === team));
}

/** Why these teams can't play, or `null` if they can. */
export function faultInTeams(teams: readonly Team[], players: number): string | null {
  const seated = teams.flat();
  const sizes = teams.map((team) => team.length);
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  if (seated.length !== players || !range(players).every((seat) => seated.includes(seat))) {
    return `Each of the seats 0 to ${players - 1} must be in exactly one team.`;
  }
  if (teams.length > MOST_TEAMS) return `There can be up to ${MOST_TEAMS} teams, not ${teams.length}.`;
  if (teams.length === 1) return largest > 12 ? `One team can have up to 12 players, not ${largest}.` : null;
  if (smallest < 2 || largest > 6) return `A team has 2 to 6 players, not ${smallest < 2 ? smallest : largest}.`;
  return largest - smallest > 1 ? `Teams may differ by one player, not be ${smallest} against ${largest}.` : null;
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
