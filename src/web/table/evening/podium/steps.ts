import { allOf } from '#base';
import { say } from '../messages/index.ts';
import type { Row } from '../standings/index.ts';

const PLACES = [1, 2, 3];
const MOST_NAMED = 3;

export interface Step {
  readonly place: number;
  /** Its points in words, and its wins too where those part it from another step. */
  readonly score: string;
  readonly rows: readonly Row[];
}

/** Best first. Equals share a step and use up the places below it, and without points there is no podium. */
export function stepsOf(standings: readonly Row[]): Step[] {
  if (!standings.some(({ points }) => points > 0)) return [];
  return PLACES.flatMap((place) => {
    const rows = standings.filter((row) => row.place === place);
    if (!rows[0]) return [];
    const { points, wins } = rows[0];
    const isLevel = standings.some((row) => row.points === points && row.wins !== wins);
    return {
      place,
      rows,
      score: isLevel ? say('podium.score', { points, wins }) : say('standings.points', { points }),
    };
  });
}

export function verdictOf([top]: readonly Step[]): string {
  if (!top) return say('podium.nobody');
  const count = top.rows.length;
  if (count > MOST_NAMED) return say('podium.manyWin', { count });
  return say('podium.wins', { count, names: allOf(top.rows.map(({ name }) => name)) });
}
