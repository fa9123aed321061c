import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { Refusal } from '#base';
import { openDatabase, type Server, type ServerSettings, type StoreLocation, startServer } from '#server';
import { type Limits, NO_RATE_LIMITS } from '#server/limits';
import { type OutputFlags, report } from '#terminal';
import { message } from './messages/index.ts';
import type { Product } from './product.ts';
import { openThreads } from './threads.ts';

/** Less than the ten seconds that Docker gives before it kills. */
const DRAIN_MILLISECONDS = 8000;
const PARENT_CHECK_MILLISECONDS = 200;

interface ServeFlags
  extends Omit<ServerSettings, 'limits' | 'games' | 'version' | 'app'>,
    StoreLocation,
    Limits,
    OutputFlags {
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
    const server = await startServer(settings, database, pool).catch((error) => explainListening(error, flags));
    report(flags, { url: server.url, addresses: server.addresses }, welcome);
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
    process.once('SIGTERM', resolve).once('SIGINT', resolve);
    if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && resolve(null), PARENT_CHECK_MILLISECONDS).unref();
  });
}

function welcome({ url, addresses }: Pick<Server, 'url' | 'addresses'>): string {
  const [likeliest] = addresses;
  const lines = [url, ...addresses.filter((address) => address !== url)];
  if (likeliest)
    lines.push('', `To join from a phone, scan for ${likeliest}`, renderUnicodeCompact(likeliest, { border: 2 }));
  return lines.join('\n');
}

function explainListening(error: NodeJS.ErrnoException, { port, host = '' }: ServeFlags): never {
  if (error.code === 'EADDRINUSE') throw new Refusal('port', message('serve.portInUse', { port }));
  if (error.code === 'EACCES') throw new Refusal('port', message('serve.portDenied', { port }));
  if (error.syscall === 'listen' || error.syscall === 'getaddrinfo') {
    throw new Refusal('host', message('serve.foreignHost', { host }));
  }
  throw error;
}
