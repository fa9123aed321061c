import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { icons } from './scripts/icons.ts';

const EXPORTS = join(import.meta.dirname, 'src/entry/exports');

export default defineConfig({
  plugins: [icons()],
  // The example game imports the package by name.
  resolve: {
    alias: [
      { find: /^paravent$/, replacement: join(EXPORTS, 'engine.ts') },
      { find: /^paravent\/(.+)/, replacement: join(EXPORTS, '$1.ts') },
    ],
  },
  test: {
    include: ['{src,bench,scripts}/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on a process or a database, so no core is kept back.
    maxWorkers: '100%',
    // Loading the games again for each file took longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
  },
});
