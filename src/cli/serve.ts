import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Refusal } from '#base';
import { openDatabase, type ServerSettings, type ShareNews, type StoreLocation, startServer } from '#server';
import { type Limits, NO_RATE_LIMITS } from '#server/limits';
import { type OutputFlags, report } from '#terminal';
import { message } from './messages/index.ts';
import type { Product } from './product.ts';
import { openThreads } from './threads.ts';
import { shareInWords, welcome } from './welcome.ts';

/** Less than the ten seconds that Docker gives before it kills. */
const DRAIN_MILLISECONDS = 8000;
const PARENT_CHECK_MILLISECONDS = 200;
/** Left to themselves, these would end the process with no `exit` event, and so leave a tunnel running. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'];

interface ServeFlags
  extends Omit<ServerSettings, 'limits' | 'games' | 'version' | 'app' | 'tunnel'>,
    StoreLocation,
    Limits,
    OutputFlags {
  readonly share?: boolean;
  readonly rateLimit: boolean;
  readonly botThreads: number;
}

/** Serves until it is told to stop, and then finishes what is under way. */
export async function serve({ games, version, app, worker, chance }: Product, flags: ServeFlags): Promise<void> {
  // With no core to spare, the collector's own threads hold moves up, and make the slowest ones four times as slow.
  setFlagsFromString('--no-concurrent-marking');
  const limits = flags.rateLimit ? flags : { ...flags, ...NO_RATE_LIMITS };
  const settings = { ...flags, limits, games, version, chance, app: fileURLToPath(app) };
  const stopped = toldToStop();
  const database = await openDatabase(flags);
  const pool = openThreads(worker, flags.botThreads);
  try {
    const onNews = (share: ShareNews): void => report(flags, { share }, () => shareInWords(share, server));
    const tunnel = flags.share ? { onNews } : undefined;
    const server = await startServer({ ...settings, tunnel }, database, pool).catch((error) =>
      explainListening(error, flags),
    );
    report(flags, { url: server.url, addresses: server.addresses }, (urls) => welcome(urls, Boolean(tunnel)));
    await stopped;
    setTimeout(() => process.exit(1), DRAIN_MILLISECONDS).unref();
    await server.close();
  } finally {
    await pool.close();
    await database.close();
  }
}

/**
 * `npm start` and `npx` pass a signal on only to the shell that they run us in, and some shells just die of it. So under
 * them, the loss of our parent is a signal too.
 */
function toldToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) {
      process.once(signal, () => {
        // Whoever says it twice will not wait.
        process.once(signal, () => process.exit(1));
        resolve(null);
      });
    }
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(null), PARENT_CHECK_MILLISECONDS).unref();
  });
}

function explainListening(error: NodeJS.ErrnoException, { port, host = '' }: ServeFlags): never {
  if (error.code === 'EADDRINUSE') throw new Refusal('port', message('serve.portInUse', { port }));
  if (error.code === 'EACCES') throw new Refusal('port', message('serve.portDenied', { port }));
  if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') {
    throw new Refusal('host', message('serve.foreignHost', { host }));
  }
  throw error;
}
