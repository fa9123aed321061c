import { Refusal } from '../../base/refusal.ts';
import { hasShare } from '../../base/share.ts';
import {
  checkMayLook,
  isMember,
  type Key,
  mayLook,
  type Recipient,
  shutOut,
  type TableState,
  tableView,
  type ViewContext,
  viewsOf,
} from '../../table/index.ts';
import type { ServerFrame } from '../../table/protocol/protocol.ts';
import { PatchWriter, patchOf } from './patch.ts';

/** A socket, as a table sees it. */
export interface Watcher {
  send(text: string): void;
  /** Says why, and closes. */
  turnAway(error: unknown): void;
}

/** All that a table's views are drawn from. */
export interface Snapshot extends ViewContext {
  readonly table: TableState;
}

/** One table's sockets. It keeps the snapshot that they were last shown, which is far smaller than their views of it. */
export class Watchers {
  readonly #watching = new Map<Watcher, Recipient>();
  #shown: Snapshot;

  constructor(snapshot: Snapshot) {
    this.#shown = snapshot;
  }

  get size(): number {
    return this.#watching.size;
  }

  /** Whose devices are here. */
  keys(): Key[] {
    return [...new Set([...this.#watching.values()].flatMap((recipient) => recipient.key ?? []))];
  }

  /** Refuses a socket that may not come in. At a full table, the latest spectator makes way for one of its people. */
  makeRoom(key: Key | null, limit: number): void {
    const { table } = this.#shown;
    checkMayLook(table, key);
    const full = () => new Refusal('rate-limited', `This table has reached its limit of ${limit} sockets.`);
    if (isMember(table, key)) {
      const all = [...this.#watching];
      const members = all.filter(([, recipient]) => isMember(table, recipient.key));
      const own = members.filter(([, recipient]) => recipient.key === key);
      if (!hasShare(own.length, members.length, limit)) throw full();
      const spectator = this.size >= limit && all.findLast((entry) => !members.includes(entry));
      if (spectator) this.#dismiss(spectator[0], full());
    } else if (this.size >= limit) throw full();
  }

  add(watcher: Watcher, recipient: Recipient): void {
    const view = tableView(this.#shown.table, recipient, this.#shown);
    watcher.send(textOf({ type: 'table', table: view }));
    this.#watching.set(watcher, recipient);
  }

  delete(watcher: Watcher): void {
    this.#watching.delete(watcher);
  }

  /** A game whose view fails costs its own sockets, and neither the step that led there nor the process. */
  show(snapshot: Snapshot): void {
    const before = this.#shown;
    const { table } = snapshot;
    this.#shown = snapshot;
    if (this.size === 0) return;
    if (before.table.settings !== table.settings || before.table.people !== table.people) this.#shutOut(table);
    try {
      this.#sendPatches(before, snapshot);
    } catch (error) {
      this.turnAway(error);
    }
  }

  turnAway(error: unknown): void {
    for (const watcher of this.#watching.keys()) watcher.turnAway(error);
  }

  /** A socket with no token can't be known again, but it was there before the lock. */
  #shutOut(table: TableState): void {
    for (const [watcher, recipient] of this.#watching) {
      if (recipient.key !== null && !mayLook(table, recipient.key))
        this.#dismiss(watcher, shutOut(table, recipient.key));
    }
  }

  #dismiss(watcher: Watcher, refusal: Refusal): void {
    this.#watching.delete(watcher);
    watcher.turnAway(refusal);
  }

  /** A patch is worked out from two views alone, so a secret can cause none and shape none. Spectators share one. */
  #sendPatches(before: Snapshot, after: Snapshot): void {
    const [was, is] = [viewsOf(before.table, before), viewsOf(after.table, after)];
    const writer = new PatchWriter();
    for (const [watcher, recipient] of this.#watching) {
      const former = was(recipient);
      const operations = is(recipient).reduce((sofar, part, index) => sofar + writer.between(former[index], part), '');
      if (operations) watcher.send(`{"type":"patch","patch":${patchOf(operations)}}`);
    }
  }
}

export function textOf(frame: ServerFrame): string {
  return JSON.stringify(frame);
}
