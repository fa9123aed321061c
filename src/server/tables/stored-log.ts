import { type Entry, Fault, isSlow, type Log, type TableState, wakeTime } from '#table';
import type { Append, Store } from '../store/index.ts';

/** One table's log, in the store. */
export class StoredLog implements Log {
  /** The store has failed. A commit whose answer was lost may have been stored all the same. */
  isInDoubt = false;
  readonly #store: Store;
  readonly #id: string;

  constructor(store: Store, id: string) {
    this.#store = store;
    this.#id = id;
  }

  read(from: number): Promise<Entry[][]> {
    return this.#store.read(this.#id, from).catch(this.#doubt);
  }

  append(sequence: number, entries: readonly Entry[], after: TableState, before: TableState): Promise<boolean> {
    const [was, is] = [summaryOf(before), summaryOf(after)];
    const isSame = !was.slow && !is.slow && was.started === is.started && was.wake_at === is.wake_at;
    return this.#store.append(this.#id, sequence, entries, isSame ? undefined : is).catch(this.#doubt);
  }

  readonly #doubt = (error: unknown): never => {
    this.isInDoubt ||= error instanceof Fault;
    throw error;
  };
}

function summaryOf(table: TableState): NonNullable<Append['summary']> {
  const wakeAt = wakeTime(table);
  return {
    started: Number(table.homework !== null || table.heat.length + table.outcomes.length > 0),
    slow: Number(isSlow(table)),
    wake_at: wakeAt === null ? null : Math.ceil(wakeAt),
  };
}
