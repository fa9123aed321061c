import type { Company, Seat } from '../../../engine/game.ts';
import type { Event } from './events.ts';
import type { Options } from './options.ts';
import { rotated, teamsFor } from './teams.ts';

/** Deals the teams. A rematch skips the last game's cards and rotates who directs first, unless the teams are newly chosen. */
export function settle(options: Options, { players, hasBots, previous }: Company<Options, Event>): Options {
  const teams = teamsFor(options.teams, players);
  const settled: Options = { ...options, teams, talk: hasBots ? 'typed' : options.talk };
  if (!previous) return settled;
  const before = previous.options.teams ?? [];
  const isAgain = (team: Seat[]) => options.teams === null && before.some(([first]) => first === team[0]);
  const isSame = membership(before) === membership(teams);
  return {
    ...settled,
    teams: isSame ? before.map((team) => rotated(team)) : teams.map((team) => rotated(team, Number(isAgain(team)))),
    skip: previous.events.flatMap((event) => (event.type === 'deal' ? [event.card.name] : [])),
  };
}

function membership(teams: readonly Seat[][]): string {
  return teams.map((team) => [...team].sort()).join('/');
}
