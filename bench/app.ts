/**
 * What the app costs a phone: the bytes before the home page is usable, and how soon a tap is answered in each game.
 *
 *   npx tsx bench/app.ts [--game blueprints] [--only bytes|taps]
 *
 * It builds the app and drives it in Chromium. Taps are timed by the wall clock, so the machine must be otherwise idle.
 */
import { execSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { PLAIN_HOST, startServer } from '../e2e/support/server.ts';
import { findTestBrowser } from '../scripts/programs.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../src/base/catalogue/languages.ts';
import { at, sum } from '../src/base/lists.ts';
import { NUMB } from '../src/ui/device/stray-taps.ts';
import { BARE_BUTTON, sitDown, TOURS, type Tour } from './app-tours.ts';

const MOST_MILLISECONDS = 100;
const SLOWDOWNS = [1, 4];
const HEATS = 3;
/** The browser reports no event that took less, so a quicker tap counts as this. */
const LEAST_MILLISECONDS = 16;

const { values: flags } = parseArgs({ options: { game: { type: 'string' }, only: { type: 'string' } } });
const tours = TOURS.filter(({ game }) => game === (flags.game ?? game));
if (tours.length === 0) throw new Error(`--game takes one of ${TOURS.map(({ game }) => game).join(', ')}.`);

execSync('npm run --silent build', { stdio: 'inherit' });
const server = await startServer();
const browser = await chromium.launch({
  executablePath: findTestBrowser() ?? undefined,
  args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
});

/** A phone that has never been here. */
async function onPhone<Value>(work: (page: Page) => Promise<Value>, locale = 'en'): Promise<Value> {
  const viewport = { width: 390, height: 664 };
  const context = await browser.newContext({ baseURL: server.url, locale, viewport, hasTouch: true, isMobile: true });
  context.setDefaultTimeout(120_000);
  try {
    return await work(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Everything that the page has fetched, headers included, as sent and as unpacked. */
async function fetchedBy(page: Page): Promise<{ sent: number; unpacked: number }> {
  await page.waitForLoadState('networkidle');
  const entries = await page.evaluate(async () => {
    await document.fonts.ready;
    const all = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    return all.map((entry) => entry.toJSON() as PerformanceResourceTiming);
  });
  return {
    sent: sum(entries.map(({ transferSize }) => transferSize)),
    unpacked: sum(entries.map(({ decodedBodySize }) => decodedBodySize)),
  };
}

async function bytesTable(): Promise<void> {
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;
  const goHome = async (page: Page) => {
    await page.goto('./');
    await page.getByRole('article').first().waitFor();
    return fetchedBy(page);
  };
  console.log('| Fetched, with an empty cache | Sent | Unpacked |\n|---|---|---|');
  const home = await onPhone(goHome);
  for (const language of LANGUAGES) {
    const { sent, unpacked } = language === 'en' ? home : await onPhone(goHome, language);
    console.log(`| The home page, in ${LANGUAGE_NAMES[language]} | ${kB(sent)} | ${kB(unpacked)} |`);
  }
  for (const tour of tours) {
    const { sent, unpacked } = await onPhone(async (page) => {
      await goHome(page);
      await sitDown(page, tour);
      return fetchedBy(page);
    });
    console.log(`| Then a table of ${tour.title} | +${kB(sent - home.sent)} | +${kB(unpacked - home.unpacked)} |`);
  }
  console.log();
}

/** Runs in the page. Resolves after the next tap to the time from the touch to the frame that shows its effect. */
const WATCH_TAP = `(() => {
  let longest = ${LEAST_MILLISECONDS};
  let hasChanged = false;
  const events = new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) if (interactionId) longest = Math.max(longest, duration);
  });
  const changes = new MutationObserver(() => (hasChanged = true));
  events.observe({ type: 'event', durationThreshold: ${LEAST_MILLISECONDS} });
  window.tapped = new Promise((resolve) => addEventListener('click', () => {
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    requestAnimationFrame(() => {
      const isAnswered = hasChanged;
      changes.disconnect();
      // An event's timing is reported only once its frame is on the screen.
      setTimeout(() => (events.disconnect(), resolve(isAnswered ? longest : null)), 600);
    });
  }, { capture: true, once: true }));
})()`;

function timeTaps(tour: Tour | typeof BARE_BUTTON, rate: number): Promise<number[]> {
  return onPhone(async (page) => {
    if ('game' in tour) await sitDown(page, tour);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate });
    const times: number[] = [];
    await tour.play(page, async (control) => {
      await control.waitFor();
      await page.waitForFunction((numb) => !document.getAnimations().some(({ id }) => id === numb), NUMB);
      await page.evaluate(WATCH_TAP);
      // A piece may lie on top of its button, and a finger does not mind.
      await control.tap({ force: true });
      const time = await page.evaluate<number | null>('window.tapped');
      if (time === null) throw new Error(`${tour.title}: a tap on ${control} changed nothing in its first frame.`);
      times.push(time);
    });
    return times;
  });
}

async function tapsTable(): Promise<void> {
  console.log(
    '| Game | CPU | Taps | Median | 95th percentile | Slowest | Within 100 ms |\n|---|---|---|---|---|---|---|',
  );
  for (const tour of [BARE_BUTTON, ...tours]) {
    const runs = SLOWDOWNS.map((rate) => ({ rate, times: [] as number[] }));
    for (let heat = 0; heat < HEATS; heat++)
      for (const { rate, times } of runs) times.push(...(await timeTaps(tour, rate)));
    for (const { rate, times } of runs) {
      times.sort((a, b) => a - b);
      const ranks = [0.5, 0.95, 1].map((share) => `${at(times, Math.ceil(share * times.length) - 1)} ms`);
      const within = times.filter((time) => time <= MOST_MILLISECONDS).length;
      const cpu = rate === 1 ? 'as it is' : `slowed ${rate}×`;
      console.log(`| ${[tour.title, cpu, times.length, ...ranks, within].join(' | ')} |`);
    }
  }
}

try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Chromium ${browser.version()}\n`);
  if (flags.only !== 'taps') await bytesTable();
  if (flags.only !== 'bytes') await tapsTable();
} finally {
  await browser.close();
  await server.close();
}
