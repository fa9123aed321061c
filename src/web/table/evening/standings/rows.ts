/** What the standings say, worked out from the table's view. */
import { highest } from '#base';
import type { EveningStanding, EveningView, TableView } from '#table';
import { say } from '../messages/index.ts';

export interface Row extends EveningStanding {
  readonly isShared: boolean;
  /** Places gained in the latest heat, or lost if below 0. */
  readonly climbed: number;
  readonly hasMissed: boolean;
  /** Where the row stood before the latest heat, from 0. */
  readonly formerIndex: number;
  readonly formerPoints: number;
}

/** Points are whole, as they are shown. */
export function rowsOf({ standings }: Pick<EveningView, 'standings'>): Row[] {
  const mostPlayed = Math.max(...standings.map(({ played }) => played));
  const last = standings.length + 1;
  const former = standings.toSorted(
    (one, other) => (one.formerPlace ?? last) - (other.formerPlace ?? last) || one.person - other.person,
  );
  return standings.map((row) => ({
    ...row,
    points: Math.round(row.points),
    formerPoints: Math.round(row.points - row.gained),
    gained: Math.round(row.gained),
    isShared: standings.some((other) => other !== row && other.place === row.place),
    climbed: (row.formerPlace ?? row.place) - row.place,
    hasMissed: row.played < mostPlayed,
    formerIndex: former.indexOf(row),
  }));
}

/** Those who moved up most, if anybody did. */
export function climbersOf(rows: readonly Row[]): Row[] {
  return highest(rows, ({ climbed }) => climbed).filter(({ climbed }) => climbed > 0);
}

/** Why the heat that has just ended gave no points, to all or to some. */
export function whyNoPoints({ matches, credits }: Pick<TableView, 'matches' | 'credits'>): string | null {
  const count = matches.filter(({ result }) => !result?.over).length;
  if (count === matches.length) return say('noPoints.ended');
  if (credits?.sides.length === 1) return say('noPoints.together');
  return count > 0 ? say('noPoints.someEnded', { count }) : null;
}

/** For a spreadsheet, headings first. */
export function sheetOf(rows: readonly Row[]): (string | number)[][] {
  return [
    [say('csv.place'), say('csv.player'), say('csv.points'), say('csv.wins'), say('csv.played')],
    ...rows.map(({ place, name, points, wins, played }) => [place, name, points, wins, played]),
  ];
}
