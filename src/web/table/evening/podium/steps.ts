import { allOf } from '#base';
import { say } from '../messages/index.ts';
import type { Row } from '../standings/index.ts';

const PLACES = [1, 2, 3];
const MOST_NAMED = 3;

export interface Step {
  readonly place: number;
  readonly points: number;
  readonly rows: readonly Row[];
}

/** Best first. Equals share a step and use up the places below it, and without points there is no podium. */
export function stepsOf(standings: readonly Row[]): Step[] {
  if (!standings.some(({ points }) => points > 0)) return [];
  return PLACES.flatMap((place) => {
    const rows = standings.filter((row) => row.place === place);
    return rows[0] ? { place, points: rows[0].points, rows } : [];
  });
}

export function verdictOf([top]: readonly Step[]): string {
  if (!top) return say('podium.nobody');
  const count = top.rows.length;
  if (count > MOST_NAMED) return say('podium.manyWin', { count });
  return say('podium.wins', { count, names: allOf(top.rows.map(({ name }) => isolated(name))) });
}

/** In a sentence, a name that reads from right to left must not carry its neighbours with it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
