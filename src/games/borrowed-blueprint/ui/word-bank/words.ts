/** A pack's words for pupils to use: its pieces' names, and its phrases, or else those of the clues' language. */

import { LETTERS, type Piece } from '../../cards/grid.ts';
import { namesOf } from '../../language/setting.ts';
import { phrasesOf } from '../../language/words/phrase-bank.ts';
import type { Options } from '../../rules/options.ts';

export interface Word {
  readonly text: string;
  /** The piece that it names. */
  readonly piece?: Piece;
}

/** The names and then the phrases, leaving out a list that is empty. */
export function wordLists(options: Pick<Options, 'names' | 'phrases' | 'lang'>): Word[][] {
  const names = namesOf(options);
  const lists = [
    LETTERS.map((piece) => ({ piece, text: names[piece] ?? '' })),
    phrasesOf(options).map((text) => ({ text })),
  ];
  return lists.map((list) => list.filter(({ text }) => text.trim())).filter(({ length }) => length > 0);
}

/** A word's margins and its piece, in letters. */
const TRIM = { word: 4, piece: 4 };

/** Parts a list into lines of about this many letters. */
export function inLines(words: readonly Word[], letters: number): Word[][] {
  const lines: Word[][] = [];
  let room = 0;
  for (const word of words) {
    const width = word.text.length + TRIM.word + (word.piece ? TRIM.piece : 0);
    if (width > room) {
      lines.push([]);
      room = letters;
    }
    lines.at(-1)?.push(word);
    room -= width;
  }
  return lines;
}

/** Puts a word in place of what is selected, with a space on either side. The caret goes after it. */
export function withWord(text: string, from: number, to: number, word: string): { text: string; caret: number } {
  const head = `${text.slice(0, from).trimEnd()} ${word.trim()} `.trimStart();
  return { text: head + text.slice(to).trimStart(), caret: head.length };
}
