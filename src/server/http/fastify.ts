/** Fastify, set up so that every message is read, refused and logged in our own way. */
import { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import Fastify, { type FastifyInstance, type FastifyReply, LogController } from 'fastify';
import { asProblem, type Problem, Refusal } from '#base';
import { Throttled, tooLarge } from '#table';
import { readMessage, statusFor } from '../common/index.ts';
import type { Limits } from '../limits/index.ts';
import { message } from '../messages/index.ts';
import { readRanges } from './addresses.ts';

const REQUEST_MILLISECONDS = 30_000;

export interface HttpSettings {
  readonly limits: Limits;
  /** The addresses of the proxies whose `X-Forwarded-` headers are to be believed. */
  readonly trustProxy?: string;
  readonly logLevel: string;
  /** Without one, standard error. */
  readonly logTo?: { write(line: string): void };
}

export function createHttp(
  settings: HttpSettings,
  explain: (error: unknown, table?: string) => Problem,
): FastifyInstance {
  const { limits, trustProxy, logLevel, logTo = process.stderr } = settings;

  function refuse(error: unknown, reply: FastifyReply): void {
    const { id } = (reply.request.params ?? {}) as { id?: string };
    const problem = explain(fromFastify(error, reply.request.routeOptions.bodyLimit), id);
    if (problem.code === 'bad-token') reply.header('www-authenticate', 'Bearer');
    if (error instanceof Throttled) reply.header('retry-after', error.seconds);
    reply.code(statusFor(problem)).type('application/json').send({ error: problem });
  }

  const app = Fastify({
    logger: {
      level: logLevel,
      stream: logTo,
      formatters: { level: (level) => ({ level }) },
      // A URL holds a table's id or code, which is enough to watch it.
      serializers: { req: ({ method }) => ({ method }) },
    },
    logController: new LogController({ disableRequestLogging: true }),
    http: { IncomingMessage: Incoming },
    trustProxy: trustProxy === undefined ? false : readRanges('--trust-proxy', trustProxy),
    bodyLimit: limits.maxMessageBytes,
    requestTimeout: REQUEST_MILLISECONDS,
    return503OnClosing: false,
    frameworkErrors: (error, _, reply) => refuse(error, reply),
    clientErrorHandler: refuseBrokenHttp,
  });

  // Scripts often send JSON under another type, or a type with no body. No cookie is honoured, so that is harmless.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'string' }, async (_: unknown, body: string) =>
    body.trim() === '' ? undefined : readMessage(body.trim(), limits.maxNesting),
  );
  app.setErrorHandler((error, _, reply) => refuse(error, reply));
  app.setNotFoundHandler((_, reply) => refuse(new Refusal('not-found', message('request.notFound')), reply));
  app.addHook('onResponse', async ({ log, method, routeOptions }, { statusCode, elapsedTime }) => {
    log.debug(
      { method, route: routeOptions.url, status: statusCode, milliseconds: Math.round(elapsedTime) },
      'request',
    );
  });
  return app;
}

/**
 * Node hands the socket library every request that offers any upgrade, and drops its body. But Java's HTTP client and
 * `curl --http2` offer HTTP/2 with each plain request, and expect a plain answer.
 */
class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    return (
      /^websocket$/i.test(this.headers.upgrade ?? '') &&
      /upgrade/i.test(this.headers.connection ?? '') &&
      /\/live(\?|$)/.test(this.url ?? '')
    );
  }

  set upgrade(_: boolean) {}
}

/** The framework's own complaints about a request. */
function fromFastify(error: unknown, bodyLimit: number): unknown {
  const status = error instanceof Error && 'statusCode' in error ? Number(error.statusCode) : 500;
  if (status === 413) return tooLarge(bodyLimit);
  return status < 500 ? new Refusal('bad-request', message('request.malformed')) : error;
}

function refuseBrokenHttp(error: { code: string }, socket: Duplex): void {
  const [status, refusal] =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? ['431 Request Header Fields Too Large', new Refusal('too-large', message('request.longHeaders'))]
      : ['400 Bad Request', new Refusal('bad-request', message('request.notHttp'))];
  const body = JSON.stringify({ error: asProblem(refusal) });
  const head = `HTTP/1.1 ${status}\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${body}`);
  socket.destroy();
}
