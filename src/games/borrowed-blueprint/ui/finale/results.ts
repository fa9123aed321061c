/** A finished game, as a headline, a shared score and a spreadsheet. */

import { at, highest, sum } from '../../../../base/lists.ts';
import type { Result } from '../../../../engine/game.ts';
import { type GameRecord, replayToEnd } from '../../../../engine/record.ts';
import { playersOf } from '../../../../engine/spells.ts';
import { borrowedBlueprint } from '../../game.ts';
import type { Options } from '../../rules/options.ts';
import { teamOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { teamName, finaleWords as words } from '../parts/wording.ts';

export function headline({ totals }: View): string {
  const best = Math.max(...totals);
  const winners = highest([...totals.keys()], (team) => at(totals, team));
  return totals.length === 1 ? words.together(best) : words.won(winners, best);
}

function lastView(record: GameRecord<Options>): View {
  const { game, state } = replayToEnd([borrowedBlueprint], record);
  return game.view(state, 'audience') as View;
}

export function sharedScore(record: GameRecord<Options>, { scores }: Result): number | null {
  return lastView(record).teams.length === 1 ? at(scores, 0) : null;
}

/** A row for each person, with their team's points in the rounds that they played. */
export function scoreSheet(record: GameRecord<Options>): (string | number)[][] {
  const { teams, checks } = lastView(record);
  const rows = playersOf(record, checks.length).map(({ name, seat, rounds }) => {
    const own = teamOf(teams, seat);
    const points = checks.map((check, round) =>
      rounds.includes(round + 1) && teamOf(check.teams, seat) >= 0 ? at(check.markings, own).points : '',
    );
    return [name, teamName(own), ...points, sum(points.map(Number))];
  });
  const { player, team, total } = words.columns;
  return [[player, team, ...checks.map((_, round) => words.round(round)), total], ...rows];
}
