import { at, sum } from '../../../engine/lists.ts';
import type { PlayProps } from '../../../ui/room.ts';
import type { Move } from '../events.ts';
import type { Check, View } from '../view.ts';

export type TableProps = PlayProps<View, Move>;

/** Unlike a view's `totals`, this counts a round that is still being checked. */
export function totalAfter(checks: readonly Check[], team: number): number {
  return sum(checks.map(({ markings }) => at(markings, team).points));
}
