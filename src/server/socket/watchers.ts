import type { Operation } from 'fast-json-patch';
import { hasShare, type Refusal } from '#base';
import {
  checkMayLook,
  isMember,
  type Key,
  mayLook,
  noSuchTable,
  type Recipient,
  type ServerFrame,
  shutOut,
  tableView,
  tooManySockets,
  Viewpoints,
} from '#table';
import type { HostedTable, Snapshot } from '../tables/index.ts';
import { patchesBetween } from './patch.ts';

/** A socket, as a table sees it. */
export interface Watcher {
  send(text: string): void;
  /** Says why, and closes. */
  turnAway(error: unknown): void;
}

const byTable = new WeakMap<HostedTable, Watchers>();

export function watchersOf(table: HostedTable): Watchers {
  const watchers = byTable.get(table) ?? new Watchers(table);
  byTable.set(table, watchers);
  return watchers;
}

/** One table's sockets. Each is sent its view, and then a patch for each change. */
class Watchers {
  readonly #watching = new Map<Watcher, Recipient>();
  #shown: Snapshot;
  /** Of `#shown`, once a socket has needed them. */
  #views?: Viewpoints;

  constructor(table: HostedTable) {
    this.#shown = table.snapshot;
    table.on('change', () => this.#show(table.snapshot));
    table.on('gone', () => this.#turnAllAway(noSuchTable()));
  }

  add(watcher: Watcher, recipient: Recipient): void {
    watcher.send(textOf({ type: 'table', table: tableView(this.#shown.table, recipient, this.#shown) }));
    this.#watching.set(watcher, recipient);
  }

  showWall(watcher: Watcher, hasWall: boolean): void {
    const was = this.#watching.get(watcher);
    if (!was) return;
    const recipient = { ...was, hasWall };
    this.#views ??= new Viewpoints(this.#shown.table, this.#shown);
    sendPatch(watcher, patchesBetween(this.#views, this.#views)(recipient, was));
    this.#watching.set(watcher, recipient);
  }

  delete(watcher: Watcher): void {
    this.#watching.delete(watcher);
  }

  /** Refuses a socket that may not come in. At a full table, the latest spectator makes way for one of its people. */
  makeRoom(key: Key | null, limit: number): void {
    const { table } = this.#shown;
    checkMayLook(table, key);
    const isFull = this.#watching.size >= limit;
    if (!isMember(table, key)) {
      if (isFull) throw tooManySockets('table', limit);
      return;
    }
    const all = [...this.#watching];
    const members = all.filter(([, recipient]) => isMember(table, recipient.key));
    const own = members.filter(([, recipient]) => recipient.key === key);
    if (!hasShare(own.length, members.length, limit)) throw tooManySockets('table', limit);
    const spectator = isFull && all.findLast(([, recipient]) => !isMember(table, recipient.key));
    if (spectator) this.#dismiss(spectator[0], tooManySockets('table', limit));
  }

  /** A game whose view fails costs its own sockets, and neither the step that led there nor the process. */
  #show(after: Snapshot): void {
    const [before, viewsBefore] = [this.#shown, this.#views];
    this.#shown = after;
    this.#views = undefined;
    if (this.#watching.size === 0) return;
    if (before.table.settings !== after.table.settings || before.table.people !== after.table.people) this.#shutOut();
    try {
      const former = viewsBefore ?? new Viewpoints(before.table, before);
      this.#views = new Viewpoints(after.table, after, former);
      const patchFor = patchesBetween(former, this.#views);
      for (const [watcher, recipient] of this.#watching) sendPatch(watcher, patchFor(recipient));
    } catch (error) {
      this.#turnAllAway(error);
    }
  }

  /** A socket with no token can't be known again, but it was there before the lock. */
  #shutOut(): void {
    const { table } = this.#shown;
    for (const [watcher, { key }] of this.#watching) {
      if (key !== null && !mayLook(table, key)) this.#dismiss(watcher, shutOut(table, key));
    }
  }

  #turnAllAway(error: unknown): void {
    for (const watcher of this.#watching.keys()) watcher.turnAway(error);
  }

  #dismiss(watcher: Watcher, refusal: Refusal): void {
    this.#watching.delete(watcher);
    watcher.turnAway(refusal);
  }
}

function sendPatch(watcher: Watcher, patch: readonly Operation[]): void {
  if (patch.length > 0) watcher.send(textOf({ type: 'patch', patch }));
}

export function textOf(frame: ServerFrame): string {
  return JSON.stringify(frame);
}
