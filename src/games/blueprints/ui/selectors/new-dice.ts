import { range } from '#base';
import { slotOf } from '../../rules/dice.ts';
import type { View } from '../../rules/view.ts';
import { isSameDie } from './prospects.ts';

/** The pool's slots that were refilled between two views of one round, even with a die like the one that left. */
export function refilledSlots(before: View, after: View): number[] {
  if (after.reveals.length !== before.reveals.length || after.takes.length < before.takes.length) return [];
  const taken = after.takes[before.takes.length];
  const emptied = taken ? slotOf(before.pool, taken.die) : -1;
  return range(after.pool.length).filter(
    (slot) => after.pool[slot] && (slot === emptied || !isSameDie(before.pool[slot], after.pool[slot])),
  );
}
