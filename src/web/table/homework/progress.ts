import type { PersonView, TableView } from '#table';
import { inOrder, nameNow, yetToCome } from '../parts/index.ts';

export const STAGES = ['waiting', 'begun', 'finished'] as const;

interface Pupil {
  readonly name: string;
  /** Once they have begun. */
  readonly person?: PersonView;
}

/** Everybody on the list, and anybody else who has begun. A pupil has the first seat of their own match. */
export function progressOf(table: TableView): Record<(typeof STAGES)[number], Pupil[]> {
  const whose = (status: 'playing' | 'over') =>
    table.matches
      .filter((match) => match.status === status)
      .flatMap(({ people }) => table.players.find(({ id, wish }) => id === people[0] && wish !== 'removed') ?? [])
      .map((person) => ({ name: nameNow(table, person), person }));
  const sorted = (pupils: Pupil[]) => inOrder(pupils, ({ name }) => name);
  return {
    waiting: sorted(yetToCome(table).map((name) => ({ name }))),
    begun: sorted(whose('playing')),
    finished: sorted(whose('over')),
  };
}
