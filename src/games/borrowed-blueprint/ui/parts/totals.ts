import { at, sum } from '../../../../base/lists.ts';
import type { Check } from '../../rules/view.ts';

/** Unlike a view's `totals`, this counts a round that is still being checked. */
export function totalAfter(checks: readonly Check[], team: number): number {
  return sum(checks.map(({ markings }) => at(markings, team).points));
}
