/** The ways that a person works a control. */
import { expect } from '@playwright/test';
import { DOUBLE_TAP_MILLISECONDS, NUMB } from '../../src/ui/device/stray-taps.ts';

const MOST_TAB_STOPS = 60;
const DOUBLE_TAP_GAP_MILLISECONDS = 100;

export const byTouch = (control) => control.tap();

/** Presses Tab, or Shift+Tab, until the control has the focus. */
export async function tabTo(control) {
  await expect(control).toBeEnabled();
  const element = await control.elementHandle();
  for (let stop = 0; stop < MOST_TAB_STOPS; stop++) {
    const key = await element.evaluate((target) => {
      if (target === document.activeElement) return null;
      const isBehind = document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? 'Shift+Tab' : 'Tab';
    });
    if (key === null) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`The Tab key never reaches ${control}.`);
}

export async function byKeys(control) {
  // With no Tab between them, two quick presses would be a double press.
  if (await control.evaluate((target) => target === document.activeElement))
    await control.page().waitForTimeout(DOUBLE_TAP_MILLISECONDS);
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

/**
 * The app numbs a control that a person could not have seen yet. Playwright's own clicks and taps wait for that to
 * pass; forced and raw ones need this.
 */
export async function takeIn(thing) {
  await thing.waitFor();
  await thing.page().evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await thing.page().waitForFunction((numb) => !document.getAnimations().some(({ id }) => id === numb), NUMB);
}

export async function middleOf(thing) {
  await takeIn(thing);
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Raw touches, which the browser may take for a scroll, a zoom or a selection, as it would a real finger's. */
export async function fingerOn(page) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const lift = () => touch('touchEnd');
  async function drag(from, to) {
    await touch('touchStart', from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
  }
  return {
    /** Leaves the finger down. */
    drag,
    lift,
    cancel: () => touch('touchCancel'),
    tap: (point) => touch('touchStart', point).then(lift),
  };
}

/** A hurried finger: it comes down again a moment later, and not quite on the same spot. */
export async function byDoubleTap(control) {
  const { x, y } = await middleOf(control);
  const { touchscreen } = control.page();
  await touchscreen.tap(x, y);
  await control.page().waitForTimeout(DOUBLE_TAP_GAP_MILLISECONDS);
  await touchscreen.tap(x + 3, y - 2);
}
