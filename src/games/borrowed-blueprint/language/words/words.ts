/** The first stage, for referee and builder alike: a message becomes words, among which the pieces are known. */
import { LETTERS, type Piece } from '../../cards/grid.ts';
import { matcher } from '../pattern.ts';
import { perTongue, type Setting } from '../setting.ts';
import { lexiconOf, tagsOf } from './lexicon.ts';
import { withNames } from './names.ts';
import { tokensOf, type Word } from './tokens.ts';

export type { Word };

export function pieceOf({ sense }: { readonly sense: string }): Piece | undefined {
  return LETTERS.find((piece) => piece === sense);
}

const rulesOf = perTongue(({ naming }) =>
  naming.letterRules.map(([reading, patterns]) => ({ reading, matches: matcher(patterns) })),
);

export function wordsOf(message: string, setting: Setting): Word[] {
  const words = withNames(tokensOf(message, setting), message, setting);
  const capitalsTell = message !== message.toUpperCase();
  const hasCapitals = words.some(({ text, tags }) => /^[b-h]$/.test(text) && tags.includes('CAPITAL'));
  for (const [index, word] of words.entries()) {
    const letter = lexiconOf(setting).letterOf.get(word.text);
    if (!letter || pieceOf(word)) continue;
    const earlier = words.slice(words.findLastIndex(({ sense }, place) => place < index && sense === '.') + 1, index);
    const tags = [...word.tags];
    if (word.text.length > 1) tags.push('SPOKEN');
    if (capitalsTell && earlier.length > 0 && tags.includes('CAPITAL')) tags.push('TELLING');
    if (hasCapitals) tags.push('AMONG-CAPITALS');
    if (earlier.some(pieceOf)) tags.push('AFTER-A-PIECE');
    words[index] = { ...word, tags };
    const isWord = rulesOf(setting).find(({ matches }) => matches(words, index))?.reading === 'word';
    words[index] = isWord ? word : asPiece(word, letter, setting);
  }
  return words;
}

function asPiece(word: Word, letter: string, { size }: Setting): Word {
  if (!(letter in size.empty))
    return { ...word, sense: 'UNKNOWN', tags: ['UNKNOWN', ...word.tags.filter((tag) => tag !== word.sense)] };
  // A piece keeps its marks but not its spelling, so that piece A never fills a slot meant for the word "a".
  const marks = word.tags.filter((tag) => /^(CAPITAL|GLUED|LETTER)/.test(tag));
  return { ...word, sense: letter, tags: [...tagsOf(letter), ...marks] };
}
