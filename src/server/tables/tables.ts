import { Refusal } from '../../base/refusal.ts';
import type { Key } from '../../table/index.ts';
import { type Opening, openTable } from '../../table/index.ts';
import { isTableId, readCode } from '../common/codes.ts';
import { Fault, noSuchTable } from '../common/problems.ts';
import { sha256 } from '../common/tokens.ts';
import type { Database } from '../store/database.ts';
import type { Listing } from '../store/store.ts';
import { HostedTable, type HostingDeps } from './hosted-table.ts';

const CHORE_MILLISECONDS = 1000;
/** A process that has the table in memory gets this long to wake it, before any other may. */
const HEAD_START_MILLISECONDS = 500;
const CLAIM_MILLISECONDS = 5000;
const DAMAGED_RETRY_MILLISECONDS = 3_600_000;
const LASTING_PROBLEMS = ['damaged', 'newer-format', 'no-such-table'];
const DAY_MILLISECONDS = 86_400_000;

/** Every table of this process. It loads them when they are asked for or due, and lets them go when they are idle. */
export class Tables {
  readonly #tables = new Map<string, HostedTable>();
  readonly #opening = new Map<string, Promise<HostedTable>>();
  readonly #retentionDays?: number;
  #premises: HostingDeps;
  #chores: Promise<void> = Promise.resolve();
  #cancelChores?: () => void;
  #isClosed = false;

  constructor(premises: HostingDeps, retentionDays?: number) {
    this.#premises = premises;
    this.#retentionDays = retentionDays;
  }

  get size(): number {
    return this.#tables.size;
  }

  /** Joins the other processes, if the database can have any, and begins the chores. */
  async start({ joinPeers }: Database): Promise<void> {
    const peers = await joinPeers?.({
      stepped: (id) =>
        this.#unasked(
          this.#ifOpen(id, (table) => table.catchUp()),
          id,
        ),
      changed: (id) => {
        for (const each of id === undefined ? [...this.#tables.keys(), ...this.#opening.keys()] : [id]) {
          this.#unasked(
            this.#ifOpen(each, (table) => this.#review(table)),
            each,
          );
        }
      },
      report: this.#premises.report,
    });
    this.#premises = { ...this.#premises, peers };
    this.#chores = this.#doChores();
  }

  async create(host: Key, opening: Opening): Promise<Listing> {
    const { store, time } = this.#premises;
    const entries = openTable(this.#premises, host, opening);
    this.#checkSpace();
    return store.create(sha256(JSON.stringify(entries)), entries, time.now());
  }

  async idOf(code: string): Promise<string> {
    const listing = await this.#premises.store.find('code', readCode(code));
    if (!listing) throw new Refusal('no-such-code', 'No table has that code. Check it with the host.');
    return listing.id;
  }

  /** A table for somebody who is using it, with every step that any process has acknowledged. */
  async enter(id: string): Promise<HostedTable> {
    const table = await this.#load(id);
    if (this.#premises.peers && !(await this.#review(table))) throw noSuchTable();
    await table.use();
    if (this.#tables.get(id) !== table) return this.enter(id);
    return table;
  }

  async delete(id: string): Promise<void> {
    await this.#premises.store.delete(id);
    await this.#dismiss(id);
  }

  /** Resolves when every step under way is stored. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#cancelChores?.();
    await this.#chores;
    await Promise.allSettled(this.#opening.values());
    await Promise.all([...this.#tables.values()].map((table) => table.close()));
    await this.#premises.peers?.leave();
  }

  async #load(id: string): Promise<HostedTable> {
    const known = this.#tables.get(id) ?? this.#opening.get(id);
    if (known) return known;
    if (!isTableId(id)) throw noSuchTable();
    this.#checkSpace();
    const opening = HostedTable.open(id, this.#premises);
    this.#opening.set(id, opening);
    try {
      const table = await opening;
      this.#tables.set(id, table);
      return table;
    } finally {
      this.#opening.delete(id);
    }
  }

  #checkSpace(): void {
    const { maxTables } = this.#premises.serverLimits;
    if (this.#isClosed) throw new Fault('unavailable', 'The server is restarting. Try again shortly.');
    if (this.#tables.size + this.#opening.size < maxTables) return;
    throw new Refusal('rate-limited', `This server has reached its limit of ${maxTables} tables. Try again shortly.`);
  }

  /** News of a table that is still being read may be newer than what is read, so it waits. */
  async #ifOpen(id: string, work: (table: HostedTable) => Promise<unknown>): Promise<void> {
    const table = this.#tables.get(id) ?? (await this.#opening.get(id)?.catch(() => undefined));
    if (table) await work(table);
  }

  async #review(table: HostedTable): Promise<boolean> {
    const exists = await table.review();
    if (!exists) await this.#forget(table);
    return exists;
  }

  async #dismiss(id: string): Promise<void> {
    await this.#ifOpen(id, (table) => this.#forget(table));
    await this.#premises.peers?.announce(id);
  }

  #forget(table: HostedTable): Promise<void> {
    if (this.#tables.get(table.id) === table) this.#tables.delete(table.id);
    table.dismissWatchers();
    return table.close();
  }

  #unasked(work: Promise<unknown>, id?: string): Promise<unknown> {
    return work.catch((error) => this.#premises.report(error, id));
  }

  async #doChores(): Promise<void> {
    await this.#unasked(this.#wakeDue());
    await this.#unasked(this.#tidyTables());
    await this.#unasked(this.#expire());
    await this.#unasked(this.#premises.store.scrub());
    if (this.#isClosed) return;
    this.#cancelChores = this.#premises.time.after(CHORE_MILLISECONDS, () => {
      this.#chores = this.#doChores();
    });
  }

  /** A table rings its own bells and asks its own bots once it is in memory. */
  async #wakeDue(): Promise<void> {
    const { store, time } = this.#premises;
    const due = time.now() - HEAD_START_MILLISECONDS;
    while (!this.#isClosed) {
      const ids = await store.claimDue(due, time.now() + CLAIM_MILLISECONDS);
      if (ids.length === 0) return;
      for (const id of ids) await this.#unasked(this.#wake(id), id);
      // SQLite answers without a turn of the event loop, and players must not wait for a long list.
      await new Promise(setImmediate);
    }
  }

  async #wake(id: string): Promise<void> {
    const { store, time } = this.#premises;
    try {
      await this.#review(await this.#load(id));
    } catch (error) {
      const isLasting = (error instanceof Fault || error instanceof Refusal) && LASTING_PROBLEMS.includes(error.code);
      if (isLasting) await store.putOff(id, time.now() + DAMAGED_RETRY_MILLISECONDS);
      throw error;
    }
  }

  async #tidyTables(): Promise<void> {
    for (const table of this.#tables.values()) {
      if (table.isInDoubt && !(await this.#review(table))) continue;
      if (table.isWatched) await table.use();
      else if (table.isIdle()) await this.#forget(table);
    }
  }

  async #expire(): Promise<void> {
    const { store, time, serverLimits } = this.#premises;
    const now = time.now();
    await store.expireCodes(now - serverLimits.codeIdleSeconds * 1000);
    const deleted = await store.deleteUnused('lobby', now - serverLimits.lobbyIdleSeconds * 1000);
    if (this.#retentionDays !== undefined) {
      deleted.push(...(await store.deleteUnused('started', now - this.#retentionDays * DAY_MILLISECONDS)));
    }
    for (const id of deleted) await this.#dismiss(id);
  }
}
