import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { findPooler } from '../../../../scripts/programs.ts';
import { freePort } from '../../common/ports.ts';
import { scratchFolder } from '../../testing/serve.ts';
import { ownerOfServers } from './postgres.ts';

/** PgBouncer in front of a database, until the test ends. Answers the URL that leads through it. */
export async function throughPooler(url, mode) {
  const { port, username, password } = new URL(url);
  const [folder, ownPort] = [scratchFolder(), await freePort()];
  const settings = `[databases]
* = host=127.0.0.1 port=${port} user=${username} password=${password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${ownPort}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
`;
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const pooler = spawn(findPooler(), ['pgbouncer.ini'], { ...ownerOfServers(), cwd: folder });
  onTestFinished(async () => void (pooler.kill('SIGKILL') && (await once(pooler, 'exit'))));
  let log = '';
  pooler.stderr.on('data', (text) => {
    log += text;
  });
  await expect.poll(() => log, { timeout: 20_000 }).toContain('process up');
  return url.replace(`:${port}/`, `:${ownPort}/`);
}
