import { foldAll, type Step } from '../log/index.ts';
import type { Key, TableState } from '../state/index.ts';
import { Alarms } from './alarms.ts';
import type { Log, TableDeps } from './deps.ts';
import { Presence } from './presence.ts';
import { StepQueue, type Stored } from './step-queue.ts';

/** A table at play, on a server or in a browser. It stores each step before anyone is told, rings bells and asks bots. */
export class LiveTable {
  readonly #steps: StepQueue;
  readonly #alarms: Alarms;
  readonly #presence: Presence;
  readonly #listeners: (() => void)[] = [];

  /** Folds a table's log, or answers `null` if it is empty. */
  static async open(log: Log, deps: TableDeps): Promise<LiveTable | null> {
    const steps = await log.read(0);
    if (steps.length === 0) return null;
    return new LiveTable(log, deps, { table: foldAll(null, steps.flat(), deps.games), length: steps.length });
  }

  private constructor(log: Log, deps: TableDeps, stored: Stored) {
    this.#steps = new StepQueue(log, deps, stored, () => {
      this.#alarms.set();
      this.#presence.watchAbsences();
      this.#tell();
    });
    this.#alarms = new Alarms(this.#steps, deps);
    this.#presence = new Presence(this.#steps, deps);
    this.#alarms.set();
    this.#presence.giveBackTime();
  }

  /** As stored. */
  get table(): TableState {
    return this.#steps.table;
  }

  get connected(): ReadonlySet<Key> {
    return this.#steps.connected;
  }

  /** Calls back after each stored step, and each change in who is connected. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Decides a step after any bell that is due, and resolves once it is stored. `decide` may be run more than once. */
  submit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    return this.#steps.submit(decide);
  }

  /** Takes in the steps that other processes have stored. */
  refresh(): Promise<void> {
    return this.#steps.refresh();
  }

  /** Says whose devices are connected now, to any process. */
  attend(connected: ReadonlySet<Key>): void {
    this.#presence.attend(connected);
    this.#tell();
  }

  /** Ends the timers, and resolves when the steps under way are stored. */
  stop(): Promise<void> {
    this.#alarms.stop();
    this.#presence.stop();
    return this.#steps.settle();
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}
