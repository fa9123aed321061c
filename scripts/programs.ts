/** The programs that some tests need, found where people really have them. Each finder answers `null` for none. */
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

function findProgram(names: readonly string[], alsoIn: readonly string[] = []): string | null {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path)) ?? null;
}

/** The browser named by `CHROMIUM`, or the system's. */
function findChromium(): string | null {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'];
  return process.env.CHROMIUM ?? findProgram(names, ['/Applications/Google Chrome.app/Contents/MacOS']);
}

/** The browser tests take half the work in Chromium's headless shell, which builds no window round each page. */
export function findTestBrowser(): string | null {
  return process.env.CHROMIUM ?? findProgram(['chromium-headless-shell']) ?? findChromium();
}

/** The folder of PostgreSQL's server programs, which Debian keeps off the path. */
export function findPostgres(): string | null {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((one, other) => Number(other) - Number(one)) : [];
  const initdb = findProgram(
    ['initdb'],
    versions.map((version) => join(debian, version, 'bin')),
  );
  return initdb && dirname(initdb);
}

export function findPooler(): string | null {
  return findPostgres() && findProgram(['pgbouncer'], ['/usr/sbin']);
}

export function findOpenssl(): string | null {
  return findProgram(['openssl']);
}

export function findPython(): string | null {
  return findProgram(['python3']);
}

export function findQrReader(): string | null {
  return findProgram(['zbarimg']);
}

export function findNginx(): string | null {
  return findOpenssl() && findProgram(['nginx'], ['/usr/sbin']);
}

/** WebKit's driver. Its browser needs a display, so it counts only beside Xvfb. */
export function findWebKitDriver(): string | null {
  return findProgram(['Xvfb']) && findProgram(['WebKitWebDriver']);
}
