import { at } from '#base';
import { builderOf, directorOf, type Team } from '../../rules/teams.ts';

export function crewOf(team: Team, round: number, names: readonly string[]) {
  return { director: at(names, directorOf(team, round)), builder: at(names, builderOf(team, round)) };
}
