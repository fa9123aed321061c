/** Cuts a pasted list into rows of cells. No CSV reader will do, because each row may have separators of its own. */
import { plain, tidy } from '#base';

const SEPARATORS = '\t;；؛|';
const COMMAS = ',，、،';
const QUOTED = new RegExp(
  `(?<=(?:^|[${SEPARATORS}${COMMAS}]) {0,3})"(?:[^"]|""){0,500}"(?= *(?:$|[${SEPARATORS}${COMMAS}]))`,
  'gm',
);

export interface Line {
  /** As it was written. */
  readonly text: string;
  /** Cut at tabs and semicolons, so that "Dupont, Éloïse" stays whole. A line with neither is cut at its commas. */
  readonly cells: readonly string[];
  /** Cut at every separator. */
  readonly pieces: readonly string[];
}

/** Those that hold a word, but for the fence that a chat puts round a table. */
export function linesOf(text: string): Line[] {
  return text
    .replace(/^\ufeff/, '')
    .replace(QUOTED, (cell) => cell.replace(/[\r\n]+/g, ' '))
    .split(/[\r\n\u2028\u2029]+/)
    .filter((line) => /\p{L}/u.test(line) && !line.startsWith('```'))
    .map((line) => {
      const [cells, pieces] = [cut(line, SEPARATORS), cut(line, SEPARATORS + COMMAS)];
      return { text: tidy(line), cells: cells.length > 1 ? cells : pieces, pieces };
    });
}

function cut(line: string, separators: string): string[] {
  const cell = new RegExp(
    `(?<=^|[${separators}])(?: *"((?:[^"]|"")*)" *|([^${separators}]*))(?=$|[${separators}])`,
    'g',
  );
  return [...line.matchAll(cell)].map(([, quoted, bare = '']) => tidy(quoted?.replaceAll('""', '"') ?? bare));
}

export function atCommas(cell: string): string[] {
  return cut(cell, COMMAS);
}

/** In small letters with no accents, for comparing with words of our own. */
export function wordsIn(text: string): string[] {
  const bare = plain(text).normalize('NFD').replace(/\p{M}/gu, '');
  return bare.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
