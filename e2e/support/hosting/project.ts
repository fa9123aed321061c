import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '../fixtures.ts';

export const CHECKOUT = join(import.meta.dirname, '../../..');
const INSTALL_MILLISECONDS = 600_000;

/**
 * Users are sent SQLite's binding ready built. Where it can't be downloaded, each install would compile it again, so
 * the checkout's own is left in the folder, under the name that its installer looks for.
 */
function leavePrebuiltSqlite(folder) {
  const sqlite = join(CHECKOUT, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), '-C', sqlite, 'build/Release/better_sqlite3.node']);
}

/** Somebody else's project, in an empty folder outside the checkout. */
function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-user-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
  leavePrebuiltSqlite(folder);
  // `npm run` puts the checkout's own tools on the path, and they would hide one that the package lacks.
  const env = {
    ...process.env,
    PATH: process.env.PATH.replaceAll('node_modules', 'nowhere'),
    npm_config_better_sqlite3_local_prebuilds: folder,
  };
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  return {
    folder,
    env,
    run,
    /** Packs the checkout as it has been built, and answers the tarball's path. */
    pack: () => `./${run('npm', 'pack', '--silent', '--ignore-scripts', CHECKOUT).trim().split('\n').at(-1)}`,
  };
}

/** Tests of a project that `setUp` installs, whose `server` is run by the file `cli` in it. */
export function testsIn(setUp, cli) {
  return test.extend({
    project: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
      async ({}, use) => {
        const project = emptyProject();
        setUp(project);
        await use(project);
        rmSync(project.folder, { recursive: true, force: true });
      },
      { scope: 'worker', timeout: INSTALL_MILLISECONDS },
    ],
    cli: [({ project }, use) => use(join(project.folder, cli)), { scope: 'worker' }],
  });
}
