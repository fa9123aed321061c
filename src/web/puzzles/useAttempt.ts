import { useMemo } from 'react';
import { hash } from '#base';
import type { Marking, Puzzle } from '#engine';
import { useStored } from '#ui';

const MOST_KEPT = 30;

export interface Attempt {
  readonly draft: unknown;
  /** Of the draft as it stands, once it has been checked. */
  readonly marking: Marking | null;
  readonly misses: number;
  readonly hasGivenUp: boolean;
}

export const FRESH: Attempt = { draft: null, marking: null, misses: 0, hasGivenUp: false };

/** How far the player has come. It is filed by the puzzle's content, since a later release may deal an address anew. */
export function useAttempt(puzzle: Puzzle): [Attempt, (attempt: Attempt) => void] {
  const key = useMemo(() => hash(JSON.stringify(puzzle), 1), [puzzle]);
  const [kept, keep] = useStored<readonly (readonly [number, Attempt])[]>('puzzles.attempts', []);
  const others = kept.filter(([other]) => other !== key).slice(0, MOST_KEPT - 1);
  return [new Map(kept).get(key) ?? FRESH, (attempt) => keep([[key, attempt], ...others])];
}
