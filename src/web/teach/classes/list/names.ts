/** Finds the name in a cell, and its two halves. */

import { atCommas } from '#base';
import type { Pupil } from '../../../device/index.ts';

const MONTH = '(jan|ene|feb|f[eé]v|mar|a[pvb]r|ma[yi]|jui?[nl]|a[ug]|ao[uû]|sep|oct|nov|d[eéi]c)\\p{L}*\\.?';

/** What stands beside a name, in the order that it is taken away. */
const BESIDE = [
  /\([^()]*\)|<[^<>]*>|\[[^[\]]*\]/g,
  /(?<!\S)\S*(@|:\/\/)\S*/g,
  new RegExp(
    `\\b\\d{1,2}\\p{L}{0,2} (de )?${MONTH} (de )?\\d{2,4}\\b|\\b${MONTH} \\d{1,2}\\p{L}{0,2},? \\d{4}\\b`,
    'giu',
  ),
  /^\p{Nd}+[.)\-:、]+(?=\p{L})/gu,
  /(?<![^\s,])[^\s,]*\p{Nd}[^\s,]*/gu,
  /(?<!\S)[^\p{L}\s,]+(?!\S)/gu,
  /^[^\p{L}]+|(?<=[\p{L}\p{M}])[^\p{L}\p{M}]+$/gu,
];

/** Without numbering, bullets, addresses, ids, dates or remarks. Empty if that is all that the cell holds. */
export function nameIn(cell: string): string {
  return BESIDE.reduce((text, pattern) => text.replace(pattern, ' '), cell)
    .replace(/ +/g, ' ')
    .trim();
}

/** French lists write the family name so. An initial does not count. */
export function isInCapitals(name: string): boolean {
  return /\p{Lu}.*\p{Lu}/u.test(name) && !/\p{Ll}|\./u.test(name);
}

const FAMILY_FIRST_SCRIPT = /^[\p{Script=Han}\p{Script=Hangul}]/u;

/** An ending that few but family names have. Russian and Ukrainian lists put that first, and a patronymic last. */
const SLAVIC_FAMILY = /^\p{L}{3,}([оеёє]ва?|[сц]ь?к(ий|ая|а)|нко|чук)$/iu;
/** Not a space within one Arabic name, such as Abdullah, Abu Bakr or Nur ad-Din. */
const BETWEEN_NAMES = /(?<!(?:^| )(?:عبد|[أا]بو|أم)) (?!(?:الله|الدين)(?: |$))/;

/** A whole name says which half is which by a comma, by capitals or by its script. Otherwise the list's order decides. */
export function halvesOf(name: string, isFamilyFirst: boolean): Pupil {
  const [beforeComma = '', afterComma] = atCommas(name);
  if (afterComma) return { given: afterComma, family: beforeComma };
  const words = beforeComma.split(BETWEEN_NAMES);
  // A particle, as in "de GAULLE", goes with the family.
  const isGiven = (word: string) => !isInCapitals(word) && !/^\p{Ll}+$/u.test(word);
  if (words.some(isInCapitals) && words.some(isGiven)) {
    return { given: words.filter(isGiven).join(' '), family: words.filter((word) => !isGiven(word)).join(' ') };
  }
  const [first = '', second] = words;
  if (second && SLAVIC_FAMILY.test(first)) return { given: second, family: words.toSpliced(1, 1).join(' ') };
  const [given = ''] = words.splice(isFamilyFirst || FAMILY_FIRST_SCRIPT.test(name) ? -1 : 0, 1);
  return { given, family: words.join(' ') };
}
