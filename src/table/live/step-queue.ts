import { Refusal } from '#base';
import { keepHowToTime } from '../heats/index.ts';
import { foldAll, Step } from '../log/index.ts';
import { keepTime, playsOf } from '../play/index.ts';
import { tableDeleted } from '../protocol/index.ts';
import type { Key, TableState } from '../state/index.ts';
import type { Log, TableDeps } from './deps.ts';

/** A table as its log has it. `length` is how many steps that is. Secrets move it, so it is never shown. */
export interface Stored {
  readonly table: TableState;
  readonly length: number;
}

/** Decides one step at a time, and stores each before the table changes. */
export class StepQueue {
  /** Whose devices have a live connection, to any process. */
  connected: ReadonlySet<Key> = new Set();
  readonly #log: Log;
  readonly #deps: TableDeps;
  readonly #onStored: () => void;
  #table: TableState;
  #length: number;
  #last: Promise<unknown> = Promise.resolve();

  constructor(log: Log, deps: TableDeps, { table, length }: Stored, onStored: () => void) {
    this.#log = log;
    this.#deps = deps;
    this.#table = table;
    this.#length = length;
    this.#onStored = onStored;
  }

  get table(): TableState {
    return this.#table;
  }

  submit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    return this.#inTurn(async () => {
      await this.#commit((step) => {
        for (const play of playsOf(step)) keepTime(play, this.#deps.lastOutage());
        keepHowToTime(step);
      });
      return this.#commit(decide);
    });
  }

  async refresh(): Promise<void> {
    await this.#inTurn(() => this.#catchUp());
  }

  /** Resolves when the steps under way are stored. */
  async settle(): Promise<void> {
    await this.#last;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  async #commit<Reply>(decide: (step: Step) => Reply): Promise<Reply> {
    for (;;) {
      const step = new Step(this.#table, this.#deps, this.#deps.time.now(), this.connected);
      let reply: Reply;
      try {
        reply = decide(step);
      } catch (error) {
        // The sender may have heard from another process of a step that we have not.
        if (error instanceof Refusal && (await this.#catchUp())) continue;
        throw error;
      }
      if (step.entries.length === 0) return reply;
      if (await this.#log.append(this.#length, step.entries, step.table, this.#table)) {
        this.#advance(step.table, 1);
        return reply;
      }
      if (!(await this.#catchUp())) throw tableDeleted();
    }
  }

  async #catchUp(): Promise<boolean> {
    const steps = await this.#log.read(this.#length);
    if (steps.length === 0) return false;
    this.#advance(foldAll(this.#table, steps.flat(), this.#deps.games), steps.length);
    return true;
  }

  #advance(table: TableState, steps: number): void {
    this.#table = table;
    this.#length += steps;
    this.#onStored();
  }
}
