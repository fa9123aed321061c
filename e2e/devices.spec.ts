/** Chromium, made to hold back what other devices are known to. */

import { button } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';
import { gather } from './support/group.ts';

test('a phone that grants a wake lock only at a tap gets one at the next tap', async ({ device, server }) => {
  const group = await gather(server, 'borderlords', ['Ada', 'Ben'], { options: { seconds: 3600 } });
  const page = await device('phone', { baseURL: server.trustedUrl });
  await page.addInitScript(() => {
    window.answers = [];
    navigator.wakeLock.request = async () => {
      const isTap = window.event?.type === 'click';
      window.answers.push(isTap);
      if (!isTap) throw new DOMException('', 'NotAllowedError');
      return { release() {} };
    };
  });
  await group.bring(page, 'Ben');
  const answers = () => page.evaluate(() => window.answers);
  await expect.poll(answers).toEqual([false]);
  await page.getByRole('timer').click();
  await expect.poll(answers).toEqual([false, true]);
  await expect(page.getByText('can’t keep your screen awake')).toBeHidden();
});

test('a phone that speaks only once it has at a tap is made to, after a reload too', async ({ device, server }) => {
  const options = { readSeconds: null, buildSeconds: null, talk: 'typed' };
  const group = await gather(server, 'borrowed-blueprint', ['Ada'], { options, bots: ['easy'] });
  await group.goOnUntil(({ view }) => view.stage === 'build');
  const page = await device();
  await page.addInitScript(() => {
    speechSynthesis.speak = () => {
      window.maySpeak ||= window.event?.type === 'click';
    };
  });
  await group.bring(page, 'Ada');
  const readAloud = button(page, 'Read bots’ messages aloud');
  await readAloud.tap();
  await page.waitForFunction(() => window.maySpeak);
  await page.reload();
  await expect(readAloud).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Table menu').tap();
  await page.waitForFunction(() => window.maySpeak);
});

test("only the room's timer rings through a phone's silent switch", async ({ device }) => {
  const page = await device();
  await page.addInitScript(() => {
    navigator.audioSession = { type: 'auto' };
  });
  const session = () => page.evaluate(() => navigator.audioSession.type);
  await page.goto('./#/tool/borrowed-blueprint/companion');
  await button(page, 'Directors: show the card').tap();
  expect(await session()).toBe('auto');
  await button(page, 'Start').tap();
  await expect.poll(session).toBe('playback');
});

test('a TV whose browser is too old is told what to do instead', async ({ device }) => {
  const page = await device('tv');
  await page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await page.goto('./');
  await expect(page.getByText('by cable or by casting')).toBeVisible();
});
