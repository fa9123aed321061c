/** Talk in a language other than the table's. */
import type { Setting } from '../setting.ts';
import { LANGS, type Lang, USUAL_LANG } from '../tongues.ts';
import { isWordOf, lexiconOf } from './lexicon.ts';
import { tokensOf } from './tokens.ts';
import { pieceOf, type Word } from './words.ts';

/** How much of a message is in another tongue. */
export interface Borrowing {
  readonly lang: Lang;
  /** The words that only it has. */
  readonly words: readonly Word[];
  /** They outnumber those that only the table's has. */
  readonly prevails: boolean;
}

export function borrowingsIn(said: readonly Word[], { lang: own = USUAL_LANG }: Pick<Setting, 'lang'>): Borrowing[] {
  const plain = said.filter(
    (word, index) => /^\p{L}{2,}$/u.test(word.text) && !pieceOf(word) && word.from !== said[index - 1]?.from,
  );
  const strange = plain.filter(
    ({ text, tags }) => !isWordOf(lexiconOf({ lang: own }), text) && !tags.includes('LETTER'),
  );
  if (strange.length === 0) return [];
  return LANGS.filter((lang) => lang !== own).flatMap((lang) => {
    const lexicon = lexiconOf({ lang });
    const words = strange.filter(({ text }) => isWordOf(lexicon, text));
    const ours = plain.filter(({ text, sense }) => sense !== 'UNKNOWN' && !isWordOf(lexicon, text));
    return words.length > 0 ? { lang, words, prevails: words.length > ours.length } : [];
  });
}

/** One word alone may be a typo, if it is near one of ours. */
export function isForeign(said: readonly Word[], setting: Setting): boolean {
  return borrowingsIn(said, setting).some(
    ({ words, prevails }) => prevails && (words.length > 1 || words.some(({ sense }) => sense === 'UNKNOWN')),
  );
}

/** Whether a phrase is mostly in another tongue. */
export function isBorrowed(phrase: string, setting: Pick<Setting, 'lang'>): boolean {
  return borrowingsIn(tokensOf(phrase, setting), setting).some(({ prevails }) => prevails);
}
