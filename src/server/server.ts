import type { AddressInfo } from 'node:net';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Chance, Refusal, secure } from '#base';
import type { Pool } from '#jobs';
import { realTime, type ServerInfo, type Time } from '#table';
import { createMetrics, type Metrics, problemOf, withoutSecrets } from './common/index.ts';
import {
  addSecurityHeaders,
  buildIn,
  createGuards,
  createHttp,
  type Edition,
  type GuardSettings,
  type HttpSettings,
  isLocalClient,
  isTunnelled,
  listenForTunnel,
  serveApi,
  serveApp,
  serveDocs,
  serveVitals,
  type TunnelListener,
  urlsOf,
} from './http/index.ts';
import { Notifier, PushServices } from './push/index.ts';
import { serveSockets } from './socket/index.ts';
import { type Database, Heartbeat, Store, Subscriptions } from './store/index.ts';
import { Chores, type HostingDeps, Tables, Thinker, Uptime } from './tables/index.ts';
import { Tunnel, type TunnelSettings } from './tunnel/index.ts';

/** How long requests that are under way get to be answered, once the server is closing. */
const LAST_ANSWER_MILLISECONDS = 2000;
/** Of a table's id: enough to find it in the store, where the whole would be enough to watch it. */
const LOGGED_ID_LENGTH = 6;

export interface ServerSettings extends HttpSettings, GuardSettings, Edition {
  readonly port: number;
  /** Without one, every interface. */
  readonly host?: string;
  /** The folder of the built app. */
  readonly app: string;
  readonly botPace: number;
  /** Without one, the platform's secure source. */
  readonly chance?: Chance;
  /** Without one, the machine's clock. */
  readonly time?: Time;
  /** Without one, games are kept for ever. */
  readonly retentionDays?: number;
  /** The addresses, beside this machine's, that may read `/metrics`. */
  readonly metricsFrom?: string;
  /** Push services beside the browser makers'. */
  readonly pushHosts?: string;
  /** With one, the server has a public link too. */
  readonly tunnel?: TunnelSettings;
}

export interface Server {
  /** Where this machine reaches it. */
  readonly url: string;
  /** Where other devices do without a tunnel, likeliest first. */
  readonly addresses: readonly string[];
  /** Takes no more requests, answers those under way, and tells sockets to come back. */
  close(): Promise<void>;
}

/** The database and the pool are the caller's to close, after the server. */
export async function startServer(settings: ServerSettings, database: Database, pool: Pool): Promise<Server> {
  const { limits, publicUrl, time = realTime } = settings;
  const metrics = createMetrics();
  const app = createHttp(settings, explain);
  // A browser can't read why its socket was refused, so the operator is told, once.
  const unseenProxyFaults = new Set(['wrong-origin', 'not-a-socket']);

  function report(error: unknown, table?: string): void {
    app.log.error({ table: table?.slice(0, LOGGED_ID_LENGTH), error: withoutSecrets(error) }, 'fault');
  }
  function explain(error: unknown, table?: string) {
    const problem = problemOf(error);
    metrics.problems.inc({ code: problem.code });
    if (!(error instanceof Refusal)) report(error, table);
    if (unseenProxyFaults.delete(problem.code)) app.log.warn({ code: problem.code }, problem.message);
    return problem;
  }

  const store = new Store(timed(database, metrics));
  const thinker = new Thinker(pool, limits.maxWaitingHints);
  const uptime = new Uptime(new Heartbeat(database), time, report);
  const deps: HostingDeps = {
    ...configOf(settings),
    time,
    lastOutage: uptime.lastOutage,
    think: (question, isAwaited) => thinker.think(question, isAwaited ? 'people' : 'bots'),
    store,
    serverLimits: limits,
    retentionDays: settings.retentionDays,
    report,
  };
  const tables = new Tables(deps);
  const chores = new Chores(tables, deps);
  const subscriptions = new Subscriptions(database);
  const notifier = new Notifier({
    subscriptions,
    tables,
    services: new PushServices(settings.pushHosts),
    time,
    report,
    note({ outcome, status }, service) {
      metrics.notices.inc({ outcome });
      if (outcome === 'refused' || outcome === 'busy') app.log.warn({ service, status }, 'notice not taken');
    },
  });
  metrics.gauge('tables', 'Tables in memory.', () => tables.size);
  metrics.gauge('bot_backlog', 'Bot moves and hints that wait for a thread.', () => pool.backlog);

  const urls = () => urlsOf(app.server.address() as AddressInfo);
  const addresses = () => (publicUrl ? [publicUrl] : urls().lan);
  const tunnel = settings.tunnel && new Tunnel(settings.tunnel);
  let tunnelListener: TunnelListener | undefined;

  function infoFor(request: FastifyRequest): ServerInfo {
    const share = tunnel?.share;
    // A public URL may be a LAN address, as a container's is, so the tunnel's visitors are not told that either.
    const mayKnow = publicUrl ? !isTunnelled(request) : isLocalClient(request);
    return {
      addresses: [...(share?.link ? [share.link] : []), ...(mayKnow ? addresses() : [])],
      needsKey: settings.createKey !== undefined,
      share,
    };
  }

  const guards = await createGuards(app, settings);
  await addSecurityHeaders(app);
  await serveDocs(app, settings);
  serveApi(app, { tables, thinker, notifier, subscriptions, publicUrl, guards, metrics, limits, infoFor });
  await serveSockets(app, guards, { tables, limits, metrics, explain, build: buildIn(settings.app) });
  serveVitals(app, store, metrics, settings.metricsFrom);
  await serveApp(app, settings.app);

  const close = async () => {
    // Node closes only the connections that are idle now. It would wait for one that is kept alive after its answer, or
    // that a browser has opened ahead of need.
    const cutOff = setTimeout(() => app.server.closeAllConnections(), LAST_ANSWER_MILLISECONDS);
    await Promise.all([app.close(), tunnelListener?.close(), tunnel?.close(), notifier.stop()]);
    clearTimeout(cutOff);
    await chores.stop();
    await tables.close();
    await uptime.stop();
    app.log.info('stopped');
  };
  try {
    await uptime.start();
    await tables.joinPeers(database);
    chores.start();
    notifier.start();
    await listen(app, settings);
    if (tunnel) {
      tunnelListener = await listenForTunnel(app.server);
      await tunnel.open(tunnelListener.url);
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { url: urls().own, addresses: addresses(), close };
}

function configOf({ games, botPace, limits, chance = () => secure }: ServerSettings) {
  const { maxNameLength, maxChatLength, maxGuests, maxEventsPerGame, maxStepsPerTable } = limits;
  return {
    games,
    botPace,
    chance,
    limits: {
      nameLength: maxNameLength,
      chatLength: maxChatLength,
      guests: maxGuests,
      eventsPerGame: maxEventsPerGame,
      requests: maxStepsPerTable,
    },
  };
}

function timed(database: Database, { commits }: Metrics): Database {
  return { ...database, commit: (appends) => database.commit(appends).finally(commits.startTimer()) };
}

/** Every interface means IPv6 and IPv4 together, or IPv4 alone on a machine that has no IPv6. */
async function listen(app: FastifyInstance, { port, host }: ServerSettings): Promise<void> {
  try {
    await app.listen({ port, host: host ?? '::' });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (host !== undefined || (code !== 'EAFNOSUPPORT' && code !== 'EADDRNOTAVAIL')) throw error;
    await app.listen({ port, host: '0.0.0.0' });
  }
}
