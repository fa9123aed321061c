import { at } from '../../../../base/lists.ts';
import { directorOf } from '../../rules/teams.ts';
import type { Check } from '../../rules/view.ts';

/** What a team's director typed in a round, numbered as flags and charges number it. */
export function cluesOf({ teams, benches }: Check, round: number, team: number): string[] {
  const director = directorOf(at(teams, team), round);
  return at(benches, team).acts.flatMap((act) => (act.type === 'say' && act.by === director ? act.text : []));
}

/** Those that players have pointed to, and the host has not charged. */
export function openFlags({ benches, slips }: Check) {
  return benches
    .flatMap(({ flags }, team) => flags.map((flag) => ({ ...flag, team })))
    .filter(({ team, clue }) => !slips.some((slip) => slip.team === team && slip.clue === clue));
}
