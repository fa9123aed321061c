import { defineConfig } from '@playwright/test';
import { PLAIN_HOST } from './e2e/support/server.ts';
import { findChromium } from './scripts/programs.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testIgnore: ['package/**', 'manual/**'] },
    { name: 'package', testDir: 'e2e/package' },
    { name: 'manual', testDir: 'e2e/manual' },
  ],
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 1,
  // The server's dice are live, so a rare deal can upset a script. A test that needs this is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findChromium() ?? undefined,
      args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
    },
  },
});
