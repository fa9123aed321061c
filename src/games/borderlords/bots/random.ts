import { pick, type Random } from '#base';
import type { Move } from '../rules/events.ts';
import { tribesIn } from '../rules/options.ts';
import { NONE, RESOURCES, type Resource, type Tribe } from '../rules/pieces.ts';
import type { View } from '../rules/view.ts';

type Heap = Partial<Record<Resource, number>>;

/** Sends each meeple to any resource, and each cube to any tribe. */
export function randomMove({ step, mine, options }: View, random: Random): Move {
  if (step === 'place') {
    const meeples: Heap = {};
    for (let placed = 0; placed < options.meeples; placed++) addOne(meeples, pick(RESOURCES, random));
    return { type: 'place', meeples };
  }
  const tribes = tribesIn(options);
  const gifts: Partial<Record<Tribe, Heap>> = {};
  for (const resource of RESOURCES) {
    for (let given = 0; given < (mine?.hand ?? NONE)[resource]; given++) {
      const tribe = pick(tribes, random);
      gifts[tribe] ??= {};
      addOne(gifts[tribe], resource);
    }
  }
  return { type: 'tribute', gifts };
}

function addOne(heap: Heap, resource: Resource): void {
  heap[resource] = (heap[resource] ?? 0) + 1;
}
