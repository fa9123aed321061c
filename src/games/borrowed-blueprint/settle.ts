import type { Company, Seat } from '../../engine/game.ts';
import type { Event } from './events.ts';
import type { Options } from './options.ts';
import { teamsFor } from './teams.ts';

/** Deals the teams. A rematch skips the last game's cards and, with the same teams, rotates who directs first. */
export function settle(options: Options, { players, hasBots, previous }: Company<Options, Event>): Options {
  const teams = teamsFor(options.teams, players);
  const settled: Options = { ...options, teams, talk: hasBots ? 'typed' : options.talk };
  if (!previous) return settled;
  const before = previous.options.teams;
  return {
    ...settled,
    teams: before && membership(before) === membership(teams) ? before.map(rotated) : teams,
    skip: previous.events.flatMap((event) => (event.type === 'deal' ? [event.card.name] : [])),
  };
}

function membership(teams: readonly Seat[][]): string {
  return teams.map((team) => [...team].sort()).join('/');
}

function rotated(team: readonly Seat[]): Seat[] {
  return [...team.slice(1), ...team.slice(0, 1)];
}
