/** Who may ask for what, and how often. Each process counts for itself. */
import { timingSafeEqual } from 'node:crypto';
import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import QuickLRU from 'quick-lru';
import { Refusal } from '#base';
import { Fault, needsKey, readCode } from '#table';
import { sha256 } from '../common/index.ts';
import type { Limits } from '../limits/index.ts';
import { message } from '../messages/index.ts';
import { addressOf, allowance } from './allowance.ts';
import { isTunnelled } from './tunnel-listener.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const WRONG_CODES_REMEMBERED = 10_000;
/** The app names itself in `X-Device`, except when it opens a socket, where it can't. */
const DEVICE_HEADERS = ['x-device', 'user-agent', 'upgrade'];

export interface GuardSettings {
  readonly limits: Limits;
  readonly createKey?: string;
  readonly publicUrl?: string;
}

export type Guards = Awaited<ReturnType<typeof createGuards>>;

export async function createGuards(app: FastifyInstance, { limits, createKey, publicUrl }: GuardSettings) {
  await app.register(rateLimit, { global: false });
  const toldBy = [...DEVICE_HEADERS, 'authorization'];
  const requests = allowance(app, {
    what: 'requests',
    limit: limits.maxRequestsPerMinute,
    milliseconds: MINUTE,
    toldBy,
  });
  const codes = allowance(app, { what: 'wrongCodes', limit: limits.maxWrongCodesPerHour, milliseconds: HOUR, toldBy });
  const newTables = allowance(app, {
    what: 'newTables',
    limit: limits.maxNewTablesPerHour,
    milliseconds: HOUR,
    // One person makes up a token for each table.
    toldBy: DEVICE_HEADERS,
  });
  const wrongCodes = new QuickLRU<string, true>({ maxSize: WRONG_CODES_REMEMBERED, maxAge: HOUR });

  return {
    countRequest: requests,

    /** A wrong key counts as a table, so that keys can't be guessed at speed either. */
    async checkNewTable(request: FastifyRequest): Promise<void> {
      await newTables(request);
      if (createKey === undefined || isSameSecret(String(request.headers['x-create-key'] ?? ''), createKey)) return;
      throw needsKey();
    },

    /**
     * Counts first and gives back after, so that guesses sent all at once can't slip past together. A code that the
     * address has already paid for is no new guess.
     */
    async tryCode(request: FastifyRequest, lookUp: () => Promise<string>): Promise<string> {
      const guess = `${addressOf(request)} ${readCode((request.params as { code: string }).code)}`;
      if (wrongCodes.has(guess)) return lookUp();
      const refund = await codes(request);
      wrongCodes.set(guess, true);
      const forgive = () => {
        wrongCodes.delete(guess);
        return refund();
      };
      const id = await lookUp().catch(async (error) => {
        if (error instanceof Fault) await forgive();
        throw error;
      });
      await forgive();
      return id;
    },

    /** A browser says which site's page is opening a socket. A script says nothing, and needs no protecting. */
    checkOrigin(request: FastifyRequest): void {
      const { origin } = request.headers;
      if (origin === undefined) return;
      // To trust a proxy on loopback is not to trust the `X-Forwarded-Host` of the tunnel's visitors.
      const { host } = isTunnelled(request) ? request.headers : request;
      const page = URL.parse(origin);
      const isOurs = page && page.host === URL.parse(`${page.protocol}//${host}`)?.host;
      if (isOurs || (publicUrl && page?.origin === new URL(publicUrl).origin)) return;
      throw new Refusal('wrong-origin', message('socket.wrongOrigin'));
    },
  };
}

function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(one)), Buffer.from(sha256(other)));
}
