import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { at, placed, Refusal, randomText, secure, type Text } from '#base';
import { message } from '../messages/index.ts';
import type { Append, Database, Purpose, Schema } from './database.ts';
import { prepare } from './migrations.ts';
import { CHANNEL, PostgresPeers } from './peers.ts';

const CONNECT_MILLISECONDS = 5000;
/** A server gives up on a silent connection after this, and takes another. */
const QUERY_MILLISECONDS = 10_000;
/**
 * Our own patience cancels nothing, so PostgreSQL has to give up first. They are set by a statement, because a pooler
 * refuses them among a connection's parameters.
 */
const TIMEOUTS = "set statement_timeout = '8s'; set idle_in_transaction_session_timeout = '8s'";

/**
 * One statement, so one round trip and one flush of the disk. It locks its tables in order, so that two processes can't
 * deadlock, and PostgreSQL sends its notice only if it commits.
 */
const COMMIT = `
  with wanted as (
    select * from unnest($1::text[], $2::integer[], $3::text[], $4::integer[], $5::integer[], $6::bigint[])
      as wanted (table_id, sequence, entries, started, slow, wake_at)
  ), locked as (
    select id from tables where id = any($1) order by id for no key update
  ), stored as (
    insert into steps select table_id, sequence, entries from locked join wanted on table_id = id
    on conflict do nothing returning table_id, sequence
  ), summarised as (
    update tables set started = wanted.started, slow = wanted.slow, wake_at = wanted.wake_at
    from wanted join stored using (table_id, sequence)
    where id = any($1) and id = table_id and wanted.started is not null returning id
  ), made_due as (
    update subscriptions set due_at = 0 where table_id = any($1) and table_id in (select id from summarised)
  )
  select array_agg(table_id || ' ' || sequence) as places,
    pg_notify('${CHANNEL}', $7 || ' stepped ' || string_agg(table_id, ' '))
  from stored having count(*) > 0`;

export async function openPostgres(url: string, purpose: Purpose): Promise<Database> {
  const { settings, place } = readUrl(url, purpose);
  const onConnect = purpose === 'serve' ? (client: pg.ClientBase) => client.query(TIMEOUTS) : undefined;
  const pool = new pg.Pool({ ...settings, onConnect });
  // A broken connection fails the query that meets it. Unheard, its event would end the process too.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const sql = new Kysely<Schema>({ dialect: new PostgresDialect({ pool: droppingBrokenClients(pool) }) });
  const self = randomText(12, secure);

  function explain(error: Error): never {
    throw placed(place, error instanceof Refusal ? error : new Refusal('database', causeOf(error)));
  }

  const format = await checkEncoding(pool)
    .then(() => prepare(sql, 'postgres', purpose))
    .catch(async (error) => {
      await pool.end();
      return explain(error);
    });
  return {
    sql,
    dialect: 'postgres',
    format,
    commit: (appends) => commit(pool, appends, self),
    joinPeers: (listener) => PostgresPeers.join({ self, settings, pool }, listener).catch(explain),
    close: () => sql.destroy(),
  };
}

async function commit(pool: pg.Pool, appends: readonly Append[], self: string): Promise<boolean[]> {
  const places = appends.map(({ table_id, sequence }) => `${table_id} ${sequence}`);
  const firsts = appends.filter((_, index) => places.indexOf(places[index] as string) === index);
  const { rows } = await pool.query<{ places: string[] }>({
    name: 'commit',
    text: COMMIT,
    values: [
      firsts.map(({ table_id }) => table_id),
      firsts.map(({ sequence }) => sequence),
      firsts.map(({ entries }) => entries),
      firsts.map(({ summary }) => summary?.started),
      firsts.map(({ summary }) => summary?.slow),
      firsts.map(({ summary }) => summary?.wake_at),
      self,
    ],
  });
  const stored = new Set(rows[0]?.places);
  return places.map((place) => stored.delete(place));
}

/** `place` names the database in messages, without its password. */
function readUrl(url: string, purpose: Purpose): { settings: pg.ClientConfig; place: Text } {
  const settings: pg.ClientConfig = {
    connectionString: withTlsOfPsql(url),
    fallback_application_name: 'paravent',
    connectionTimeoutMillis: CONNECT_MILLISECONDS,
    query_timeout: purpose === 'serve' ? QUERY_MILLISECONDS : undefined,
    keepAlive: true,
    // Our only big integers are times, which a number holds.
    types: { getTypeParser: (type) => (type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type)) },
  };
  const malformed = new Refusal('database', message('postgres.url'));
  // An @ after the host means that a password was cut in two, and its halves would be shown as a port and a name.
  if (!/^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/i.test(url)) throw malformed;
  try {
    const { host, port, database } = new pg.Client(settings);
    return { settings, place: message('postgres.place', { address: `${host}:${port}/${database}` }) };
  } catch (error) {
    const { syscall, path = '' } = error as NodeJS.ErrnoException;
    throw syscall ? new Refusal('database', message('postgres.file', { path })) : malformed;
  }
}

/**
 * To `psql`, and so in the URLs that providers hand out, these modes ask for encryption. Unless it is told otherwise, the
 * driver takes them to ask for a certificate from a public authority too.
 */
function withTlsOfPsql(url: string): string {
  const query = new URLSearchParams(url.split('?')[1]);
  const mode = query.get('sslmode');
  const differs = mode === 'require' || mode === 'prefer' || (mode === 'verify-ca' && query.has('sslrootcert'));
  return differs && !query.has('uselibpqcompat') ? `${url}&uselibpqcompat=true` : url;
}

/** In any other, one player's name could fail a whole group of commits. */
async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>('show server_encoding');
  const encoding = at(rows, 0).server_encoding;
  if (encoding === 'UTF8' || encoding === 'SQL_ASCII') return;
  throw new Refusal('database', message('postgres.encoding', { encoding }));
}

function causeOf({ code, message: drivers }: NodeJS.ErrnoException): Text {
  if (code === 'ECONNREFUSED' || code === 'ENOENT') return message('postgres.notListening');
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return message('postgres.noHost');
  if (code === 'DEPTH_ZERO_SELF_SIGNED_CERT' || code === 'SELF_SIGNED_CERT_IN_CHAIN') {
    return message('postgres.certificate');
  }
  if (/timeout/i.test(drivers)) return message('postgres.silent');
  if (/password must be/.test(drivers)) return message('postgres.noPassword');
  return drivers.replace(/\.?$/, '.');
}

/** Kysely would put a connection that has stopped answering back in the pool, to fail the next query too. */
function droppingBrokenClients(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let isBroken = false;
      const query = (text: string, values: unknown[]) =>
        client.query(text, values).catch((error) => {
          isBroken ||= !(error instanceof pg.DatabaseError) || error.severity !== 'ERROR';
          throw error;
        });
      const release = (discard?: boolean) => client.release(discard || isBroken);
      return { query: query as unknown as PostgresPoolClient['query'], release };
    },
  };
}
