import type { FastifyInstance } from 'fastify';
import { Refusal } from '#base';
import type { Metrics } from '../common/index.ts';
import { message } from '../messages/index.ts';
import type { Store } from '../store/index.ts';
import { clientsIn, isThisMachine, readRanges } from './addresses.ts';

/** Serves `/healthz` and `/metrics`. */
export function serveVitals(app: FastifyInstance, store: Store, { registry }: Metrics, metricsFrom?: string): void {
  const isNamed = clientsIn(metricsFrom === undefined ? [] : readRanges('--metrics-from', metricsFrom));
  app.get(
    '/healthz',
    { schema: { summary: '200 if this process can write to its database, or else 503.' } },
    async () => {
      await store.ping();
      return { status: 'ok' };
    },
  );
  const summary = "This process's figures, for Prometheus. Only for its own machine, and those in `--metrics-from`.";
  app.get('/metrics', { schema: { summary } }, async (request, reply) => {
    if (!isThisMachine(request) && !isNamed(request)) {
      throw new Refusal('not-found', message('request.metrics'));
    }
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
