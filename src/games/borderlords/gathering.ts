import { tabulate } from '../../engine/lists.ts';
import { type Counts, minus, NONE, plus, RESOURCES } from './parts.ts';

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
  const gathered = placements.map((meeples) =>
    tabulate(RESOURCES, (resource) => meeples[resource] * share(mat[resource], crowd[resource])),
  );
  return { mat, placements, gathered, left: gathered.reduce(minus, mat) };
}
