import { Refusal } from '#base';
import { Fault } from '#table';
import type { HostingDeps } from './deps.ts';
import type { Tables } from './tables.ts';

const CHORE_MILLISECONDS = 1000;
/** A process that has the table in memory gets this long to wake it, before any other may. */
const HEAD_START_MILLISECONDS = 500;
const CLAIM_MILLISECONDS = 5000;
const DAMAGED_RETRY_MILLISECONDS = 3_600_000;
const LASTING_PROBLEMS = ['damaged', 'newer-format', 'no-such-table'];
const DAY_MILLISECONDS = 86_400_000;

/** Each second: wakes the tables that are due, unloads those that are idle, and expires codes and tables. */
export class Chores {
  readonly #tables: Tables;
  readonly #deps: HostingDeps;
  #round?: Promise<void>;
  #cancel?: () => void;
  #isStopped = false;

  constructor(tables: Tables, deps: HostingDeps) {
    this.#tables = tables;
    this.#deps = deps;
  }

  start(): void {
    this.#round = this.#doRound();
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancel?.();
    await this.#round;
  }

  async #doRound(): Promise<void> {
    const { store, time, report } = this.#deps;
    await this.#wakeDue().catch(report);
    await this.#unloadIdle().catch(report);
    await this.#expire().catch(report);
    await store.scrub().catch(report);
    if (!this.#isStopped) this.#cancel = time.after(CHORE_MILLISECONDS, () => this.start());
  }

  /** A table rings its own bells and asks its own bots once it is in memory. */
  async #wakeDue(): Promise<void> {
    const { store, time, report } = this.#deps;
    const due = time.now() - HEAD_START_MILLISECONDS;
    while (!this.#isStopped) {
      const ids = await store.claimDue(due, time.now() + CLAIM_MILLISECONDS);
      if (ids.length === 0) return;
      for (const id of ids) await this.#wake(id).catch((error) => report(error, id));
      // SQLite answers without a turn of the event loop, and players must not wait for a long list.
      await new Promise(setImmediate);
    }
  }

  async #wake(id: string): Promise<void> {
    const { store, time } = this.#deps;
    try {
      await this.#tables.sync(await this.#tables.load(id));
    } catch (error) {
      const isLasting = (error instanceof Fault || error instanceof Refusal) && LASTING_PROBLEMS.includes(error.code);
      if (isLasting) await store.putOff(id, time.now() + DAMAGED_RETRY_MILLISECONDS);
      throw error;
    }
  }

  async #unloadIdle(): Promise<void> {
    for (const table of this.#tables.all()) {
      if (table.isInDoubt && !(await this.#tables.sync(table))) continue;
      if (table.isWatched) await table.use();
      else if (table.isIdle) await this.#tables.unload(table);
    }
  }

  async #expire(): Promise<void> {
    const { store, time, serverLimits, retentionDays } = this.#deps;
    const now = time.now();
    const slowSince = now - serverLimits.slowIdleSeconds * 1000;
    await store.expireCodes(now - serverLimits.codeIdleSeconds * 1000, slowSince);
    const deleted = await store.deleteUnused('lobby', now - serverLimits.lobbyIdleSeconds * 1000, slowSince);
    if (retentionDays !== undefined) {
      deleted.push(...(await store.deleteUnused('started', now - retentionDays * DAY_MILLISECONDS, slowSince)));
    }
    for (const id of deleted) await this.#tables.unloadEverywhere(id);
  }
}
