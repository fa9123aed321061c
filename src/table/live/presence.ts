import type { Step } from '../log/index.ts';
import {
  appointStandIn,
  HOST_MISSED_AFTER_MILLISECONDS,
  isOwnerBack,
  newlyLive,
  noteLive,
  restoreOwner,
  successor,
} from '../people/index.ts';
import { timeLost } from '../play/index.ts';
import type { Key } from '../state/index.ts';
import type { TableDeps } from './deps.ts';
import type { StepQueue } from './step-queue.ts';

/** What a table does by itself as devices come and go: it gives back lost time, and finds a host if its own is away. */
export class Presence {
  readonly #steps: StepQueue;
  readonly #deps: TableDeps;
  #cancelHandover?: () => void;
  #isStopped = false;

  constructor(steps: StepQueue, deps: TableDeps) {
    this.#steps = steps;
    this.#deps = deps;
  }

  attend(connected: ReadonlySet<Key>): void {
    this.#steps.connected = connected;
    if (newlyLive(this.#steps.table, connected).length > 0) this.#submit(noteLive);
    this.giveBackTime();
    this.watchHost();
  }

  /** Every step keeps time first, so an empty one will do. */
  giveBackTime(): void {
    const outage = this.#deps.lastOutage();
    if (this.#steps.table.heat.some(({ progress }) => timeLost(progress, outage) > 0)) this.#submit(() => {});
  }

  watchHost(): void {
    const { table, connected } = this.#steps;
    if (isOwnerBack(table, connected)) this.#submit(restoreOwner);
    if (this.#isStopped || !successor(table, connected)) {
      this.#cancelHandover?.();
      this.#cancelHandover = undefined;
      return;
    }
    this.#cancelHandover ??= this.#deps.time.after(HOST_MISSED_AFTER_MILLISECONDS, () => {
      this.#cancelHandover = undefined;
      this.#submit(appointStandIn);
    });
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelHandover?.();
  }

  #submit(decide: (step: Step) => void): void {
    if (!this.#isStopped) this.#steps.submit(decide).catch((error) => this.#deps.report(error));
  }
}
