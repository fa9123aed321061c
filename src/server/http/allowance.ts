/** Limits on how often an address may ask. A whole school can be one address, so each device there has only a share. */
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { hasShare } from '#base';
import { type Rate, Throttled } from '#table';
import { sha256 } from '../common/index.ts';
import { isTunnelled } from './tunnel-listener.ts';

/** Whose request this is, for counting. An IPv6 network is one address, and a client that has hung up has none. */
export function addressOf(request: FastifyRequest): string {
  // Cloudflare writes this header itself, where it only adds to a visitor's own `X-Forwarded-For`.
  const ip = isTunnelled(request) ? request.headers['cf-connecting-ip'] : request.ip;
  return normalizeIP(String(ip ?? ''));
}

interface Terms {
  readonly limit: number;
  readonly milliseconds: number;
  readonly what: Rate;
  /** The headers that tell devices apart. They are the client's own word, so the address's limit holds over all. */
  readonly toldBy: readonly string[];
}

/** The answer counts a request, and answers a way to take it off the count again. A refused request costs nothing. */
export function allowance(app: FastifyInstance, { limit, milliseconds, what, toldBy }: Terms) {
  const deviceOf = (request: FastifyRequest) =>
    sha256(JSON.stringify([addressOf(request), ...toldBy.map((name) => request.headers[name])]));
  const byAddress = counter(addressOf);
  const byDevice = counter(deviceOf);

  function counter(keyGenerator: (request: FastifyRequest) => string) {
    const count = app.createRateLimit({ max: Number.MAX_SAFE_INTEGER, timeWindow: milliseconds, keyGenerator });
    return async (request: FastifyRequest, refund = false) => {
      const verdict = await count(request, { refund });
      if (verdict.isAllowed) return { before: 0, seconds: 0 };
      return { before: verdict.max - verdict.remaining - 1, seconds: verdict.ttlInSeconds };
    };
  }

  return async (request: FastifyRequest) => {
    const [all, own] = await Promise.all([byAddress(request), byDevice(request)]);
    const refund = () => Promise.all([byAddress(request, true), byDevice(request, true)]);
    // A device's count may have begun before its address's last began again.
    if (hasShare(Math.min(own.before, all.before), all.before, limit)) return refund;
    await refund();
    throw new Throttled(what, all.before < limit ? 'device' : 'address', all.seconds);
  };
}
