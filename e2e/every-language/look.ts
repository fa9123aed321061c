import { LANGUAGE_NAMES } from '../../src/base/catalogue/index.ts';
import { botsOf } from '../../src/engine/bot.ts';
import { games } from '../../src/entry/games.ts';
import { PETS } from '../../src/games/borrowed-blueprint/testing/packs.ts';
import { CODE_ALPHABET, CODE_LENGTH } from '../../src/table/protocol/codes.ts';
import { expectNothingClipped } from '../support/clipping.ts';
import { button } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { inEachLanguage, textsOn, wordsIn } from '../support/languages.ts';
import { PLAIN_HOST } from '../support/server.ts';

export const NAMES = ['Ada', 'Benedikta', 'Cy', 'Dimitrios'];

const BOTS = games.flatMap((game) => botsOf(game).flatMap(({ name }) => name ?? []));
const LEVELS = games.flatMap((game) => botsOf(game).map(({ level }) => level));

/** Patterns for the words that no catalogue holds. */
const UNCATALOGUED = {
  names: [...NAMES, 'Evi', 'Abacus', 'Quill', ...BOTS, PLAIN_HOST],
  /** A name that a page gave while it was in English is a name like any other. */
  unnamed: ['Player \\d'],
  titles: games.map(({ title }) => title),
  eachInItself: Object.values(LANGUAGE_NAMES),
  icons: ['llama'],
  pack: [PETS.name, ...PETS.pieces.map(({ name }) => name)],
  classList: ['Nom;Prénom'],
  code: [`[${CODE_ALPHABET}]{${CODE_LENGTH}}`],
  addresses: ['http://\\S+', 'localhost'],
  clueTalk: ['(Put [A-F]|[A-F] (goes|is|sits)) [a-z ,]+', 'go to'],
  asCommandsTakeThem: [...LEVELS, '\\w+=\\w+', 'report\\.(html|csv|json)'],
  baselineBots: LEVELS.filter((level) => !/^(easy|medium|hard|random)$/.test(level)).map((level) =>
    level.replace(/^./, (first) => first.toUpperCase()),
  ),
};
const EXCUSED = RegExp(`(?<![\\p{L}-])(${Object.values(UNCATALOGUED).flat().join('|')})(?![\\p{L}-])`, 'gu');

const softly = expect.configure({ soft: true });

export function look(name, page) {
  return inEachLanguage(page, async (language, vocabulary) => {
    const where = `${name}, in ${language}`;
    const isForeign = (text) => wordsIn(text.replace(EXCUSED, '')).some((word) => !vocabulary.has(word));
    const foreign = async () => [...new Set((await textsOn(page)).filter(isForeign))];
    await softly.poll(foreign, { message: `foreign words in ${where}`, timeout: 5000 }).toEqual([]);
    if (process.env.PICTURES) {
      const file = `${test.info().title} - ${name} - ${page.viewportSize().width}`.replace(/[^\w -]/g, '');
      const fullPage = (await page.getByRole('dialog').count()) === 0;
      await page.screenshot({ path: `${process.env.PICTURES}/${language}/${file}.png`, fullPage });
    }
    await expectNothingClipped(page, `clipped text in ${where}`, softly);
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(overflow, `width of ${where}`).toBeLessThanOrEqual(page.viewportSize().width);
  });
}

/** With all that it has folded away. */
export async function lookInSheet(page, opener) {
  await button(page, opener).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await unfold(page);
  await look(opener, page);
  await page.keyboard.press('Escape');
}

export async function unfold(page) {
  await page.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
}
