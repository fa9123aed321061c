import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { Refusal } from '#base';
import { message } from '../messages/index.ts';
import { type Dialect, PRESUMED_DEAD, type Purpose, type Schema } from './database.ts';

/** Of a database, and of a backup of it. */
export const STORE_FORMAT = 2;
export const SLOW_GAMES = '002-slow';

/** A migration never changes, and its name begins with the format that it leads to. */
function migrationsFor(dialect: Dialect): Record<string, Migration> {
  const formatOne = [
    `create table tables (
       id text primary key, code text unique, opening text unique,
       started integer not null, used_at bigint not null, wake_at bigint)`,
    'create index tables_to_wake on tables (wake_at) where wake_at is not null',
    'create index tables_with_codes on tables (used_at) where code is not null',
    'create index tables_by_use on tables (started, used_at)',
    `create table steps (
       table_id text not null references tables on delete cascade, sequence integer not null, entries text not null,
       primary key (table_id, sequence))`,
  ];
  const presence = [
    'create table processes (id text primary key, seen_at timestamptz not null)',
    `create table presence (
       table_id text not null, process_id text not null references processes on delete cascade, keys text[] not null,
       primary key (table_id, process_id))`,
    'create index presence_by_process on presence (process_id)',
  ];
  // Steps stay as they were stored: a table upgrades its entries as it reads them.
  const formatTwo = [
    'create table heartbeat (beat_at bigint, down_from bigint, down_to bigint)',
    'insert into heartbeat values (null, null, null)',
  ];
  const slowGames = [
    'alter table tables add column slow integer not null default 0',
    'create table push_keys (public_key text primary key, private_key text not null, is_current integer unique)',
    `create table subscriptions (
       table_id text not null references tables on delete cascade, endpoint text not null, device text not null,
       p256dh text not null, auth text not null, public_key text not null references push_keys, contact text not null,
       language text not null, time_zone text, made_at bigint not null, told text, reminded text,
       due_at bigint, held_until bigint not null, failures integer not null,
       primary key (table_id, endpoint))`,
    'create index subscriptions_due on subscriptions (due_at) where due_at is not null',
  ];
  const upgrade = (texts: string[]) => (dialect === 'sqlite' ? statements(texts) : onceAlone(statements(texts)));
  return {
    '001': statements(dialect === 'sqlite' ? formatOne : [...formatOne, ...presence]),
    '002': upgrade(formatTwo),
    [SLOW_GAMES]: upgrade(slowGames),
  };
}

/** A process checks the format only as it starts, so an older one that is still running would misread new steps. */
function onceAlone({ up }: Migration): Migration {
  return {
    async up(database) {
      const { rows } = await sql`select 1 from processes where not (${sql.raw(PRESUMED_DEAD)})`.execute(database);
      if (rows.length === 0) return up(database);
      throw new Refusal('in-use', message('store.olderServing'));
    },
  };
}

function statements(texts: readonly string[]): Migration {
  return {
    async up(database) {
      for (const text of texts) await sql.raw(text).execute(database);
    },
  };
}

/** The migrations that a database has been through: none if it is not ours. Refuses a newer one, and writes nothing. */
export async function migrationsOf(database: Kysely<Schema>, dialect: Dialect): Promise<string[]> {
  const exists =
    dialect === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'formats'`
      : sql`select 1 where to_regclass('formats') is not null`;
  if ((await exists.execute(database)).rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from formats`.execute(database);
  if (rows.every(({ name }) => name in migrationsFor(dialect))) return rows.map(({ name }) => name);
  throw new Refusal('newer-format', message('store.newer'));
}

export function noData(): Refusal {
  return new Refusal('no-data', message('store.none'));
}

/**
 * Brings a database to this version's format, and answers the format that it is left in. Safe for several processes to
 * run at once.
 */
export async function prepare(database: Kysely<Schema>, dialect: Dialect, purpose: Purpose): Promise<number> {
  const done = await migrationsOf(database, dialect);
  const format = Math.max(0, ...done.map((name) => Number.parseInt(name, 10)));
  // A mistyped place must not pass for a server with no tables.
  if (format === 0 && purpose === 'backup') throw noData();
  // A backup made before an upgrade is the way back from it.
  if (done.length === Object.keys(migrationsFor(dialect)).length || purpose === 'backup') return format;
  const migrator = new Migrator({
    db: database,
    provider: { getMigrations: async () => migrationsFor(dialect) },
    migrationTableName: 'formats',
    migrationLockTableName: 'formats_lock',
    migrationTableSchema: dialect === 'postgres' ? await ownSchema(database) : undefined,
  });
  // SQLite can roll a half-made schema back too, but the migrator does not know that.
  if (dialect === 'sqlite') await sql`begin immediate`.execute(database);
  const { error } = await migrator.migrateToLatest();
  if (dialect === 'sqlite') await sql.raw(error ? 'rollback' : 'commit').execute(database);
  if (error) throw error;
  return STORE_FORMAT;
}

/** Where our tables are, or will be made. Unless it is told, the migrator takes any schema's tables for its own. */
async function ownSchema(database: Kysely<Schema>): Promise<string | undefined> {
  const { rows } = await sql<{ name: string | null }>`
    select coalesce(
      (select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
       where pg_class.oid = to_regclass('formats')),
      current_schema()) as name`.execute(database);
  return rows[0]?.name ?? undefined;
}
