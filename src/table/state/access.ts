/** Somebody's standing at a table. A host is the owner or their stand-in. */

import { Refusal } from '#base';
import { roundsPlayed } from '#engine';
import { message } from '../messages/index.ts';
import { heatsOf } from './evening.ts';
import type { Key } from './person.ts';
import { type HeldSeat, personOf, seatOfDevice, type TableState } from './table.ts';

export function isHost({ owner, standIn }: TableState, key: Key | null): boolean {
  return key !== null && (key === owner || key === standIn);
}

export function checkHost(table: TableState, key: Key): void {
  if (!isHost(table, key)) throw new Refusal('host-only', message('access.hostOnly'));
}

export function checkOwner(table: TableState, key: Key): void {
  checkHost(table, key);
  if (key !== table.owner) throw new Refusal('host-only', message('access.ownerOnly'));
}

/** The owner, and anybody who has joined and has not been removed. */
export function isMember(table: TableState, key: Key | null): boolean {
  const person = personOf(table, key);
  return key === table.owner || (person !== undefined && person.wish !== 'removed');
}

export function hasOwnerLeft(table: TableState): boolean {
  return personOf(table, table.owner)?.wish === 'gone';
}

/** A locked table is closed to those who were not there. */
export function mayLook(table: TableState, key: Key | null): boolean {
  if (!table.settings.locked || isMember(table, key)) return true;
  return key !== null && table.onlookers.includes(key) && !personOf(table, key);
}

export function checkMayLook(table: TableState, key: Key | null): void {
  if (!mayLook(table, key)) throw shutOut(table, key);
}

/** Why a device is not let in. */
export function shutOut(table: TableState, key: Key | null): Refusal {
  if (personOf(table, key)?.wish === 'removed') {
    return new Refusal('removed', message('access.removed'));
  }
  if (table.claims.some((claim) => claim.key === key)) return new Refusal('unadmitted', message('access.unadmitted'));
  return new Refusal('locked', message('access.locked'));
}

export function checkUnmuted(table: TableState, key: Key): void {
  const person = personOf(table, key);
  if (person && table.muted.includes(person.id)) throw new Refusal('muted', message('access.muted'));
}

/**
 * Those whose name only the owner may change. In a class, a wrong tap can be undone until a round has been played under that
 * name; after that, a new name would give the work to another pupil. Nor is a new name a way round a mute.
 */
export function namesKept(table: TableState): readonly number[] {
  if (!table.settings.readAlong) return table.muted;
  const begun = heatsOf(table)
    .flat()
    .filter(({ game, state }) => roundsPlayed(game, state) > 0);
  return [...new Set([...table.muted, ...begun.flatMap(({ spells }) => spells.map(({ person }) => person))])];
}

export function notSeated(): Refusal {
  return new Refusal('not-seated', message('access.notSeated'));
}

export function ownSeat(table: TableState, key: Key): HeldSeat {
  const held = seatOfDevice(table, key);
  if (!held) throw notSeated();
  return held;
}

export function found<Somebody>(somebody: Somebody | undefined): Somebody {
  if (somebody === undefined) throw new Refusal('no-such-person', message('people.gone'));
  return somebody;
}
