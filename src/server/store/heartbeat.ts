import { sql } from 'kysely';
import type { Outage } from '#table';
import type { Database } from './database.ts';
import { guarded } from './guarded.ts';

/** The one row in which every process says that it is serving. */
export class Heartbeat {
  readonly #sql: Database['sql'];

  constructor(database: Pick<Database, 'sql'>) {
    this.#sql = database.sql;
  }

  /**
   * The last time at which every table was surely being served: infinity in a new store. Restored or upgraded tables
   * have had no beat, so their last use stands in, and so does a bell that nobody has rung. Both err on the early side,
   * which costs no player a move.
   */
  async lastSignOfLife(): Promise<number> {
    const query = sql<Record<string, number | null>>`
      select coalesce(beat_at, (select max(used_at) from tables)) as served,
        (select min(wake_at) from tables where wake_at is not null) as due
      from heartbeat`;
    const { rows } = await guarded(() => query.execute(this.#sql));
    return Math.min(...Object.values(rows[0] ?? {}).filter((time) => time !== null));
  }

  /** Takes back any beat after `to`, and any outage that is still to come. */
  async rewind(to: number, now: number): Promise<void> {
    const query = sql`
      update heartbeat set beat_at = ${to}, down_to = case when down_to <= ${now} then down_to end
      where beat_at is null or beat_at > ${to}`;
    await guarded(() => query.execute(this.#sql));
  }

  /** Answers the last outage, which this beat ends if the one before it was more than `longestGap` ago. */
  async beat(now: number, longestGap: number): Promise<Outage | null> {
    const wasDown = sql`beat_at < ${now - longestGap}`;
    // A table that nobody had reopened between two outages is owed both.
    const hadJustBegun = sql`(down_to is not null and beat_at < down_to + ${longestGap})`;
    const query = sql<{ down_from: number; down_to: number | null }>`
      update heartbeat set
        down_from = case when ${wasDown} and not ${hadJustBegun} then beat_at else down_from end,
        down_to = case when ${wasDown} then ${now} else down_to end,
        beat_at = case when beat_at < ${now} then ${now} else beat_at end
      returning down_from, down_to`;
    const [row] = (await guarded(() => query.execute(this.#sql))).rows;
    return row?.down_to ? { from: row.down_from, to: row.down_to } : null;
  }
}
