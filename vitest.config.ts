import { defineConfig } from 'vitest/config';
import { icons } from './scripts/icons.ts';

export default defineConfig({
  plugins: [icons()],
  test: {
    include: ['{src,bench,scripts}/**/*.test.{ts,tsx}'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait on a process or a database, so no core is kept back.
    maxWorkers: '100%',
  },
});
