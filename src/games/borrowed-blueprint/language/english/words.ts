/** The first stage, for referee and builder alike: a message becomes words, among which the pieces are known. */
import { at } from '#base';
import { LETTERS, type Piece } from '../../cards/grid.ts';
import { matcher } from '../pattern.ts';
import type { Setting } from '../setting.ts';
import { ARTICLE, DICTATED, LIKELY_ARTICLE, NO_PIECE, PIECE_A, PLAIN_LETTER_NAMES } from './grammar/letters.ts';
import { withNames } from './names.ts';
import { LETTER_OF, tagsOf, tokensOf, type Word } from './tokens.ts';

export type { Word };

export function pieceOf({ sense }: { readonly sense: string }): Piece | undefined {
  return LETTERS.find((piece) => piece === sense);
}

const isNoPiece = matcher(NO_PIECE);
const isDictated = matcher(DICTATED);
const isPieceA = matcher(PIECE_A);
const isArticle = matcher(ARTICLE);
const isLikelyArticle = matcher(LIKELY_ARTICLE);

/** `capitalsTell` unless the whole message is in capitals. */
function namesPiece(words: readonly Word[], index: number, capitalsTell: boolean): boolean {
  const { text, tags } = at(words, index);
  if (isNoPiece(words, index)) return false;
  if (text.length > 1) return PLAIN_LETTER_NAMES.includes(text) || isDictated(words, index);
  if (text !== 'a') return true;
  const opensSentence = index === 0 || words[index - 1]?.sense === '.';
  if (capitalsTell && tags.includes('CAPITAL') && !opensSentence) return true;
  if (isArticle(words, index) && !words[index + 2]?.tags.includes('NUMBER')) return false;
  if (isPieceA(words, index)) return true;
  if (isArticle(words, index) || isLikelyArticle(words, index)) return false;
  if (tags.includes('CAPITAL') || words[index + 1]?.sense !== 'UNKNOWN') return true;
  // Whoever gives the other pieces their capitals would have given A one.
  return !words.some((other) => /^[b-h]$/.test(other.text) && other.tags.includes('CAPITAL'));
}

export function wordsOf(message: string, setting: Setting): Word[] {
  const words = withNames(tokensOf(message), message, setting);
  const capitalsTell = message !== message.toUpperCase();
  return words.map((word, index) => {
    const letter = LETTER_OF.get(word.text);
    if (!letter || pieceOf(word) || !namesPiece(words, index, capitalsTell)) return word;
    if (!(letter in setting.size.empty))
      return { ...word, sense: 'UNKNOWN', tags: ['UNKNOWN', ...word.tags.filter((tag) => tag !== 'CHAT')] };
    // A piece keeps its marks but not its spelling, so that piece A never fills a slot meant for the article.
    const marks = word.tags.filter((tag) => /^(CAPITAL|GLUED|LETTER)/.test(tag));
    return { ...word, sense: letter, tags: [...tagsOf(letter), ...marks] };
  });
}
