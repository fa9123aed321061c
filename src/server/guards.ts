/** Who may ask for what, and how often. Each process counts for itself. */
import { timingSafeEqual } from 'node:crypto';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../engine/refusal.ts';
import type { Limits } from './limits.ts';
import { Fault, Throttled } from './problems.ts';
import { sha256 } from './tokens.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export interface GuardSettings {
  readonly limits: Limits;
  readonly createKey?: string;
  readonly publicUrl?: string;
}

export type Guards = Awaited<ReturnType<typeof createGuards>>;

/** Whose request this is, for counting. An IPv6 network is one address, and a client that has hung up has none. */
export function addressOf({ ip = '' }: FastifyRequest): string {
  return normalizeIP(ip);
}

export async function createGuards(app: FastifyInstance, { limits, createKey, publicUrl }: GuardSettings) {
  await app.register(rateLimit, { global: false, keyGenerator: addressOf });

  /** Counts a request, and answers a way to take it off the count again. */
  function allowance(max: number, timeWindow: number, what: string) {
    const count = app.createRateLimit({ max, timeWindow });
    return async (request: FastifyRequest) => {
      const verdict = await count(request);
      if (verdict.isAllowed || !verdict.isExceeded) return () => count(request, { refund: true });
      throw new Throttled(`Too many ${what} from your address.`, verdict.ttlInSeconds);
    };
  }
  const newTables = allowance(limits.maxNewTablesPerHour, HOUR, 'new tables');
  const codes = allowance(limits.maxWrongCodesPerHour, HOUR, 'wrong codes');

  return {
    countRequest: allowance(limits.maxRequestsPerMinute, MINUTE, 'requests'),

    /** A wrong key counts as a table, so that keys can't be guessed at speed either. */
    async checkNewTable(request: FastifyRequest): Promise<void> {
      await newTables(request);
      if (createKey === undefined || isSameSecret(String(request.headers['x-create-key'] ?? ''), createKey)) return;
      throw new Refusal('needs-key', 'Making a table on this server needs the key from whoever runs it.');
    },

    /** Counts first and gives back after, so that guesses sent all at once can't slip past together. */
    async tryCode(request: FastifyRequest, lookUp: () => Promise<string>): Promise<string> {
      const refund = await codes(request);
      const id = await lookUp().catch(async (error) => {
        if (error instanceof Fault) await refund();
        throw error;
      });
      await refund();
      return id;
    },

    /** A browser says which site's page is opening a socket. A script says nothing, and needs no protecting. */
    checkOrigin({ headers: { origin }, host }: FastifyRequest): void {
      if (origin === undefined) return;
      const page = URL.parse(origin);
      const isOurs = page && page.host === URL.parse(`${page.protocol}//${host}`)?.host;
      if (isOurs || (publicUrl && page?.origin === new URL(publicUrl).origin)) return;
      throw new Refusal('wrong-origin', 'This page is not from this server. Behind a proxy, set --public-url.');
    },
  };
}

function isSameSecret(one: string, other: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(one)), Buffer.from(sha256(other)));
}
