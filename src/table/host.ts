import { Refusal } from '../engine/refusal.ts';
import type { Key, Person, TableState } from './state.ts';
import type { Step } from './step.ts';

/** Long enough for a phone to be woken or a page reloaded. */
export const HOST_MISSED_AFTER_MILLISECONDS = 30_000;

export function passHost(step: Step, { key, claims, name }: Person): void {
  if (key === null || claims !== null) throw new Refusal('no-such-person', `${name} can't be the host.`);
  step.add({ type: 'host', key, wasLive: true });
}

/** Who would take over now: the first seated person who is connected, if the host is not. */
export function successor(table: TableState, connected: ReadonlySet<Key>): Person | undefined {
  if (!table.hostWasLive || connected.has(table.host)) return undefined;
  return table.seats.find(({ key }) => key !== null && connected.has(key));
}

export function noteLiveHost(step: Step, connected: ReadonlySet<Key>): void {
  const { host, hostWasLive } = step.table;
  if (!hostWasLive && connected.has(host)) step.add({ type: 'host', key: host, wasLive: true });
}

export function replaceMissingHost(step: Step, connected: ReadonlySet<Key>): void {
  const { host, awayHost } = step.table;
  const key = successor(step.table, connected)?.key;
  if (key) step.add({ type: 'host', key, wasLive: true, standsInFor: awayHost ?? host });
}

/** The host who went missing, if they are connected again. */
export function returnedHost({ awayHost }: TableState, connected: ReadonlySet<Key>): Key | null {
  return awayHost !== null && connected.has(awayHost) ? awayHost : null;
}

export function restoreHost(step: Step, connected: ReadonlySet<Key>): void {
  const key = returnedHost(step.table, connected);
  if (key !== null) step.add({ type: 'host', key, wasLive: true });
}
