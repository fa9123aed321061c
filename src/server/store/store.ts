import { type SelectQueryBuilder, sql } from 'kysely';
import { type Entry, type Fault, unavailable } from '#table';
import { newCode, newTableId } from '../common/index.ts';
import { inBatches } from './batches.ts';
import type { Append, Database, Dialect, Schema, TableRow } from './database.ts';
import { guarded, hasCode } from './guarded.ts';

/** A batch's table ids must fit in one PostgreSQL notice of 8000 bytes. */
const LARGEST_BATCH = 256;
/** Rows that one round of a chore may change, so that it never holds up play. */
const CHORE_ROWS = 100;
const CODE_TRIES = 20;

export type Listing = Pick<TableRow, 'id' | 'code' | 'used_at'>;
const LISTING = ['id', 'code', 'used_at'] as const;

type Kind = Pick<TableRow, 'started' | 'slow'>;

type Ids = SelectQueryBuilder<Schema, 'tables', { id: string }>;

/** Those that nobody has used `since`, nor `slowSince` if they are slow. */
function unused(tables: Ids, since: number, slowSince: number): Ids {
  return tables.where('used_at', '<', since).where((row) => row('slow', '=', 0).or('used_at', '<', slowSince));
}

/** Tables' logs, on either database. Any failure comes out as a `Fault`. */
export class Store {
  readonly #sql: Database['sql'];
  readonly #dialect: Dialect;
  readonly #append: (append: Append) => Promise<boolean>;
  readonly #scrub: Database['scrub'];
  /** At first too, since the last process may have ended between a deletion and its scrub. */
  #needsScrub = true;

  constructor(database: Pick<Database, 'sql' | 'dialect' | 'commit' | 'scrub'>) {
    this.#sql = database.sql;
    this.#dialect = database.dialect;
    this.#scrub = database.scrub;
    this.#append = inBatches(LARGEST_BATCH, (appends) => guarded(() => database.commit(appends)));
  }

  /** Makes a table, unless the same `opening` has made one that nothing has happened at since. */
  async create(opening: string, entries: readonly Entry[], now: number, kind: Partial<Kind> = {}): Promise<Listing> {
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const row = {
        id: newTableId(),
        code: newCode(),
        opening,
        started: 0,
        slow: 0,
        ...kind,
        used_at: now,
        wake_at: null,
      };
      const made = await guarded(() => this.#insertOrFind(row, JSON.stringify(entries)));
      if (made) return made;
    }
    throw unavailable('codes');
  }

  #insertOrFind(row: TableRow, entries: string): Promise<Listing | undefined> {
    return this.#sql.transaction().execute(async (transaction) => {
      await transaction
        .updateTable('tables')
        .set({ opening: null })
        .where('opening', '=', row.opening)
        .where(sql<boolean>`(code is null or exists (select 1 from steps where table_id = id and sequence = 1))`)
        .execute();
      const made = await transaction
        .insertInto('tables')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .returning(LISTING)
        .executeTakeFirst();
      if (!made)
        return transaction.selectFrom('tables').select(LISTING).where('opening', '=', row.opening).executeTakeFirst();
      await transaction.insertInto('steps').values({ table_id: row.id, sequence: 0, entries }).execute();
      return made;
    });
  }

  find(by: 'id' | 'code', value: string): Promise<Listing | undefined> {
    return guarded(() => this.#sql.selectFrom('tables').select(LISTING).where(by, '=', value).executeTakeFirst());
  }

  /** Notes that a table is in use, and gives it a code if its last one has expired. */
  async touch(id: string, now: number): Promise<Listing | undefined> {
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const update = this.#sql
        .updateTable('tables')
        .set({ used_at: now, code: sql`coalesce(code, ${newCode()})` })
        .where('id', '=', id);
      try {
        return await guarded(() => update.returning(LISTING).executeTakeFirst());
      } catch (error) {
        if (!hasCode((error as Fault).cause, 'SQLITE_CONSTRAINT_UNIQUE', '23505')) throw error;
      }
    }
    throw unavailable('codes');
  }

  /** Throws a plain error if what is stored is not a log. */
  async read(id: string, from: number): Promise<Entry[][]> {
    const query = this.#sql.selectFrom('steps').select(['sequence', 'entries']).where('table_id', '=', id);
    const rows = await guarded(() => query.where('sequence', '>=', from).orderBy('sequence').execute());
    return rows.map(({ sequence, entries }, index) => {
      if (sequence !== from + index) throw new Error('A step is missing.');
      return JSON.parse(entries);
    });
  }

  /** Resolves once the step is on disk, or with `false` if its number is taken or its table is gone. */
  append(id: string, sequence: number, entries: readonly Entry[], summary?: Append['summary']): Promise<boolean> {
    return this.#append({ table_id: id, sequence, entries: JSON.stringify(entries), summary });
  }

  async delete(id: string): Promise<void> {
    await guarded(() => this.#sql.deleteFrom('tables').where('id', '=', id).execute());
    this.#needsScrub = true;
  }

  /** Leaves nothing of deleted tables on the disk. If it can't yet, the next call tries again. */
  async scrub(): Promise<void> {
    if (this.#needsScrub && this.#scrub) this.#needsScrub = !(await guarded(this.#scrub));
  }

  /** Some tables that were due to wake by `due`. Each is put off until `retry`, so that one process sees to it. */
  async claimDue(due: number, retry: number): Promise<string[]> {
    const some = this.#some((tables) => tables.where('wake_at', '<=', due));
    const claim = this.#sql.updateTable('tables').set({ wake_at: retry }).where('id', 'in', some);
    return (await guarded(() => claim.returning('id').execute())).map(({ id }) => id);
  }

  async putOff(id: string, retry: number): Promise<void> {
    await guarded(() => this.#sql.updateTable('tables').set({ wake_at: retry }).where('id', '=', id).execute());
  }

  async expireCodes(since: number, slowSince = since): Promise<void> {
    const some = this.#some((tables) => unused(tables, since, slowSince).where('code', 'is not', null));
    await guarded(() => this.#sql.updateTable('tables').set({ code: null }).where('id', 'in', some).execute());
  }

  /** Deletes some of the tables that nobody has used since a time: those where a game has started, or the others. */
  async deleteUnused(kind: 'started' | 'lobby', since: number, slowSince = since): Promise<string[]> {
    const started = Number(kind === 'started');
    const some = this.#some((tables) => unused(tables, since, slowSince).where('started', '=', started));
    const remove = this.#sql.deleteFrom('tables').where('id', 'in', some);
    const deleted = await guarded(() => remove.returning('id').execute());
    this.#needsScrub ||= deleted.length > 0;
    return deleted.map(({ id }) => id);
  }

  /** A chore's share of some tables. It passes over any that another process is changing, so it can't deadlock. */
  #some(narrow: (tables: Ids) => Ids): Ids {
    const some = narrow(this.#sql.selectFrom('tables').select('id')).limit(CHORE_ROWS);
    return this.#dialect === 'postgres' ? some.forUpdate().skipLocked() : some;
  }

  /** A write that changes no row: it costs no flush, and a read-only database refuses it. */
  async ping(): Promise<void> {
    await guarded(() => this.#sql.updateTable('tables').set({ code: null }).where('id', '=', '').execute());
  }
}
