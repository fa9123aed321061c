import { By } from 'selenium-webdriver';
import { findWebKitDriver } from '../scripts/programs.ts';
import { button, link } from './support/controls.ts';
import { test as plain } from './support/fixtures.ts';
import { passReveal } from './support/table.ts';
import { startWebKit } from './support/webkit.ts';

const program = findWebKitDriver();

const test = plain.extend({
  safari: [
    async ({ server }, use) => {
      const { page, close } = await startWebKit(program);
      const open = (route, options) =>
        page.driver.get(`${server.trustedUrl}#/${route}?options=${encodeURIComponent(JSON.stringify(options))}`);
      await use({ ...page, open });
      await close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

test.skip(!program, 'WebKitWebDriver and Xvfb are not installed.');

test('WebKit hosts a game of Blueprints, plays it to its end, and shares the replay', async ({ safari }) => {
  const { driver, at, open, sees } = safari;
  await open('new/blueprints', { rounds: 1 });
  await sees(/Take a seat/);
  await driver.findElement(By.css('input')).sendKeys('Ada');
  await button(safari, 'Take a seat').click();
  await at('//option[@value="easy"]').click();
  for (const name of [/Wobblebrick\s+Easy bot/, /Wobblebrick 2/]) {
    await button(safari, 'Add a bot').click();
    await sees(name);
  }
  await button(safari, 'Start').click();

  const spaces = at('//button[contains(@aria-label, "Scores")]');
  const dice = at('//fieldset[@aria-label="Pool"]/button[@aria-disabled="false"]');
  for (let turn = 0; turn < 6; turn++) {
    await sees(/Your turn: take a die/);
    await dice.click();
    await spaces.click();
    await button(safari, 'Build').click();
  }
  await sees(/ wins!/);

  await link(safari, 'Replay').click();
  await sees(/Seen by/);
  await driver.executeScript('navigator.clipboard.writeText = async (text) => { window.copied = text; }');
  await button(safari, 'Copy link').click();
  await sees(/Link copied/);
  await driver.get(await driver.executeScript('return window.copied'));
  await driver.navigate().refresh();
  await sees(/Replay: Blueprints/);
});

// Its driver can't put a seed in the page, so these dice are live. No step depends on them.
test('WebKit plays Borderlords against bots on the device, over a reload', async ({ safari }) => {
  const { driver, open, sees } = safari;
  const tap = (name) => button(safari, name).click();
  await open('solo/borderlords', { rounds: 1, seconds: null });
  await tap('Start');
  await passReveal(button(safari, 'Place on gold'));
  for (const resource of ['wheat', 'gold', 'cloth', 'wine', 'oil']) await tap(`Place on ${resource}`);
  await tap('Lock in');
  await sees(/The gathering/);

  await driver.navigate().refresh();
  await passReveal(button(safari, 'Give to the'));
  await tap('Hint');
  await tap('Show me');
  await tap('Lock in');
  await sees(/Game over/);
});
