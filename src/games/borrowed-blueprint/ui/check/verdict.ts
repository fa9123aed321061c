import { allOf, at, highest, type Message } from '#base';
import { piecesOf } from '../../cards/grid.ts';
import { teamName } from '../../rules/teams.ts';
import type { Check } from '../../rules/view.ts';
import { MOST_WINNERS_NAMED } from '../finale/results.ts';
import { message } from '../messages/index.ts';

/** The teams that scored most, unless none scored less. */
export function roundWinners({ markings }: Check): number[] {
  const best = highest([...markings.keys()], (team) => at(markings, team).points);
  return best.length < markings.length ? best : [];
}

export function verdict(check: Check): Message {
  const { card, markings } = check;
  if (markings.length === 1)
    return message('finale.together', { points: at(markings, 0).points, most: piecesOf(card.cells).length });
  const winners = roundWinners(check);
  const count = winners.length;
  if (count === 0) return message('check.level');
  if (count > MOST_WINNERS_NAMED) return message('check.manyBest', { count });
  return message('check.best', { teams: allOf(winners.map(teamName)), count });
}
