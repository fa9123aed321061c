import { defineConfig } from '@playwright/test';
import { PLAIN_HOST } from './e2e/support/server.ts';
import { findTestBrowser } from './scripts/programs.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'package', testDir: 'e2e/package' },
    { name: 'app', testIgnore: ['package/**', 'manual/**', 'fixtures/**'], fullyParallel: true },
    { name: 'manual', testDir: 'e2e/manual' },
    { name: 'fixtures', testDir: 'e2e/fixtures' },
  ],
  timeout: 240_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findTestBrowser() ?? undefined,
      args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
    },
  },
});
