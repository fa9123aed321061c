/**
 * A pseudo-language, in which each vowel of a catalogue is accented and doubled: "Rules" is "Rúüléës". That is about a
 * third longer, as French is, and a word that still has a plain vowel has come by no catalogue.
 */
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { compiledCatalogues } from '../../scripts/catalogues.ts';
import { icons } from '../../scripts/icons.ts';
import { translations } from '../../scripts/translations.ts';
import { paravent } from '../../src/entry/exports/vite.ts';

const LITERAL = 0;

const stretch = (text) =>
  text.replace(/[aeiouy]/gi, (vowel) => `${vowel}\u0301${vowel.toLowerCase()}\u0308`.normalize());

function stretchAll(parts) {
  for (const part of parts) {
    if (part.type === LITERAL) part.value = stretch(part.value);
    for (const option of Object.values(part.options ?? {})) stretchAll(option.value);
  }
  return parts;
}

export async function buildStretched(outDir) {
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(import.meta.dirname, '../../src/entry'),
    build: { outDir, emptyOutDir: true, minify: false },
    worker: { plugins: () => [compiledCatalogues(stretchAll)] },
    plugins: [react(), paravent(), translations(), compiledCatalogues(stretchAll), icons()],
  });
}

/** Shows the page as the app drew it while `look` runs, and gives that every text on it, seen or spoken. */
export async function whileStretched(page, look) {
  await look(await page.evaluate(() => globalThis.pseudo.show()));
  await page.evaluate(() => globalThis.pseudo.hide());
}

/** Runs in the page. Tests find their way by English words, so these stand in for the app's until somebody looks. */
export function interpret() {
  const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
  const TEXTS = ['//text()', ...SPOKEN.map((name) => `//@${name}`)].join('|');
  const drawn = new WeakMap();
  const observer = new MutationObserver(toEnglish);
  const english = (text) => text.normalize('NFD').replace(/\u0301.\u0308/g, '');

  function texts() {
    const found = document.evaluate(TEXTS, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index));
  }

  function toEnglish() {
    for (const node of texts().filter(({ nodeValue }) => english(nodeValue) !== nodeValue)) {
      drawn.set(node, node.nodeValue);
      node.nodeValue = english(node.nodeValue);
    }
    observer.takeRecords();
  }

  function hide() {
    toEnglish();
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN });
  }

  function show() {
    observer.disconnect();
    for (const node of texts()) {
      if (drawn.has(node) && english(drawn.get(node)) === node.nodeValue) node.nodeValue = drawn.get(node);
    }
    const isOurs = (node) => !(node.ownerElement ?? node.parentElement).closest('style, code, pre');
    return texts()
      .filter(isOurs)
      .map(({ nodeValue }) => nodeValue);
  }

  globalThis.pseudo = { show, hide };
  hide();
}
