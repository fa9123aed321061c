import { Refusal } from '../../base/refusal.ts';
import {
  checkMayLook,
  type Key,
  LiveTable,
  type Log,
  type Recipient,
  type Step,
  seated,
  type TableDeps,
  type TableState,
  type TableView,
  tableView,
  wakeTime,
} from '../../table/index.ts';
import type { Limits } from '../common/limits.ts';
import { Fault, noSuchTable } from '../common/problems.ts';
import { type Snapshot, type Watcher, Watchers } from '../socket/watchers.ts';
import type { Peers } from '../store/database.ts';
import type { Listing, Store } from '../store/store.ts';
import type { Thinker } from './thinker.ts';

/** What every live table shares. */
export interface HostingDeps extends Omit<TableDeps, 'think' | 'report'> {
  readonly store: Store;
  readonly thinker: Thinker;
  readonly serverLimits: Limits;
  readonly peers?: Peers;
  report(error: unknown, table?: string): void;
}

/** A table in this process's memory, with the sockets that watch it. */
export class HostedTable {
  readonly #premises: HostingDeps;
  readonly #liveTable: LiveTable;
  readonly #watchers: Watchers;
  #listing: Listing;
  #elsewhere: readonly Key[] = [];
  #usedAt: number;
  #touching?: Promise<void>;
  #reviewsBegun = 0;
  #freshestReview = 0;
  #isInDoubt = false;

  static async open(id: string, premises: HostingDeps): Promise<HostedTable> {
    const { store, thinker } = premises;
    const listing = await store.find('id', id);
    if (!listing) throw noSuchTable();
    let live: HostedTable | undefined;
    // A commit whose answer was lost may have been stored all the same.
    const doubt = (error: unknown): never => {
      if (live && error instanceof Fault) live.#isInDoubt = true;
      throw error;
    };
    const log: Log = {
      read: (from) => store.read(id, from).catch(doubt),
      append: (sequence, entries, table) =>
        store.append(id, sequence, entries, newSummary(live?.table, table)).catch(doubt),
    };
    // Listed, because with a spread V8 keeps a hidden class for each table.
    const { games, chance, limits, botPace, time, lastOutage } = premises;
    const deps: TableDeps = {
      games,
      chance,
      limits,
      botPace,
      time,
      lastOutage,
      think: (question) =>
        thinker.think(question, live && seated(live.table).some(({ bot }) => bot === null) ? 'people' : 'bots'),
      report: (error) => premises.report(error, id),
    };
    const liveTable = await LiveTable.open(log, deps, () => live?.tell()).catch(asDamage);
    if (!liveTable) throw noSuchTable();
    live = new HostedTable(premises, liveTable, listing);
    return live;
  }

  private constructor(premises: HostingDeps, liveTable: LiveTable, listing: Listing) {
    this.#premises = premises;
    this.#liveTable = liveTable;
    this.#listing = listing;
    this.#usedAt = premises.time.now();
    this.#watchers = new Watchers(this.#snapshot());
  }

  get id(): string {
    return this.#listing.id;
  }

  get table(): TableState {
    return this.#liveTable.table;
  }

  get isWatched(): boolean {
    return this.#watchers.size > 0;
  }

  /** The store has failed since the last review, so it may hold steps that have not been taken in. */
  get isInDoubt(): boolean {
    return this.#isInDoubt;
  }

  view(key: Key | null): TableView {
    checkMayLook(this.table, key);
    return tableView(this.table, { key }, this.#snapshot());
  }

  /** Decides a step, and resolves once it is stored and this process's sockets have been told. */
  submit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    return this.#liveTable.submit(decide);
  }

  watch(recipient: Recipient, watcher: Watcher): void {
    const { key } = recipient;
    this.#watchers.makeRoom(key, this.#premises.serverLimits.maxSocketsPerTable);
    // The first frame already shows its own device as connected.
    const keys = this.#watchers.keys();
    if (key !== null && !keys.includes(key)) this.#publishPresence([...keys, key]);
    this.#watchers.add(watcher, recipient);
  }

