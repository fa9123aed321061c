/** When no process was serving, so that tables can give that time back to their players. */
import type { Outage, Time } from '#table';
import type { Heartbeat } from '../store/index.ts';

const BEAT_MILLISECONDS = 1000;
/** A shorter silence is only a busy moment. */
const SHORTEST_OUTAGE_MILLISECONDS = 3000;

/**
 * Every process beats in one row of the database, by the clock that deadlines are set by. So a stop, a sleep, a jump of
 * that clock and a lost database all look the same: a gap between two beats.
 */
export class Uptime {
  readonly #heartbeat: Heartbeat;
  readonly #time: Time;
  readonly #report: (error: unknown) => void;
  #lastBeat = Number.POSITIVE_INFINITY;
  /** Whether the stored beat may be later than the last moment of service. */
  #mustRewind = true;
  #outage: Outage | null = null;
  #beating?: Promise<void>;
  #cancel?: () => void;
  #isFailing = false;

  constructor(heartbeat: Heartbeat, time: Time, report: (error: unknown) => void) {
    this.#heartbeat = heartbeat;
    this.#time = time;
    this.#report = report;
  }

  async start(): Promise<void> {
    this.#lastBeat = Math.min(this.#time.now(), await this.#heartbeat.lastSignOfLife());
    this.#beat();
    await this.#beating;
  }

  /**
   * A bell's timer may be the first to fire after a sleep, so a gap counts before the next beat has stored it. Until then
   * its end is the present, and it may yet prove to be none, if another process was serving.
   */
  readonly lastOutage = (): Outage | null => {
    const now = this.#time.now();
    return now - this.#lastBeat > SHORTEST_OUTAGE_MILLISECONDS ? { from: this.#lastBeat, to: now } : this.#outage;
  };

  async stop(): Promise<void> {
    await this.#beating;
    this.#cancel?.();
  }

  #beat(): void {
    this.#beating = this.#store().then(() => {
      this.#cancel = this.#time.after(BEAT_MILLISECONDS, () => this.#beat());
    });
  }

  async #store(): Promise<void> {
    const now = this.#time.now();
    // A beat left in the future, by a clock that was put back, would hide every outage until then.
    this.#mustRewind ||= now < this.#lastBeat;
    try {
      if (this.#mustRewind) await this.#heartbeat.rewind(Math.min(this.#lastBeat, now), now);
      this.#mustRewind = false;
      this.#outage = await this.#heartbeat.beat(now, SHORTEST_OUTAGE_MILLISECONDS);
      this.#lastBeat = now;
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) this.#report(error);
      this.#isFailing = true;
    }
  }
}
