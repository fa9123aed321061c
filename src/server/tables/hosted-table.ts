import { EventEmitter } from 'node:events';
import { Refusal } from '#base';
import {
  damagedTable,
  Fault,
  type Key,
  LiveTable,
  noSuchTable,
  type TableState,
  type ViewContext,
  wakeTime,
} from '#table';
import type { Listing } from '../store/index.ts';
import { Attendance } from './attendance.ts';
import type { HostingDeps } from './deps.ts';
import { StoredLog } from './stored-log.ts';

/** All that a table's views are drawn from. */
export interface Snapshot extends ViewContext {
  readonly table: TableState;
}

/**
 * A live table, and what only a server knows of it: its code, its sockets' keys, and when it was last used. It emits
 * `change` when its snapshot may have changed, and `gone` when it leaves this process's memory.
 */
export class HostedTable extends EventEmitter<{ change: []; gone: [] }> {
  readonly live: LiveTable;
  readonly #deps: HostingDeps;
  readonly #log: StoredLog;
  readonly #attendance: Attendance;
  #listing: Listing;
  #usedAt: number;
  #touching?: Promise<void>;
  #syncsBegun = 0;
  #freshestSync = 0;

  static async open(id: string, deps: HostingDeps): Promise<HostedTable> {
    const listing = await deps.store.find('id', id);
    if (!listing) throw noSuchTable();
    const log = new StoredLog(deps.store, id);
    const live = await LiveTable.open(log, { ...deps, report: (error) => deps.report(error, id) }).catch(asDamage);
    if (!live) throw noSuchTable();
    return new HostedTable(live, log, listing, deps);
  }

  private constructor(live: LiveTable, log: StoredLog, listing: Listing, deps: HostingDeps) {
    super();
    this.live = live;
    this.#log = log;
    this.#listing = listing;
    this.#deps = deps;
    this.#attendance = new Attendance(listing.id, live, deps.peers);
    this.#usedAt = deps.time.now();
    live.onChange(() => this.emit('change'));
  }

  get id(): string {
    return this.#listing.id;
  }

  get snapshot(): Snapshot {
    return { table: this.live.table, id: this.id, code: this.#listing.code, connected: this.live.connected };
  }

  get isWatched(): boolean {
    return this.#attendance.isAnyoneHere;
  }

  get isIdle(): boolean {
    const now = this.#deps.time.now();
    const span = this.#deps.serverLimits.tableIdleSeconds * 1000;
    const wakesSoon = (wakeTime(this.live.table) ?? Number.POSITIVE_INFINITY) < now + span;
    return !this.isWatched && !wakesSoon && now - this.#usedAt > span;
  }

  /** The store has failed since the last sync, so it may hold steps that have not been taken in. */
  get isInDoubt(): boolean {
    return this.#log.isInDoubt;
  }

  /** A socket has opened. */
  arrive(key: Key | null): void {
    this.#attendance.arrive(key);
  }

  leave(key: Key | null): void {
    this.#usedAt = this.#deps.time.now();
    this.#attendance.leave(key);
  }

  /** Takes in the steps that other processes have stored. */
  catchUp(): Promise<void> {
    return this.live.refresh().catch(asDamage);
  }

  /** Takes in all that other processes may have changed. Answers `false` if they have deleted the table. */
  async sync(): Promise<boolean> {
    const { store, peers } = this.#deps;
    const number = ++this.#syncsBegun;
    this.#log.isInDoubt = false;
    const news = Promise.all([store.find('id', this.id), peers?.attending(this.id), this.catchUp()]);
    const [listing, elsewhere = []] = await news.catch((error) => {
      this.#log.isInDoubt ||= error instanceof Fault && error.code === 'unavailable';
      throw error;
    });
    if (!listing) return false;
    if (number < this.#freshestSync) return true;
    this.#freshestSync = number;
    this.#listing = listing;
    this.#attendance.setElsewhere(elsewhere);
    return true;
  }

  /** Keeps the table in memory and its code alive. The store hears of it only now and then. */
  async use(): Promise<void> {
    const { time, serverLimits } = this.#deps;
    this.#usedAt = time.now();
    const shortestLife = Math.min(serverLimits.codeIdleSeconds, serverLimits.lobbyIdleSeconds) * 1000;
    if (this.#listing.code !== null && this.#usedAt - this.#listing.used_at < shortestLife / 10) return;
    this.#touching ??= this.#touch().finally(() => {
      this.#touching = undefined;
    });
    await this.#touching;
  }

  /** A table that can't be written to can still be looked at, so a failure here is only logged. */
  async #touch(): Promise<void> {
    try {
      this.#listing = (await this.#deps.store.touch(this.id, this.#usedAt)) ?? this.#listing;
      this.emit('change');
    } catch (error) {
      this.#deps.report(error, this.id);
    }
  }
}

/** A stored log that can't be folded is no fault of whoever asked for it. */
function asDamage(error: unknown): never {
  if (error instanceof Fault || (error instanceof Refusal && error.code === 'newer-format')) throw error;
  throw damagedTable(error);
}
