/** Moving a person to another device. */

import { likeness, Refusal } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { type Claim, found, isPresent, type Key, personOf, seatOfDevice, withId } from '../state/index.ts';
import { arrive, bringBack, checkNotRemoved, closeClaims, depart } from './arrivals.ts';
import { checkStandIn } from './hosts.ts';
import { setWish } from './lobby.ts';

/** A locked table keeps strangers out, not its own players. It shows them no ids, so they may give a name. */
export function claim(step: Step, key: Key, { person: id, name = '' }: { person?: number; name?: string }): void {
  const { table } = step;
  const own = personOf(table, key);
  checkNotRemoved(step, key);
  if (seatOfDevice(table, key)) throw new Refusal('seated', message('people.seated'));
  const named = table.people.filter((person) => likeness(person.name) === likeness(name));
  const claimed = id === undefined ? (named.find(isPresent) ?? named.at(-1)) : withId(table.people, id);
  if (!claimed || claimed === own || claimed.wish === 'removed') {
    throw new Refusal('no-such-person', message('people.noSuchName'));
  }
  closeClaims(step, (earlier) => earlier.key === key || earlier.person === claimed.id);
  // A guest who says that they are somebody else must not be dealt in as well.
  if (own && isPresent(own)) setWish(step, own, 'watch');
  step.add({ type: 'claim', claim: { id: step.table.nextId, key, person: claimed.id } });
}

/** Turns a claim down or, if it is the sender's own, withdraws it. */
export function dismiss(step: Step, key: Key, { id, key: claimant, person }: Claim): void {
  step.add({ type: 'claim-closed', id });
  if (key !== claimant) step.tell({ kind: 'turned-down', name: found(withId(step.table.people, person)).name });
}

/** The person moves to the claimant's device, with all that is theirs, and the old one's token ends. */
export function admit(step: Step, { id, key, person: claimedId }: Claim): void {
  step.add({ type: 'claim-closed', id });
  const former = personOf(step.table, key);
  if (former && isPresent(former)) depart(step, former, 'gone');
  if (former) step.add({ type: 'person', person: { ...former, key: null, wish: 'gone' } });

  const claimed = found(withId(step.table.people, claimedId));
  const person = { ...claimed, key };
  step.add({ type: 'person', person });
  if (claimed.key === step.table.owner) step.add({ type: 'hosts', owner: key, standIn: null });
  checkStandIn(step);
  if (isPresent(person)) arrive(step, person, 'moved');
  else bringBack(step, person);
}