  unwatch(key: Key | null, watcher: Watcher): void {
    this.#watchers.delete(watcher);
    this.#usedAt = this.#premises.time.now();
    const keys = this.#watchers.keys();
    if (key !== null && !keys.includes(key)) this.#publishPresence(keys);
  }

  /** Takes in the steps that other processes have stored. */
  catchUp(): Promise<void> {
    return this.#liveTable.refresh().catch(asDamage);
  }

  /** Takes in all that other processes may have changed. Answers `false` if they have deleted the table. */
  async review(): Promise<boolean> {
    const { store, peers } = this.#premises;
    const number = ++this.#reviewsBegun;
    this.#isInDoubt = false;
    const news = Promise.all([store.find('id', this.id), peers?.attending(this.id), this.catchUp()]);
    const [listing, elsewhere = []] = await news.catch((error) => {
      this.#isInDoubt ||= error instanceof Fault && error.code === 'unavailable';
      throw error;
    });
    if (!listing) return false;
    if (number < this.#freshestReview) return true;
    this.#freshestReview = number;
    this.#listing = listing;
    this.#elsewhere = elsewhere;
    this.#attend(this.#watchers.keys());
    return true;
  }

  /** Keeps the table in memory and its code alive. The store hears of it only now and then. */
  async use(): Promise<void> {
    const { time, serverLimits } = this.#premises;
    this.#usedAt = time.now();
    const shortestLife = Math.min(serverLimits.codeIdleSeconds, serverLimits.lobbyIdleSeconds) * 1000;
    if (this.#listing.code !== null && this.#usedAt - this.#listing.used_at < shortestLife / 10) return;
    this.#touching ??= this.#touch().finally(() => {
      this.#touching = undefined;
    });
    await this.#touching;
  }

  isIdle(): boolean {
    const { time, serverLimits } = this.#premises;
    const span = serverLimits.tableIdleSeconds * 1000;
    const wakesSoon = (wakeTime(this.table) ?? Number.POSITIVE_INFINITY) < time.now() + span;
    return !this.isWatched && !wakesSoon && time.now() - this.#usedAt > span;
  }

  /** Resolves when the steps under way are stored. */
  close(): Promise<void> {
    return this.#liveTable.stop();
  }

  tell(): void {
    this.#watchers.show(this.#snapshot());
  }

  dismissWatchers(): void {
    this.#watchers.turnAway(noSuchTable());
  }

  #snapshot(): Snapshot {
    return { table: this.table, id: this.id, code: this.#listing.code, connected: this.#liveTable.connected };
  }

  /** A table that can't be written to can still be looked at, so a failure here is only logged. */
  async #touch(): Promise<void> {
    try {
      this.#listing = (await this.#premises.store.touch(this.id, this.#usedAt)) ?? this.#listing;
      this.tell();
    } catch (error) {
      this.#premises.report(error, this.id);
    }
  }

  #publishPresence(keysHere: readonly Key[]): void {
    this.#premises.peers?.attend(this.id, keysHere);
    this.#attend(keysHere);
  }

  #attend(keysHere: readonly Key[]): void {
    this.#liveTable.attend(new Set([...keysHere, ...this.#elsewhere]));
  }
}

function newSummary(before: TableState | undefined, after: TableState) {
  const started = ({ heat, outcomes }: TableState) => Number(heat.length + outcomes.length > 0);
  const isSame = before && started(before) === started(after) && wakeTime(before) === wakeTime(after);
  if (isSame) return undefined;
  const wakeAt = wakeTime(after);
  return { started: started(after), wake_at: wakeAt === null ? null : Math.ceil(wakeAt) };
}

/** A stored log that can't be folded is no fault of whoever asked for it. */
function asDamage(error: unknown): never {
  if (error instanceof Fault || (error instanceof Refusal && error.code === 'newer-format')) throw error;
  throw new Fault('damaged', "This table's saved data is damaged, so it can't be opened.", error);
}
