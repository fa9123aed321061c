/** `paravent/vite`: builds an app in the shape that the server and any static host expect. */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const META = 'paravent-build';

/**
 * Safari runs a worker's first file a second time if a later one imports from it, and the game would then put its
 * messages into a copy of the catalogues. So whatever that file imports is kept in another.
 */
const BESIDE_ENTRY: Rolldown.CodeSplittingGroup = {
  debugName: 'jobs',
  tags: ['$initial'],
  name: (id, graph) => (graph.getModuleInfo(id)?.isEntry ? null : 'jobs'),
};

/**
 * Gives the app `import.meta.env.BUILD`, a name by which an open page knows that its server has a newer one. It is a hash
 * of all that was built, so servers that build the same source agree. The page holds it, since a script that held it
 * would change under a name that browsers keep for a year.
 */
export function paravent(): Plugin {
  const readBuild = `(globalThis.document?.querySelector('meta[name="${META}"]')?.content ?? '')`;
  return {
    name: 'paravent',
    config: () => ({
      base: './',
      define: { 'import.meta.env.BUILD': readBuild },
      build: {
        target: ['safari16.4', 'chrome111', 'firefox121'],
        modulePreload: { polyfill: false },
        reportCompressedSize: false,
        // Kilobytes. The PDF writer is the largest, and is fetched only to print.
        chunkSizeWarningLimit: 700,
      },
      worker: { format: 'es', rolldownOptions: { output: { codeSplitting: { groups: [BESIDE_ENTRY] } } } },
    }),
    generateBundle: {
      order: 'post',
      handler(_, files) {
        const hash = createHash('sha256');
        const sorted = Object.values(files).sort((one, other) => (one.fileName < other.fileName ? -1 : 1));
        for (const file of sorted) hash.update(file.fileName).update(file.type === 'chunk' ? file.code : file.source);
        const build = hash.digest('hex').slice(0, 20);
        for (const file of sorted) {
          if (file.type !== 'asset' || !file.fileName.endsWith('.html')) continue;
          file.source = String(file.source).replace(/<script\b/, `<meta name="${META}" content="${build}">$&`);
        }
        this.emitFile({ type: 'asset', fileName: 'build.txt', source: build });
      },
    },
    writeBundle({ dir = '' }, files) {
      // Compressed once here, so that the server never has to.
      for (const name of Object.keys(files).filter((file) => /\.(js|css|json)$/.test(file))) {
        writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
      }
    },
  };
}
