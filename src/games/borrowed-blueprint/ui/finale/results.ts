/** A finished game, as a headline, a shared score and a spreadsheet. */
import type { Result } from '../../../../engine/game.ts';
import { at, highest } from '../../../../engine/lists.ts';
import type { GameRecord } from '../../../../engine/record.ts';
import type { Options } from '../../options.ts';
import { teamOf, teamsFor } from '../../teams.ts';
import type { View } from '../../view.ts';
import { teamName, finaleWords as words } from '../wording.ts';

export function headline({ totals }: View): string {
  const best = Math.max(...totals);
  const winners = highest([...totals.keys()], (team) => at(totals, team));
  return totals.length === 1 ? words.together(best) : words.won(winners, best);
}

function teamsOf({ options, players }: GameRecord<Options>) {
  return teamsFor(options.teams, players.length);
}

export function sharedScore(record: GameRecord<Options>, { scores }: Result): number | null {
  return teamsOf(record).length === 1 ? at(scores, 0) : null;
}

export function scoreSheet(record: GameRecord<Options>, { scores, detail }: Result): (string | number)[][] {
  const { rounds } = detail as { rounds: { points: number[] }[] };
  const teams = teamsOf(record);
  const { player, team, total } = words.columns;
  const rows = record.players.map((name, seat) => {
    const own = teamOf(teams, seat);
    return [name, teamName(own), ...rounds.map(({ points }) => at(points, own)), at(scores, seat)];
  });
  return [[player, team, ...rounds.map((_, round) => words.round(round)), total], ...rows];
}
