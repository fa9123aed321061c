import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Browsers trust localhost as they trust HTTPS. Under this name they treat the server as a phone on the Wi-Fi does. */
export const PLAIN_HOST = 'paravent.test';

export function findProgram(...names: string[]): string | null {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path)) ?? null;
}

/** The browser named by `CHROMIUM`, or the system's. */
export function findChromium(): string | null {
  const onMac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.CHROMIUM ??
    findProgram('chromium', 'chromium-browser', 'google-chrome') ??
    (existsSync(onMac) ? onMac : null)
  );
}
