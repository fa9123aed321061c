import { expect } from '@playwright/test';

/** Small and usual phones, and the size in pixels that the browser's own settings give to text. */
const PHONES = [
  { width: 320, height: 568, text: 16 },
  { width: 390, height: 664, text: 16 },
  { width: 390, height: 664, text: 24 },
  { width: 390, height: 664, text: 32 },
];

/** No words are cut off, by a box that hides them, by the edge of the screen, or by running out of their button. */
export async function expectNothingClipped(page, where = 'clipped text', check = expect) {
  await page.evaluate(() => document.fonts.ready);
  await check.poll(() => page.evaluate(clippedText), { message: where, timeout: 5000 }).toEqual([]);
}

/** The same on each phone, with the browser's text at 100%, 150% and 200%. */
export async function expectNothingClippedOnPhones(page) {
  const browser = await page.context().newCDPSession(page);
  async function become({ text, ...size }) {
    await page.setViewportSize(size);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: text } });
    await expect(page.locator('html')).toHaveCSS('font-size', `${text}px`);
  }
  const usual = { ...page.viewportSize(), text: 16 };
  await browser.send('Page.enable');
  for (const phone of PHONES) {
    await become(phone);
    await expectNothingClipped(page, `clipped text at ${JSON.stringify(phone)}`);
    await expect.poll(() => page.evaluate(brokenTitleWords), `broken words at ${JSON.stringify(phone)}`).toEqual([]);
  }
  await become(usual);
}

/** Runs in the page: the words of its bar's title that are split between two lines. */
function brokenTitleWords() {
  const range = document.createRange();
  const texts = [...document.querySelectorAll('header h1')].flatMap((title) => [...title.childNodes]);
  return texts
    .filter((text) => text instanceof Text)
    .flatMap((text) =>
      [...text.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1 ? word : [];
      }),
    );
}

/** Runs in the page. A person's long name may end in an ellipsis, as long as enough is left to know them by. */
function clippedText() {
  const SLACK_PIXELS = 1.5;
  const LEAST_NAME_EMS = 2;
  const LEAST_CHOICE_EMS = 14;
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isFoldedAway = (box) => {
    if (!box) return false;
    const { overflowY } = getComputedStyle(box);
    return (
      (overflowY === 'hidden' && box.clientHeight <= 1 && box !== document.body) || isFoldedAway(box.parentElement)
    );
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('svg, option') &&
    !isFoldedAway(element);

  /** What can be scrolled to is not cut off. Glyphs may stand a little above and below their line. */
  function isCut(line, element) {
    const leading = line.height / 4;
    let [across, down] = [true, true];
    for (let box = element; box && box !== layer.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, fontSize } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      const holds = (overflow) => /hidden|clip/.test(overflow) || box.matches('button');
      const mayShorten = element.closest('bdi') && width >= LEAST_NAME_EMS * Number.parseFloat(fontSize);
      if (across && holds(overflowX) && (line.left < left - SLACK_PIXELS || line.right > right + SLACK_PIXELS))
        return !(mayShorten && textOverflow === 'ellipsis');
      if (down && /hidden|clip/.test(overflowY) && (line.top < top - leading || line.bottom > bottom + leading))
        return !(mayShorten && webkitLineClamp !== 'none');
      across &&= !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY);
      if (getComputedStyle(box).position === 'fixed' && down && line.bottom > innerHeight + leading) return true;
    }
    return across && (line.left < -SLACK_PIXELS || line.right > document.documentElement.clientWidth + SLACK_PIXELS);
  }

  const cut = [];
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    range.selectNode(texts.currentNode);
    if (data.trim() && isShown(parentElement) && [...range.getClientRects()].some((line) => isCut(line, parentElement)))
      cut.push(data);
  }

  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of [...layer.querySelectorAll('select, input:placeholder-shown')].filter(isShown)) {
    const { font, fontSize, paddingLeft, paddingRight, textOverflow } = getComputedStyle(field);
    const words = field.selectedOptions?.[0]?.text ?? field.placeholder ?? '';
    ruler.font = font;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    // A list can't wrap its choice. One that is already as wide as a phone may end it in an ellipsis.
    if (textOverflow === 'ellipsis' && room >= LEAST_CHOICE_EMS * Number.parseFloat(fontSize)) continue;
    if (ruler.measureText(words).width > room + SLACK_PIXELS) cut.push(words);
  }
  return cut;
}
