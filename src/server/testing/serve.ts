import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findGame } from '../../engine/game.ts';
import { BOT_JOBS } from '../../jobs/bots.ts';
import { answerer } from '../../jobs/job.ts';
import { Pool } from '../../jobs/pool.ts';
import { guess } from '../../table/testing/guess.ts';
import { LIMITS } from '../limits/index.ts';
import { startServer } from '../server.ts';
import { openDatabase } from '../store/open.ts';
import { clientOf, gather } from './client.ts';

const USUAL_LIMITS = Object.fromEntries(Object.entries(LIMITS).map(([name, { usual }]) => [name, usual]));

/** A new folder, which goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bots that think on the test's own thread. `send` may hold a job back. */
export function poolOf(games, send = (request, answer) => answer(request)) {
  const answer = answerer(BOT_JOBS, (id) => findGame(games, id));
  return new Pool([{ send: (request) => send(request, answer), close() {} }]);
}

/**
 * A server in this process, on a free port and a real store, until the test ends. It serves the tiny test game, and its
 * bots don't wait. Give it the `data` of a closed server to restart that one, or a `database` URL for PostgreSQL.
 */
export async function serve({
  games = [guess],
  limits = {},
  data = scratchFolder(),
  database,
  pool,
  ...settings
} = {}) {
  const log = [];
  const store = await openDatabase({ data, database });
  const server = await startServer(
    {
      host: '127.0.0.1',
      port: 0,
      app: join(import.meta.dirname, 'app'),
      version: '1.2.3',
      botPace: 0,
      logLevel: 'debug',
      logTo: { write: (line) => log.push(JSON.parse(line)) },
      games,
      limits: { ...USUAL_LIMITS, ...limits },
      ...settings,
    },
    store,
    pool ?? poolOf(games),
  ).catch(async (error) => {
    await store.close();
    throw error;
  });
  let closing: Promise<void>;
  const close = () => (closing ??= server.close().finally(() => store.close()));
  onTestFinished(close);

  const url = server.url.replace('localhost', '127.0.0.1');
  return {
    url,
    data,
    addresses: server.addresses,
    /** The open database. */
    store,
    /** Each line so far, parsed. */
    log,
    client: (token, headers) => clientOf(url, token, headers),
    gather: (opening) => gather(url, opening),
    close,
  };
}
