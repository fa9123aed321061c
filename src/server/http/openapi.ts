/** `/api/docs`: the API described from the schemas that check it. */
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifySchema } from 'fastify';
import * as z from 'zod';
import { type Game, type JsonSchema, jsonSchemaOf } from '#engine';
import { textSchema } from '../common/index.ts';
import { docsPage } from './docs-page.ts';
import type { Endpoint } from './endpoint.ts';

const problemSchema = z.object({
  error: z.object({ code: z.string(), message: z.string(), text: textSchema.optional() }),
});

function jsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _, ...described } = jsonSchemaOf(schema);
  return described;
}

/** The part of a route's options that describes it. The work is done when the document is first asked for. */
export function described({ method, summary, token, input, status = 200, output }: Endpoint) {
  const schema = (): FastifySchema => ({
    summary,
    security: token && [{ token: [] }, ...(token === 'optional' ? [{}] : [])],
    ...(input && { [method === 'GET' ? 'querystring' : 'body']: jsonSchema(input) }),
    response: {
      [status]: { description: 'Done.', ...jsonSchema(output) },
      default: { description: 'Refused, with the reason.', ...jsonSchema(problemSchema) },
    },
  });
  return { swaggerTransform: ({ url }: { url: string }) => ({ url, schema: schema() }) };
}

export interface Edition {
  readonly version: string;
  readonly games: readonly Game[];
  readonly publicUrl?: string;
}

/** Call before adding the routes that it is to describe. */
export async function serveDocs(app: FastifyInstance, { version, games, publicUrl }: Edition): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Paravent', version, description: 'Tables for games played behind screens.' },
      components: {
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer', description: 'Make up a random token of 32 characters or more.' },
        },
      },
    },
  });

  const describeAll = () => {
    const api = app.swagger() as { components?: object; paths?: object };
    const schemas = games.flatMap(({ id, schemas }) =>
      Object.entries(schemas).map(([part, schema]) => [`${id}.${part}`, jsonSchema(schema)]),
    );
    // Relative to this document, so that it holds under any sub-path.
    const servers = [{ url: publicUrl?.replace(/\/$/, '') ?? '..' }];
    return { ...api, servers, components: { ...api.components, schemas: Object.fromEntries(schemas) } };
  };
  let document: ReturnType<typeof describeAll> | undefined;

  app.get<{ Querystring: { json?: string } }>('/api/docs', { schema: { hide: true } }, (request, reply) => {
    document ??= describeAll();
    reply.header('vary', 'accept');
    const wantsPage = request.headers.accept?.includes('text/html') && request.query.json === undefined;
    return wantsPage ? reply.type('text/html; charset=utf-8').send(docsPage(document)) : reply.send(document);
  });
}
