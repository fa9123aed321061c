import type { Step } from '../log/index.ts';
import { type Absence, absencesAt, isOwnerBack, newlyLive, noteLive, restoreOwner } from '../people/index.ts';
import { timeLost } from '../play/index.ts';
import type { Key } from '../state/index.ts';
import type { TableDeps } from './deps.ts';
import type { StepQueue } from './step-queue.ts';

/** What a table does by itself as devices come and go: it gives back lost time, and makes up for those who stay away. */
export class Presence {
  readonly #steps: StepQueue;
  readonly #deps: TableDeps;
  /** How to cancel the timer of each absence that has one. */
  readonly #waits = new Map<Absence['id'], () => void>();
  #isStopped = false;

  constructor(steps: StepQueue, deps: TableDeps) {
    this.#steps = steps;
    this.#deps = deps;
  }

  attend(connected: ReadonlySet<Key>): void {
    this.#steps.connected = connected;
    if (newlyLive(this.#steps.table, connected).length > 0) this.#submit(noteLive);
    this.giveBackTime();
    this.watchAbsences();
  }

  /** Every step keeps time first, so an empty one will do. */
  giveBackTime(): void {
    const outage = this.#deps.lastOutage();
    if (this.#steps.table.heat.some(({ progress }) => timeLost(progress, outage) > 0)) this.#submit(() => {});
  }

  watchAbsences(): void {
    const { table, connected } = this.#steps;
    if (isOwnerBack(table, connected)) this.#submit(restoreOwner);
    const absences = this.#isStopped ? [] : absencesAt(table, connected);
    for (const [id, cancel] of this.#waits) {
      if (absences.some((absence) => absence.id === id)) continue;
      cancel();
      this.#waits.delete(id);
    }
    for (const absence of absences) if (absence.isFelt && !this.#waits.has(absence.id)) this.#waitOut(absence);
  }

  stop(): void {
    this.#isStopped = true;
    this.watchAbsences();
  }

  #waitOut({ id, milliseconds }: Absence): void {
    const cancel = this.#deps.time.after(milliseconds, () => {
      this.#waits.delete(id);
      this.#submit((step) =>
        absencesAt(step.table, step.connected)
          .find((lasting) => lasting.id === id)
          ?.makeUpFor(step),
      );
    });
    this.#waits.set(id, cancel);
  }

  #submit(decide: (step: Step) => void): void {
    if (!this.#isStopped) this.#steps.submit(decide).catch((error) => this.#deps.report(error));
  }
}
