import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** `waiting` has a link but no connection, `refused` fails as it starts, and `deaf` ignores SIGTERM. */
type Mode = 'connected' | 'waiting' | 'refused' | 'deaf';

/** Puts the stand-in first on the PATH as `cloudflared`, for this process and those that it starts. */
export function installStandIn(mode: Mode) {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-'));
  const { PATH } = process.env;
  const program = `#!${process.execPath}\nimport('${new URL('cloudflared.js', import.meta.url)}');\n`;
  writeFileSync(join(folder, 'cloudflared'), program, { mode: 0o755 });
  writeFileSync(join(folder, 'runs'), '');
  process.env.PATH = folder + delimiter + PATH;

  function turn(to: Mode) {
    writeFileSync(join(folder, 'next-mode'), to);
    renameSync(join(folder, 'next-mode'), join(folder, 'mode'));
  }
  /** Each has its `pid`, `flags`, `variables` and `link`, and the URL of the `edge` where visitors come in. */
  const runs = () => (readFileSync(join(folder, 'runs'), 'utf8').match(/.+\n/g) ?? []).map((line) => JSON.parse(line));
  turn(mode);

  return {
    turn,
    runs,
    latest: () => runs().at(-1),
    kill: () => process.kill(runs().at(-1).pid, 'SIGKILL'),
    remove() {
      process.env.PATH = PATH;
      rmSync(folder, { recursive: true });
    },
  };
}
