/** The owner, and the stand-in who keeps play going while they are away. */

import { Refusal } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import {
  hasOwnerLeft,
  heldSeat,
  isAway,
  isPresent,
  isSlow,
  type Key,
  type Person,
  personOf,
  type TableState,
} from '../state/index.ts';

/** Devices of the table's own people that are connected for the first time. */
export function newlyLive(table: TableState, connected: ReadonlySet<Key>): Key[] {
  const keys = new Set([table.owner, ...table.people.flatMap(({ key }) => key ?? [])]);
  return [...keys].filter((key) => connected.has(key) && !table.live.includes(key));
}

export function noteLive(step: Step): void {
  for (const key of newlyLive(step.table, step.connected)) step.add({ type: 'live', key });
}

export function passTable(step: Step, person: Person): void {
  const { key, name } = person;
  if (key === null || !isPresent(person)) throw new Refusal('no-such-person', message('people.cannotHost', { name }));
  if (key === step.table.owner) return;
  // The former owner may be a shared screen with no name, and was there all the same.
  step.add({ type: 'onlookers', keys: [...new Set([...step.table.onlookers, step.table.owner])] });
  step.add({ type: 'hosts', owner: key, standIn: null });
  if (!step.table.live.includes(key)) step.add({ type: 'live', key });
  step.tell({ kind: 'owns', name });
}

/** Who would stand in now, if whoever runs the table is away: the first who is connected, players before guests. */
export function successor(table: TableState, connected: ReadonlySet<Key>): Person | undefined {
  // A pupil must not run the class because its teacher has opened another page.
  if (table.settings.readAlong) return undefined;
  const host = table.standIn ?? table.owner;
  // A slow table waits for its owner, unless they have said that they are leaving.
  const isMissed = isSlow(table) ? hasOwnerLeft(table) && !connected.has(host) : isAway(table, host, connected);
  if (connected.has(table.owner) || !isMissed) return undefined;
  const here = table.people.filter((person) => isPresent(person) && person.key !== null && connected.has(person.key));
  return here.find(({ id }) => heldSeat(table, id)) ?? here[0];
}

export function appointStandIn(step: Step): void {
  const { key = null, name = '' } = successor(step.table, step.connected) ?? {};
  if (key === null) return;
  step.add({ type: 'hosts', owner: step.table.owner, standIn: key });
  step.tell({ kind: 'stands-in', name });
}

export function isOwnerBack({ owner, standIn }: TableState, connected: ReadonlySet<Key>): boolean {
  return standIn !== null && connected.has(owner);
}

export function restoreOwner(step: Step): void {
  if (!isOwnerBack(step.table, step.connected)) return;
  step.add({ type: 'hosts', owner: step.table.owner, standIn: null });
  step.tell({ kind: 'owner-back' });
}

/** A stand-in who has gone, or whose device is no longer theirs, stands in no more. */
export function checkStandIn(step: Step): void {
  const { owner, standIn } = step.table;
  const person = personOf(step.table, standIn);
  if (standIn !== null && !(person && isPresent(person))) step.add({ type: 'hosts', owner, standIn: null });
}
