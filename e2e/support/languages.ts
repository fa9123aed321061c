import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { compileAll } from '../../scripts/catalogues.ts';
import { allFiles, SOURCE } from '../../scripts/source.ts';
import { LANGUAGES } from '../../src/base/catalogue/index.ts';
import { range } from '../../src/base/lists.ts';

const LITERAL = 0;

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

const literalsIn = (parts) =>
  parts.flatMap(({ type, value, options = {} }) =>
    type === LITERAL ? value : Object.values(options).flatMap((option) => literalsIn(option.value)),
  );

/** Every word of a language's catalogues, its dates and its lists. */
function vocabularyOf(language) {
  const messages = allFiles
    .filter((file) => file.endsWith(`/messages/${language}.json`))
    .flatMap((file) => Object.values(compileAll(readFileSync(join(SOURCE, file), 'utf8'))).flatMap(literalsIn));
  const dates = range(366).flatMap((day) =>
    ['long', 'short'].map((style) =>
      new Date(2024, 0, day).toLocaleString(language, { weekday: style, month: style, timeZoneName: 'short' }),
    ),
  );
  return new Set([...messages, ...dates].flatMap(wordsIn));
}

const VOCABULARIES = LANGUAGES.filter((language) => language !== 'en').map((each) => [each, vocabularyOf(each)]);

/** As another tab would, so that whatever is open on the page stays open. */
async function turnTo(page, language) {
  await page.evaluate((language) => {
    const key = 'paravent.preferences';
    localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), language }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

/** Turns the page to each translation while `look` runs, and then back to the English that tests find their way by. */
export async function inEachLanguage(page, look) {
  for (const [language, vocabulary] of VOCABULARIES) {
    await turnTo(page, language);
    await look(language, vocabulary);
  }
  await turnTo(page, 'en');
}

/** All that is seen or spoken on the page, but for what is marked as being in a language of its own. */
export function textsOn(page) {
  return page.evaluate(() => {
    const spoken = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
    const path = ['//text()', ...spoken.map((name) => `//@${name}`)].join('|');
    const found = document.evaluate(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index))
      .filter((node) => !(node.ownerElement ?? node.parentElement).closest('style, code, pre, body [lang]'))
      .map(({ nodeValue }) => nodeValue);
  });
}
