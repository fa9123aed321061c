import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Browsers trust localhost as they trust HTTPS. Under this name they treat the server as a phone on the Wi-Fi does. */
export const PLAIN_HOST = 'paravent.test';

export const CLI = join(import.meta.dirname, '../../dist/entry/cli.js');
export const SEEDED_CLI = join(import.meta.dirname, 'seeded-cli.js');

/** The built server, in a process of its own, with its production headers and limits. Its bots don't dawdle. */
export async function startServer(flags = ['--bot-pace', '0.1'], cli = CLI) {
  const data = mkdtempSync(join(tmpdir(), 'paravent-'));
  let child: ChildProcessWithoutNullStreams;
  let port = 0;
  let log = '';

  async function start() {
    child = spawn(process.execPath, [
      cli,
      'serve',
      '--host',
      '127.0.0.1',
      '--port',
      String(port),
      '--data',
      data,
      ...flags,
    ]);
    child.stderr.on('data', (text) => {
      log += text;
    });
    for await (const line of createInterface(child.stdout)) {
      port = Number(line.match(/http:\/\/[\w.]+:(\d+)/)?.[1] ?? 0);
      if (port) return void child.stdout.resume();
    }
    throw new Error(`The server did not start:\n${log}`);
  }

  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (child.kill(signal)) await once(child, 'exit');
  }

  /** Calls the API as a token, and throws on an error. */
  async function api(method: string, path: string, token?: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.status === 204 ? null : response.json();
  }

  await start();
  return {
    port,
    /** On plain HTTP, as phones reach it. */
    url: `http://${PLAIN_HOST}:${port}/`,
    /** Where browsers allow service workers, wake locks and the clipboard. */
    trustedUrl: `http://localhost:${port}/`,
    log: () => log,
    api,
    kill,
    start,
    async close(signal?: NodeJS.Signals) {
      await kill(signal);
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export const newToken = () => randomBytes(20).toString('hex');
