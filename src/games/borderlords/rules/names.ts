/** How the game's parts are named, by the screens and by the coach. */
import { capitalised, listOf } from '../../../ui/words.ts';
import { RESOURCES, type SomeCounts, type Tribe } from './pieces.ts';

/** "the Elk" */
export const the = (tribe: Tribe) => `the ${capitalised(tribe)}`;

/** "3 wheat and 1 oil", or "nothing". */
export function goods(counts: SomeCounts): string {
  const some = RESOURCES.filter((resource) => counts[resource]);
  return some.length === 0 ? 'nothing' : listOf(some.map((resource) => `${counts[resource]} ${resource}`));
}
