/** The built app, and the headers that browsers are to hold it to. */
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const SELF = "'self'";
/** Vite puts a hash of its contents in the name of each file in this folder. */
const HASHED = /^assets[\\/]/;
const BUILD_CHECK_MILLISECONDS = 1000;

/** Phones reach us on plain HTTP, so nothing here may send them to HTTPS or need it. */
export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [SELF],
        styleSrc: [SELF, "'unsafe-inline'"],
        imgSrc: [SELF, 'data:', 'blob:'],
        mediaSrc: [SELF, 'data:', 'blob:'],
        fontSrc: [SELF, 'data:'],
        connectSrc: [SELF, 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: [SELF],
        frameAncestors: [SELF],
      },
    },
    // It would bind the whole host name, which is its owner's to decide.
    strictTransportSecurity: false,
    // On plain HTTP browsers ignore these two, and say so in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

export async function serveApp(app: FastifyInstance, folder: string): Promise<void> {
  if (!existsSync(join(folder, 'index.html'))) app.log.warn('The app has not been built. Run "npm run build".');
  await app.register(files, {
    root: folder,
    preCompressed: true,
    cacheControl: false,
    // Both rest on a file's date, which npm and image builders fix. A file is either named by its contents, or small.
    etag: false,
    lastModified: false,
    setHeaders(response, path) {
      const isHashed = HASHED.test(relative(folder, path));
      response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
}

/** Reads the name of the build that is being served, which can change under a running server. */
export function buildIn(folder: string): () => string {
  let build = '';
  let readAt = 0;
  return () => {
    if (Date.now() - readAt < BUILD_CHECK_MILLISECONDS) return build;
    readAt = Date.now();
    try {
      build = readFileSync(join(folder, 'build.txt'), 'utf8').trim();
    } catch {
      // There is no app, or a new one is half-way to being there.
    }
    return build;
  };
}
