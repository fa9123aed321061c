/** A finished game, as a headline, a shared score and a spreadsheet. */

import { allOf, at, highest, inWords, isSame, type Message, sum } from '#base';
import { type GameRecord, playersOf, type Result, replayToEnd } from '#engine';
import type { Stakes } from '#ui';
import { borrowedBlueprint } from '../../game.ts';
import { mostPoints, type Options, optionsSchema } from '../../rules/options.ts';
import { teamName, teamOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { message, say } from '../messages/index.ts';

export const MOST_WINNERS_NAMED = 3;

export function headline({ totals, options }: View): Message {
  const points = Math.max(...totals);
  if (totals.length === 1) return message('finale.together', { points, most: mostPoints(options) });
  const winners = highest([...totals.keys()], (team) => at(totals, team));
  const count = winners.length;
  if (count > MOST_WINNERS_NAMED) return message('finale.manyWon', { count, points });
  return message('finale.won', { teams: allOf(winners.map(teamName)), count, points });
}

function lastView(record: GameRecord<Options>): View {
  const { game, state } = replayToEnd([borrowedBlueprint], record);
  return game.view(state, 'audience') as View;
}

export function sharedScore(record: GameRecord<Options>, { scores }: Result): number | null {
  return lastView(record).teams.length === 1 ? at(scores, 0) : null;
}

export function stakes(record: GameRecord<Options>): Stakes | null {
  const termsOf = ({ columns, rows, pieces, rounds }: Options) => ({ columns, rows, pieces, rounds });
  const options = optionsSchema.parse(record.options);
  const terms = termsOf(options);
  return isSame(terms, termsOf(optionsSchema.parse({}))) ? null : { most: mostPoints(options), terms };
}

/** A row for each person, with their team's points in the rounds that they played. */
export function scoreSheet(record: GameRecord<Options>): (string | number)[][] {
  const { teams, checks } = lastView(record);
  const rows = playersOf(record, checks.length).map(({ name, seat, rounds }) => {
    const own = teamOf(teams, seat);
    const points = checks.map((check, round) =>
      rounds.includes(round + 1) && teamOf(check.teams, seat) >= 0 ? at(check.markings, own).points : '',
    );
    return [name, inWords(teamName(own)), ...points, sum(points.map(Number))];
  });
  const numbered = checks.map((_, round) => say('round', { round: round + 1 }));
  const head = [say('finale.columns.player'), say('team'), ...numbered, say('finale.columns.total')];
  return [head, ...rows];
}
