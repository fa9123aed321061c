/**
 * Runs every test of the build that this machine can, and says which it could not. In CI a skip fails. Any arguments
 * name more of Playwright's projects.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  findNginx,
  findPooler,
  findPostgres,
  findPython,
  findQrReader,
  findTestBrowser,
  findWebKitDriver,
} from './programs.ts';

const NEEDS = [
  { find: findTestBrowser, tests: 'the browser tests', packages: 'chromium-headless-shell' },
  { find: findPostgres, tests: 'the PostgreSQL tests', packages: 'postgresql' },
  { find: findPooler, tests: 'the tests through a pooler', packages: 'postgresql pgbouncer' },
  { find: findPython, tests: 'the bot in Python', packages: 'python3' },
  { find: findQrReader, tests: 'the first run and the public link', packages: 'zbar-tools' },
  { find: findNginx, tests: 'the tests behind a proxy', packages: 'nginx openssl' },
  { find: findWebKitDriver, tests: 'the game in WebKit', packages: 'webkit2gtk-driver xvfb' },
];

/** Through a pipe, a suite prints whole lines, and never draws over another's. */
async function passes(command: string): Promise<boolean> {
  const suite = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'inherit'] });
  suite.stdout.pipe(process.stdout);
  const [code] = await once(suite, 'close');
  return code === 0;
}

const projects = ['app', ...process.argv.slice(2)].join(' ');
const suites = findTestBrowser() ? ['vitest run', `playwright test --project ${projects}`] : ['vitest run'];
// Each suite often waits, on a clock, a database or an install, and the other then has the cores.
const isGreen = (await Promise.all(suites.map(passes))).every(Boolean);

const missing = NEEDS.filter(({ find }) => !find());
for (const { tests, packages } of missing) {
  console.error(`Skipped ${tests}. To run them on Debian or Ubuntu: apt-get install ${packages}`);
}
if (!findTestBrowser()) console.error('Elsewhere, install Chrome, or set CHROMIUM to the path of one.');
process.exitCode = isGreen && !(process.env.CI && missing.length > 0) ? 0 : 1;
