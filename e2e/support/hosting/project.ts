import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '../fixtures.ts';

export const CHECKOUT = join(import.meta.dirname, '../../..');
/** Without a prebuilt binary, each install compiles SQLite. */
const INSTALL_MILLISECONDS = 1_200_000;

/** Somebody else's project, in an empty folder outside the checkout. */
function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-user-'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
  // `npm run` puts the checkout's own tools on the path, and they would hide one that the package lacks.
  const env = { ...process.env, PATH: process.env.PATH.replaceAll('node_modules', 'nowhere') };
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });
  return {
    folder,
    env,
    run,
    /** Packs the checkout, and answers the tarball's path. */
    pack: () => `./${run('npm', 'pack', '--silent', CHECKOUT).trim().split('\n').at(-1)}`,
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
