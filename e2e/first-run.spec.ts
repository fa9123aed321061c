import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { finished } from 'node:stream/promises';
import { findQrReader } from '../scripts/programs.ts';
import { button, scan } from './support/controls.ts';
import { test as base, expect } from './support/fixtures.ts';
import { sit } from './support/table.ts';

const ownAddresses = Object.values(networkInterfaces()).flat();
const lanAddresses = ownAddresses.filter(({ family, internal }) => family === 'IPv4' && !internal);

const test = base.extend({
  // The phone asks for this machine's address on the network, and is led to it over loopback, so no packet leaves.
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        args: ['--host-resolver-rules=MAP * 127.0.0.1, EXCLUDE localhost', '--no-proxy-server'],
      }),
    { scope: 'worker' },
  ],

  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const data = mkdtempSync(join(tmpdir(), 'paravent-'));
      const npm = spawn('npm', ['start', '--', '--port', '0', '--data', data], {
        cwd: join(import.meta.dirname, '..'),
        stdio: ['ignore', 'pipe', 'ignore'],
      });
      // The server shares npm's output, which ends only when both have.
      const ended = finished(npm.stdout);
      let url = '';
      for await (const line of createInterface(npm.stdout)) {
        if (line.startsWith('http://localhost:')) url = line;
        if (url) break;
      }
      npm.stdout.resume();
      const stop = () => {
        npm.kill('SIGTERM');
        return ended;
      };
      await use({ url, stop });
      await stop();
      rmSync(data, { recursive: true });
    },
    { scope: 'worker' },
  ],
});

test.skip(!findQrReader() || lanAddresses.length === 0, 'Needs zbarimg, and a network.');

test('after npm start, a phone joins by the QR code on localhost, and SIGTERM stops it all', async ({
  server,
  device,
}) => {
  const laptop = await device('laptop');
  const { ipAddress } = await (await laptop.goto(server.url)).serverAddr();
  expect(ipAddress).toBe(ownAddresses.some(({ address }) => address === '::1') ? '[::1]' : '127.0.0.1');
  await laptop.getByRole('link', { name: /^Host.*Blueprints$/ }).click();

  let scanned = '';
  await expect(async () => {
    scanned = await scan(laptop);
    expect(lanAddresses.map(({ address }) => address)).toContain(new URL(scanned).hostname);
  }).toPass({ timeout: 30_000 });

  const phone = await device('phone');
  await phone.goto(scanned);
  await sit(phone, 'Ada');
  await expect(button(laptop, 'Manage Ada')).toBeVisible();

  await server.stop();
  await expect(fetch(`${server.url}healthz`)).rejects.toThrow('fetch failed');
});
