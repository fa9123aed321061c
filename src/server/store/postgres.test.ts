import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { findOpenssl, findPooler } from '../../../scripts/programs.ts';
import { ok, outcomeOf } from '../testing/client.ts';
import { serve } from '../testing/serve.ts';
import { throughPooler } from './testing/pooler.ts';
import { hasPostgres } from './testing/postgres.ts';
import { opened, sharedPostgres } from './testing/stores.ts';

const postgres = sharedPostgres();

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  test("is told to end a statement or a transaction within the server's ten seconds of patience", async () => {
    const database = await opened({ database: await postgres.newDatabase() }, 'serve');
    const timeouts = sql`
      select current_setting('statement_timeout') as statement,
        current_setting('idle_in_transaction_session_timeout') as transaction`;
    expect((await timeouts.execute(database.sql)).rows).toEqual([{ statement: '8s', transaction: '8s' }]);
  });

  test('is not healthy once it is read-only', async () => {
    const database = await postgres.newDatabase();
    const client = (await serve({ database })).client();
    await ok(client.call('GET', 'healthz'));
    const name = new URL(database).pathname.slice(1);
    await postgres.query(`alter database ${name} set default_transaction_read_only = on`);
    await postgres.query(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    await expect.poll(async () => outcomeOf(await client.call('GET', 'api/codes/BBBBB'))).toBe('404 no-such-code');
    expect(outcomeOf(await client.call('GET', 'healthz'))).toBe('503 unavailable');
  });

  test.skipIf(!findPooler())(
    'serves through a pooler in session mode, and refuses one that drops notices',
    async () => {
      const url = await postgres.newDatabase();
      const refused = serve({ database: await throughPooler(url, 'transaction') });
      await expect(refused).rejects.toThrow('Put any pooler in session mode');
      const { host } = await (await serve({ database: await throughPooler(url, 'session') })).gather();
      expect((await host.see()).status).toBe('playing');
    },
  );

  test.skipIf(!findOpenssl())('reads sslmode as psql does', async () => {
    const certificate = await postgres.useTls();
    const url = await postgres.newDatabase();
    async function isEncrypted(query) {
      const database = await opened({ database: `${url}?${query}` });
      return (await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(database.sql)).rows[0].ssl;
    }
    expect(await isEncrypted('sslmode=disable')).toBe(false);
    expect(await isEncrypted('sslmode=require')).toBe(true);
    expect(await isEncrypted(`sslmode=verify-ca&sslrootcert=${certificate}`)).toBe(true);
    await expect(isEncrypted('sslmode=verify-full')).rejects.toThrow('not from a known authority');
  });
});
