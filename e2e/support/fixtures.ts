import { test as base, expect } from '@playwright/test';
import { SEEDED_CLI, startServer } from './server.ts';

const SIZES = {
  phone: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
  narrow: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1280, height: 720 } },
  tv: { viewport: { width: 1920, height: 1080 } },
};

export const test = base.extend({
  /** The command that serves the app. */
  cli: [SEEDED_CLI, { scope: 'worker', option: true }],

  /** Its flags, in place of the usual ones. */
  flags: [undefined, { scope: 'worker', option: true }],

  /** Seeds the games that run in the browser. With `null`, their dice are live. */
  seed: ['browser', { option: true }],

  server: [
    async ({ cli, flags }, use) => {
      const server = await startServer(flags, cli);
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],

  /**
   * `await device('phone')` is a page in a browser context of its own, whose relative links lead to the server.
   * Motion is reduced unless the options say otherwise. An uncaught error or a blocked resource fails the test.
   */
  async device({ browser, server, seed }, use) {
    const contexts = [];
    const faults = [];
    await use(async (size = 'phone', options = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        reducedMotion: 'reduce',
        ...SIZES[size],
        ...options,
      });
      contexts.push(context);
      if (seed) await context.addInitScript((TEST_SEED) => Object.assign(window, { TEST_SEED }), seed);
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      context.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export { expect };
