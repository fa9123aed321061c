import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findNginx } from '../../../scripts/programs.ts';
import { freePort } from '../../../src/server/common/ports.ts';
import { PLAIN_HOST } from '../server.ts';

const MANUAL = join(import.meta.dirname, '../../../docs/hosting/setup.md');

/** nginx in front of a server, set up as the manual says, after any `edit` of that text. */
export async function startNginx(server, edit = (site) => site) {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-nginx-'));
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'privkey.pem'];
  const certificate = ['-subj', `/CN=${PLAIN_HOST}`, '-out', 'fullchain.pem'];
  execFileSync('openssl', ['req', '-x509', ...key, ...certificate], { cwd: folder, stdio: 'pipe' });

  const port = await freePort();
  const site = edit(readFileSync(MANUAL, 'utf8').match(/```nginx\n(.*?)```/s)[1])
    .replace('127.0.0.1:3000', `127.0.0.1:${server.port}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/example.org', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder};`);
  const alone = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${alone} http { access_log off; ${scratch.join(' ')} ${site} }`);

  const nginx = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf'], { stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(nginx, 'close');
  let log = '';
  nginx.stderr.on('data', (text) => {
    log += text;
  });
  // It writes this file once it is listening.
  await expect.poll(() => existsSync(join(folder, 'nginx.pid')) || log).toBe(true);

  return {
    url: `https://${PLAIN_HOST}:${port}/games/`,
    async close() {
      nginx.kill();
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
