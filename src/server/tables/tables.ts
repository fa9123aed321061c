import {
  type Key,
  noSuchCode,
  noSuchTable,
  type Opening,
  openTable,
  readCode,
  tooManyTables,
  unavailable,
} from '#table';
import { isTableId, sha256 } from '../common/index.ts';
import type { Database, Listing } from '../store/index.ts';
import type { HostingDeps } from './deps.ts';
import { HostedTable } from './hosted-table.ts';

/** The tables in this process's memory. Each is loaded when it is first asked for. */
export class Tables {
  readonly #tables = new Map<string, HostedTable>();
  readonly #opening = new Map<string, Promise<HostedTable>>();
  #deps: HostingDeps;
  #isClosed = false;

  constructor(deps: HostingDeps) {
    this.#deps = deps;
  }

  get size(): number {
    return this.#tables.size;
  }

  all(): Iterable<HostedTable> {
    return this.#tables.values();
  }

  /** Begins to hear of what other processes do, if the database can have any. */
  async joinPeers({ joinPeers }: Database): Promise<void> {
    const { report } = this.#deps;
    const follow = (id: string, work: (table: HostedTable) => Promise<unknown>) =>
      this.#ifOpen(id, work).catch((error) => report(error, id));
    const peers = await joinPeers?.({
      stepped: (id) => follow(id, (table) => table.catchUp()),
      changed: (id) => {
        const ids = id === undefined ? [...this.#tables.keys(), ...this.#opening.keys()] : [id];
        for (const each of ids) follow(each, (table) => this.sync(table));
      },
      report,
    });
    this.#deps = { ...this.#deps, peers };
  }

  async create(host: Key, opening: Opening): Promise<Listing> {
    const { store, time } = this.#deps;
    const entries = openTable(this.#deps, host, opening, time.now());
    this.#checkSpace();
    const kind = { started: Number(opening.homework !== undefined), slow: Number(Boolean(opening.slowHours)) };
    return store.create(sha256(JSON.stringify(entries)), entries, time.now(), kind);
  }

  async idOf(code: string): Promise<string> {
    const listing = await this.#deps.store.find('code', readCode(code));
    if (!listing) throw noSuchCode();
    return listing.id;
  }

  /** A table for somebody who is using it, with every step that any process has acknowledged. */
  async enter(id: string): Promise<HostedTable> {
    const table = await this.load(id);
    if (this.#deps.peers && !(await this.sync(table))) throw noSuchTable();
    await table.use();
    return this.#tables.get(id) === table ? table : this.enter(id);
  }

  async load(id: string): Promise<HostedTable> {
    const known = this.#tables.get(id) ?? this.#opening.get(id);
    if (known) return known;
    if (!isTableId(id)) throw noSuchTable();
    this.#checkSpace();
    const opening = HostedTable.open(id, this.#deps);
    this.#opening.set(id, opening);
    try {
      const table = await opening;
      this.#tables.set(id, table);
      return table;
    } finally {
      this.#opening.delete(id);
    }
  }

  /** Brings a table up to the store, and answers whether it is still there. */
  async sync(table: HostedTable): Promise<boolean> {
    const exists = await table.sync();
    if (!exists) await this.unload(table);
    return exists;
  }

  unload(table: HostedTable): Promise<void> {
    if (this.#tables.get(table.id) === table) this.#tables.delete(table.id);
    table.emit('gone');
    return table.live.stop();
  }

  async delete(id: string): Promise<void> {
    await this.#deps.store.delete(id);
    await this.unloadEverywhere(id);
  }

  /** For a table that has left the store. */
  async unloadEverywhere(id: string): Promise<void> {
    await this.#ifOpen(id, (table) => this.unload(table));
    await this.#deps.peers?.announce(id);
  }

  /** Resolves when every step under way is stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled(this.#opening.values());
    await Promise.all([...this.all()].map(({ live }) => live.stop()));
    await this.#deps.peers?.leave();
  }

  #checkSpace(): void {
    const { maxTables } = this.#deps.serverLimits;
    if (this.#isClosed) throw unavailable('restarting');
    if (this.#tables.size + this.#opening.size >= maxTables) throw tooManyTables(maxTables);
  }

  /** News of a table that is still being read may be newer than what is read, so it waits. */
  async #ifOpen(id: string, work: (table: HostedTable) => Promise<unknown>): Promise<void> {
    const table = this.#tables.get(id) ?? (await this.#opening.get(id)?.catch(() => undefined));
    if (table) await work(table);
  }
}
