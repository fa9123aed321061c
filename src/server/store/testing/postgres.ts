import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findPostgres } from '../../../../scripts/programs.ts';
import { freePort } from '../../common/ports.ts';

export const hasPostgres = findPostgres() !== null;

/**
 * A PostgreSQL of our own, in a folder of its own, on a free port of the loopback address. Only a benchmark needs it to
 * flush the disk: what a killed process has written stays with the system either way.
 */
export async function startPostgres(settings = ['fsync=off', 'shared_buffers=16MB']) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed.');
  const folder = mkdtempSync(join(tmpdir(), 'paravent-postgres-'));
  const data = join(folder, 'data');
  const password = randomBytes(12).toString('hex');
  const owner = ownerOfServers();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const as = { ...owner, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  const setUp = ['-D', data, '-U', 'paravent', '-A', 'scram-sha-256', '--pwfile=password', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), setUp, as);

  let port = 0;
  let server: ChildProcess;
  let databases = 0;
  const urlOf = (name: string) => `postgres://paravent:${password}@127.0.0.1:${port}/${name}`;
  const abandon = () => server.kill('SIGQUIT');

  /** Tries a few times, because a port that was free a moment ago may have been taken since. */
  const start = async (choosePort: () => Promise<number> | number = () => port): Promise<void> => {
    let log = '';
    for (let tries = 0; tries < 20; tries++) {
      port = await choosePort();
      const flags = [
        '-D',
        data,
        '-h',
        '127.0.0.1',
        '-p',
        String(port),
        '-k',
        '',
        ...settings.map((each) => `--${each}`),
      ];
      server = spawn(join(programs, 'postgres'), flags, { ...as, stdio: ['ignore', 'ignore', 'pipe'] });
      log = '';
      const isReady = await new Promise((resolve) => {
        server.once('exit', () => resolve(false));
        server.stderr?.on('data', (text) => {
          log = log.slice(-1000) + text;
          if (log.includes('ready to accept connections')) resolve(true);
        });
      });
      if (isReady) return;
    }
    throw new Error(`PostgreSQL did not start:\n${log}`);
  };

  /** With no checkpoint and no goodbye to its clients, so that it has to recover. */
  async function crash(): Promise<void> {
    if (abandon()) await once(server, 'exit');
  }

  async function query(text: string, url = urlOf('postgres')) {
    const client = new pg.Client(url).on('error', () => {});
    await client.connect();
    try {
      return (await client.query(text)).rows;
    } finally {
      await client.end();
    }
  }

  await start(freePort);
  process.once('exit', abandon);
  return {
    password,
    query,
    crash,
    restart: () => crash().then(() => start()),
    /** Answers its URL. */
    async newDatabase(clauses = ''): Promise<string> {
      const name = `test_${databases++}`;
      await query(`create database ${name} ${clauses}`);
      return urlOf(name);
    },
    /** Restarts it with TLS, on a certificate that it signed itself. Answers that certificate's file. */
    async useTls(): Promise<string> {
      const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=database';
      const files = ['-keyout', 'server.key', '-out', 'server.crt'];
      execFileSync('openssl', [...request.split(' '), ...files], { ...as, cwd: data, stdio: 'pipe' });
      await query('alter system set ssl = on');
      await crash();
      await start();
      return join(data, 'server.crt');
    },
    /** Cuts the connections on which processes listen, and no others. Answers how many there were. */
    async dropListeners(url: string): Promise<number> {
      const listeners = "datname = current_database() and application_name = 'paravent listener'";
      return (await query(`select pg_terminate_backend(pid) from pg_stat_activity where ${listeners}`, url)).length;
    },
    async close(): Promise<void> {
      await crash();
      process.off('exit', abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** PostgreSQL, like its pooler, refuses to run as root. */
export function ownerOfServers(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}
