/** Copies every table out of a store, and into one, while servers go on using it. */
import { type Kysely, sql } from 'kysely';
import { Refusal } from '#base';
import { message } from '../../messages/index.ts';
import type { Database, Schema, StepRow, SubscriptionRow, TableRow } from '../database.ts';
import type { Line, Tally } from './format.ts';
import { type KeyLine, keysIn, keysOut, subscriptionIn, subscriptionsOut } from './push.ts';

/** Rows in memory at once. */
const PAGE = 500;

/** Every table as it stood at one moment, a page of lines at a time. Counts them in `tally`. */
export async function* copyOut(database: Database, tally: Tally): AsyncGenerator<Line[]> {
  const start = database.sql.startTransaction();
  const moment = await (database.dialect === 'postgres' ? start.setIsolationLevel('repeatable read') : start).execute();
  try {
    const keys = await keysOut(moment, database.dialect);
    if (keys.length > 0) yield keys;
    const tables = moment.selectFrom('tables').selectAll().orderBy('id').limit(PAGE);
    for await (const page of pagesOf<TableRow>((last) => tables.where('id', '>', last?.id ?? '').execute())) {
      for (const { id, code, started, slow, used_at, wake_at } of page) {
        tally.tables++;
        const kind = { started: started === 1, slow: slow === 1 || undefined };
        yield [{ type: 'table', id, code, ...kind, usedAt: used_at, wakeAt: wake_at }];
        yield* stepsOf(moment, id, tally);
        if (slow === 1) yield await subscriptionsOut(moment, id);
      }
    }
  } finally {
    await moment.rollback().execute();
  }
}

async function* stepsOf(moment: Kysely<Schema>, id: string, tally: Tally): AsyncGenerator<Line[]> {
  const steps = moment.selectFrom('steps').selectAll().where('table_id', '=', id).orderBy('sequence').limit(PAGE);
  for await (const page of pagesOf<StepRow>((last) => steps.where('sequence', '>', last?.sequence ?? -1).execute())) {
    tally.steps += page.length;
    yield page.map(({ sequence, entries }) => ({ type: 'step', sequence, entries }));
  }
}

async function* pagesOf<Row>(after: (last?: Row) => Promise<Row[]>): AsyncGenerator<Row[]> {
  let page: Row[] | undefined;
  do {
    page = await after(page?.at(-1));
    yield page;
  } while (page.length === PAGE);
}

type Staging = Kysely<Schema & { new_tables: TableRow; new_steps: StepRow; new_subscriptions: SubscriptionRow }>;

/** Each refers only to those before it. */
const STAGED = ['tables', 'steps', 'subscriptions'];

/**
 * Adds a backup's tables, all or none. They wait in temporary tables until the last line has been checked, so that a
 * slow or damaged backup never holds a lock that a server needs.
 */
export function copyIn(database: Database, lines: AsyncIterable<Line>): Promise<Tally> {
  return (database.sql as Staging).connection().execute(async (connection) => {
    for (const name of STAGED) {
      await sql.raw(`create temporary table new_${name} as select * from ${name} limit 0`).execute(connection);
    }
    try {
      const { tally, keys } = await stage(connection, lines);
      await checkForClashes(connection);
      // A code is only lent, so a table whose own is taken gets another when it is next used.
      const taken = connection.selectFrom('tables').select('code');
      await connection.updateTable('new_tables').set({ code: null }).where('code', 'in', taken).execute();
      await connection.transaction().execute(async (transaction) => {
        await keysIn(transaction as unknown as Kysely<Schema>, keys);
        for (const name of STAGED) await sql.raw(`insert into ${name} select * from new_${name}`).execute(transaction);
      });
      return tally;
    } finally {
      for (const name of STAGED) await sql.raw(`drop table new_${name}`).execute(connection);
    }
  });
}

async function stage(connection: Staging, lines: AsyncIterable<Line>): Promise<{ tally: Tally; keys: KeyLine[] }> {
  const tally = { tables: 0, steps: 0 };
  const tables: TableRow[] = [];
  const steps: StepRow[] = [];
  const keys: KeyLine[] = [];
  async function flush(): Promise<void> {
    if (tables.length > 0) await connection.insertInto('new_tables').values(tables.splice(0)).execute();
    if (steps.length > 0) await connection.insertInto('new_steps').values(steps.splice(0)).execute();
  }

  let table_id: string | undefined;
  for await (const line of lines) {
    if (line.type === 'table') {
      const { id, code, started, slow = false, usedAt, wakeAt } = line;
      const kind = { started: Number(started), slow: Number(slow) };
      tables.push({ id, code, opening: null, ...kind, used_at: usedAt, wake_at: wakeAt });
      tally.tables++;
      table_id = id;
    } else if (line.type === 'push-key') keys.push(line);
    else if (table_id === undefined) throw new Refusal('damaged', message('damaged.noTable'));
    else if (line.type === 'subscription') {
      await connection.insertInto('new_subscriptions').values(subscriptionIn(table_id, line)).execute();
    } else {
      steps.push({ table_id, sequence: line.sequence, entries: line.entries });
      tally.steps++;
    }
    if (tables.length + steps.length === PAGE) await flush();
  }
  await flush();
  return { tally, keys };
}

async function checkForClashes(connection: Staging): Promise<void> {
  const clashes = connection.selectFrom('new_tables').innerJoin('tables', 'tables.id', 'new_tables.id');
  const { count } = await clashes.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  if (count > 0) throw new Refusal('clash', message('backup.clash', { count }));
}
