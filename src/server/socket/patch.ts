import type { Operation } from 'fast-json-patch';
import { type Recipient, viewsOf } from '#table';
import type { Snapshot } from '../tables/index.ts';
import { diff } from './diff.ts';

/**
 * Each viewer's patch for one change. It is worked out from two of their own views alone, so a secret can cause none and
 * shape none. A part that viewers share is compared once: in a class of 40, that makes the work a third of what it would be.
 */
export function patchesBetween(before: Snapshot, after: Snapshot): (recipient: Recipient) => Operation[] {
  const [was, is] = [viewsOf(before.table, before), viewsOf(after.table, after)];
  const compared = new Map<object, { readonly former: unknown; readonly patch: Operation[] }>();

  function patchOf(former: unknown, part: object): Operation[] {
    const known = compared.get(part);
    if (known && known.former === former) return known.patch;
    const patch = diff(former, part);
    compared.set(part, { former, patch });
    return patch;
  }

  return (recipient) => {
    const formers = was(recipient);
    return is(recipient).flatMap((part, index) => patchOf(formers[index], part));
  };
}
