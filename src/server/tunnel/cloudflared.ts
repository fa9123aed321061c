/** One run of Cloudflare's own program. Each run has a link of its own. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { Refusal } from '#base';
import { freePort } from '../common/index.ts';
import { message } from '../messages/index.ts';

const ANSWER_MILLISECONDS = 5000;
const GRACE_SECONDS = 1;
const KILL_AFTER_MILLISECONDS = 2000;
/** Its own variables could point it at another service, and ours can hold a password. */
const WITHHELD_VARIABLES = /^(TUNNEL|PARAVENT)_/i;

/** A script whose input ends when this process does, even by `kill -9`. It then does what we had no time to. */
const UNDERTAKER = `
  const [, pid, folder] = process.argv;
  process.stdin.resume().on('close', () => {
    fs.rmSync(folder, { recursive: true, force: true });
    process.kill(pid, 'SIGKILL');
  });`;

const quickTunnelSchema = z.object({ hostname: z.hostname() });

export interface Cloudflared {
  /** Aborted once the program has ended. */
  readonly ended: AbortSignal;
  /** `null` while it is not connected. */
  link(): Promise<string | null>;
  /** Its last error since it was last connected. */
  complaint(): string | undefined;
  stop(): Promise<void>;
}

/** Starts it, to pass visitors on to a URL. It does not outlive this process. */
export async function startCloudflared(origin: string): Promise<Cloudflared> {
  const metrics = `127.0.0.1:${await freePort()}`;
  const folder = mkdtempSync(join(tmpdir(), 'paravent-tunnel-'));
  // Without a file of ours it would read the user's, whose rules win over `--url`. An empty one is an error to it.
  const config = join(folder, 'config.yml');
  writeFileSync(config, 'no-autoupdate: true\n');
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });

  const child = await launch(wordsFor({ origin, metrics, config })).catch((error) => {
    removeFolder();
    throw cannotStart(error);
  });
  const undertaker = spawn(process.execPath, ['--eval', UNDERTAKER, String(child.pid), folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ending = new AbortController();
  function cleanUp(): void {
    process.off('exit', cleanUp);
    undertaker.kill('SIGKILL');
    child.kill('SIGKILL');
    removeFolder();
    ending.abort();
  }
  process.on('exit', cleanUp);
  child.on('close', cleanUp);

  let complaint: string | undefined;
  createInterface(child.stderr).on('line', (line) => {
    complaint = complaintIn(line) ?? complaint;
  });

  return {
    ended: ending.signal,
    complaint: () => complaint,
    async link() {
      const link = await askForLink(metrics).catch(() => null);
      if (link) complaint = undefined;
      return link;
    },
    async stop() {
      if (ending.signal.aborted) return;
      child.kill('SIGTERM');
      const patience = setTimeout(cleanUp, KILL_AFTER_MILLISECONDS);
      await once(ending.signal, 'abort');
      clearTimeout(patience);
    },
  };
}

async function launch(words: readonly string[]) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD_VARIABLES.test(name)));
  const child = spawn('cloudflared', words, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  await once(child, 'spawn');
  return child;
}

function wordsFor({ origin, metrics, config }: Record<'origin' | 'metrics' | 'config', string>): string[] {
  return [
    'tunnel',
    ...['--config', config],
    ...['--url', origin],
    ...['--metrics', metrics],
    // The default needs UDP, which many networks block.
    ...['--protocol', 'http2'],
    ...['--grace-period', `${GRACE_SECONDS}s`],
    '--no-autoupdate',
  ];
}

/** Its log is no guide: that has the link before it works, and a look-alike when the start has failed. */
async function askForLink(metrics: string): Promise<string | null> {
  const ask = (path: string) =>
    fetch(`http://${metrics}/${path}`, { signal: AbortSignal.timeout(ANSWER_MILLISECONDS) });
  const ready = await ask('ready');
  await ready.arrayBuffer();
  if (!ready.ok) return null;
  const { hostname } = quickTunnelSchema.parse(await (await ask('quicktunnel')).json());
  return `https://${hostname}/`;
}

/** An error in its log, without URLs: one could be taken for the link, or hold a table's id. */
function complaintIn(line: string): string | undefined {
  const [, level = 'ERR', words = ''] = line.match(/^(?:\S+ (DBG|INF|WRN|ERR|FTL) )?(.*)/) ?? [];
  const isError = (level === 'ERR' || level === 'FTL') && words.trim() !== '';
  return isError ? words.replace(/https?:\/\/[^\s"]+/g, '…') : undefined;
}

function cannotStart({ code = '' }: NodeJS.ErrnoException): Refusal {
  const { platform } = process;
  const why = code === 'ENOENT' ? message('share.missing', { platform }) : message('share.cannotStart', { code });
  return new Refusal('cloudflared', why);
}
