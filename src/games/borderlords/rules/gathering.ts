import { type Counts, minus, NONE, plus } from './pieces.ts';

/** Each meeple takes an equal whole share; the rest stays on the mat. */
export function share(cubes: number, meeples: number): number {
  return meeples === 0 ? 0 : Math.floor(cubes / meeples);
}

/** One round's division of the mat. All of it is public. */
export interface Gathering {
  readonly mat: Counts;
  /** Meeples, by seat. */
  readonly placements: readonly Counts[];
  /** Cubes, by seat. */
  readonly gathered: readonly Counts[];
  readonly left: Counts;
}

export function gather(mat: Counts, placements: readonly Counts[]): Gathering {
  const crowd = placements.reduce(plus, NONE);
  const gathered = placements.map((meeples) => ({
    wheat: meeples.wheat * share(mat.wheat, crowd.wheat),
    gold: meeples.gold * share(mat.gold, crowd.gold),
    weapons: meeples.weapons * share(mat.weapons, crowd.weapons),
    cloth: meeples.cloth * share(mat.cloth, crowd.cloth),
    wine: meeples.wine * share(mat.wine, crowd.wine),
    oil: meeples.oil * share(mat.oil, crowd.oil),
  }));
  return { mat, placements, gathered, left: gathered.reduce(minus, mat) };
}
