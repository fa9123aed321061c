/** What the game's things are called. */
import { allOf, type Text } from '#base';
import { message } from '../messages/index.ts';
import { RESOURCES, type Resource, type SomeCounts, type Tribe } from './pieces.ts';

/** On its own: "Wheat", "Elk". */
export const nameOf = (thing: Resource | Tribe) => message(`name.${thing}`);

/** Within a sentence: "wheat", "the Elk". */
export const termFor = (thing: Resource | Tribe) => message(`term.${thing}`);

/** "3 wheat". */
export const quantity = (resource: Resource, count: number) => message(`amount.${resource}`, { count });

/** "3 wheat and 1 oil", or "nothing". */
export function goods(counts: SomeCounts): Text {
  const some = RESOURCES.flatMap((resource) => (counts[resource] ? [quantity(resource, counts[resource])] : []));
  return some.length === 0 ? message('nothing') : allOf(some);
}
