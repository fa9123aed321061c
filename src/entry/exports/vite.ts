/** `paravent/vite`: builds an app in the shape that the server and any static host expect. */
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Gives the app `import.meta.env.BUILD`, a name by which an open page knows that its server has a newer one. */
export function paravent(): Plugin {
  const build = randomUUID();
  return {
    name: 'paravent',
    config: (_, { command }) => ({
      base: './',
      define: { 'import.meta.env.BUILD': JSON.stringify(command === 'build' ? build : '') },
      build: {
        target: ['safari16.4', 'chrome111', 'firefox121'],
        reportCompressedSize: false,
        // Kilobytes. The PDF writer is the largest, and is fetched only to print.
        chunkSizeWarningLimit: 700,
      },
      worker: { format: 'es' },
    }),
    writeBundle({ dir = '' }, files) {
      // Compressed once here, so that the server never has to.
      for (const name of Object.keys(files).filter((file) => /\.(js|css)$/.test(file))) {
        writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
      }
      writeFileSync(join(dir, 'build.txt'), build);
    },
  };
}
