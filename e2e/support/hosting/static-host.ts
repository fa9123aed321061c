import { join } from 'node:path';
import files from '@fastify/static';
import fastify from 'fastify';

/** The built app under a sub-path, on a host that serves files and nothing else. */
export async function startStaticHost() {
  const host = fastify({ forceCloseConnections: true });
  await host.register(files, { root: join(import.meta.dirname, '../../../dist/app'), prefix: '/some/games/' });
  await host.listen({ host: '127.0.0.1', port: 0 });
  return { url: `http://localhost:${host.server.address().port}/some/games/`, close: () => host.close() };
}
