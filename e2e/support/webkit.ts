import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder, By } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const START_MILLISECONDS = 60_000;
const PATIENCE = { timeout: 60_000, intervals: [100] };

/** The little of a Playwright page that `button`, `link` and `passReveal` need. A name may be the start of a label. */
function pageOf(driver) {
  const page = {
    driver,
    at: (path) => ({
      page: () => page,
      isVisible: async () => (await driver.findElements(By.xpath(path))).length > 0,
      click: () => expect(async () => (await driver.findElement(By.xpath(path))).click()).toPass(PATIENCE),
    }),
    getByRole: (role, { name }) =>
      page.at(`//${role === 'link' ? 'a' : role}[normalize-space()="${name}" or starts-with(@aria-label, "${name}")]`),
    sees: (text) => expect.poll(() => driver.executeScript('return document.body.innerText'), PATIENCE).toMatch(text),
  };
  return page;
}

/** Safari's engine, on a display and in a home folder of its own. Playwright can't drive the system's build of it. */
export async function startWebKit(program) {
  const home = mkdtempSync(join(tmpdir(), 'paravent-webkit-'));
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '800x900x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await findFreePort('127.0.0.1');
  const env = {
    ...process.env,
    HOME: home,
    DISPLAY: `:${String(display).trim()}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const service = spawn(program, [`--port=${port}`], { env, stdio: 'ignore' });

  async function stop() {
    for (const child of [service, screen]) if (child.kill()) await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, START_MILLISECONDS);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
    return { page: pageOf(driver), close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
