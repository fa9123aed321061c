import { existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../server/testing/serve.ts';
import { installStandIn } from '../server/tunnel/testing/stand-in.ts';
import { paravent, spawnServer } from './testing/processes.ts';
import { shareInWords, welcome } from './welcome.ts';

afterEach(() => vi.unstubAllEnvs());

async function shared(mode, ...nodeFlags) {
  const standIn = installStandIn(mode);
  onTestFinished(standIn.remove);
  const server = await spawnServer(['--share', '--data', scratchFolder()], [process.execPath, ...nodeFlags]);
  onTestFinished(() => server.stop());
  const { share } = JSON.parse(await server.nextLine());
  expect(share).toEqual({ status: 'open', link: standIn.latest().link, isNew: false });
  return { server, run: standIn.latest() };
}

/** An orphan that has been killed may linger as a zombie, so it is its port that is asked. */
async function expectGone({ edge, flags }) {
  await vi.waitFor(() => expect(fetch(edge)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } }), 10_000);
  expect(existsSync(dirname(flags.config))).toBe(false);
}

test.each(['SIGINT', 'SIGHUP'])('%s stops the tunnel with the server', async (signal) => {
  const { server, run } = await shared('connected');
  expect(await server.stop(signal)).toBe(0);
  await expectGone(run);
});

test('so does kill -9', async () => {
  const { server, run } = await shared('deaf');
  await server.stop('SIGKILL');
  await expectGone(run);
});

test('so does a second Ctrl-C', async () => {
  const { server, run } = await shared('deaf');
  server.stop('SIGINT');
  await vi.waitFor(() => expect(fetch(server.url)).rejects.toThrow(), 10_000);
  await server.stop('SIGINT');
  await expectGone(run);
});

test('so does a crash', async () => {
  const fault = join(scratchFolder(), 'fault.cjs');
  writeFileSync(fault, "process.on('SIGUSR2', () => { throw new Error('A fault.'); });");
  const { server, run } = await shared('connected', '--require', fault);
  expect(await server.stop('SIGUSR2')).toBe(1);
  await expectGone(run);
});

test('without cloudflared, one plain message says how to get it, and nothing is served', async () => {
  vi.stubEnv('PATH', scratchFolder());
  const flags = ['--share', '--host', '127.0.0.1', '--port', '0', '--log-level', 'silent', '--data', scratchFolder()];
  const { code, stdout, stderr } = await paravent(['serve', ...flags]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: --share needs Cloudflare’s program cloudflared[^\n]* Install it [^\n]*\n$/);
});

test("the terminal's QR code is the link's while that works, and the Wi-Fi's while it does not", () => {
  const [link, wifi] = ['https://quiet-harbour.trycloudflare.test/', 'http://192.168.1.5:3000/'];
  const urls = { url: 'http://localhost:3000/', addresses: [wifi] };
  const qrOf = (text) => renderUnicodeCompact(text, { border: 2 });
  expect(welcome(urls, false)).toContain(qrOf(wifi));
  expect(welcome(urls, true)).not.toContain(qrOf(wifi));

  const open = shareInWords({ status: 'open', link, isNew: false }, urls);
  for (const part of [`Public link: ${link}`, 'passes through Cloudflare', qrOf(link)]) expect(open).toContain(part);
  expect(shareInWords({ status: 'open', link, isNew: true }, urls)).toContain('The old link is gone');
  const down = shareInWords({ status: 'down', link: null, reason: 'It \x1b[2Jstopped.' }, urls);
  for (const part of ['is not working. It  [2Jstopped.', qrOf(wifi)]) expect(down).toContain(part);
});
