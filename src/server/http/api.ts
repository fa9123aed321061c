import type { FastifyInstance, FastifyRequest } from 'fastify';
import { parse } from '#base';
import { bearerKey } from '../common/index.ts';
import type { Endpoint, Services } from './endpoint.ts';
import { endpointsOf } from './endpoints.ts';
import { described } from './openapi.ts';

export function serveApi(app: FastifyInstance, services: Services): void {
  for (const endpoint of endpointsOf(services)) {
    app.route<{ Params: Parameters<Endpoint['answer']>[0]['params'] }>({
      method: endpoint.method,
      url: endpoint.url,
      config: described(endpoint),
      bodyLimit: endpoint.bodyLimit,
      async onRequest(request, reply) {
        reply.header('cache-control', 'no-store');
        await services.guards.countRequest(request);
        if (endpoint.token === 'needed') bearerKey(request.headers.authorization);
      },
      async handler(request, reply) {
        const answer = await endpoint.answer(request, readInput(endpoint, request));
        return reply.code(endpoint.status ?? 200).send(answer ?? {});
      },
    });
  }
}

function readInput({ method, input }: Endpoint, { query, body }: FastifyRequest): unknown {
  return input && parse(input, (method === 'GET' ? query : body) ?? {});
}
