/** Gives each word the classes that the referee's grammar speaks of. */

import { LETTERS } from '../../cards/grid.ts';
import { finder } from '../pattern.ts';
import { perTongue, type Setting } from '../setting.ts';
import { lexiconOf } from '../words/lexicon.ts';
import type { Word } from '../words/tokens.ts';

/** What a letter or a number could be on this grid. That goes for a piece called "bee" as it does for piece B. */
function gridTags({ text, sense, tags }: Word, setting: Setting): string[] {
  const { columns, rows, cells } = setting.size;
  const headings: readonly string[] = LETTERS.slice(0, columns);
  const letter = lexiconOf(setting).letterOf.get(text) ?? '';
  const number = /^\d+$/.test(sense) ? Number(sense) : Number.NaN;
  const side = Math.max(columns, rows);
  const tests = {
    WORD: true,
    SIGN: /^[\p{P}\p{Sm}\n$^]+$/u.test(text),
    // A letter that heads a column
    HEADING: headings.includes(letter),
    // "Dee", "delta"
    SPOKEN: letter !== '' && text.length > 1,
    'LOWER-A': text === 'a' && !tags.includes('CAPITAL'),
    // A piece called "B2"
    CELL: tags.includes('OWN') && cells.some((cell) => cell.toLowerCase() === text),
    // "Banana", which may stand for B
    INITIAL: headings.includes(text.charAt(0).toUpperCase()),
    'ROW-NUMBER': number > 0 && number <= rows,
    // It could number a row or a column.
    SMALL: number <= side,
    'SMALL-NTH': Number.parseInt(sense, 10) <= side,
    'PAST-EDGE': letter === LETTERS[columns] || number === rows + 1,
  };
  return Object.entries(tests).flatMap(([tag, holds]) => (holds ? tag : []));
}

const layers = perTongue(({ refereeing }) =>
  refereeing.marks.map((marks) =>
    finder(
      Object.entries(marks).flatMap(([mark, notations]) => notations.map((notation) => [notation, mark] as const)),
    ),
  ),
);

/** From left to right, so that a mark can depend on the marks of the word before. */
export function marked(said: readonly Word[], setting: Setting): Word[] {
  const words = said.map((word) => ({ ...word, tags: [...word.tags, ...gridTags(word, setting)] }));
  for (const marksAt of layers(setting)) {
    for (const [index, { tags }] of words.entries()) tags.push(...marksAt(words, index).map(({ value }) => value));
  }
  return words;
}
