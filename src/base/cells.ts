/** Cuts a pasted list or table into rows of cells. No CSV reader will do, because each row may have separators of its own. */
import { plain, tidy } from './typed.ts';

const SEPARATORS = '\t;；؛|';
const COMMAS = ',，、،';
const QUOTED = new RegExp(
  `(?<=(?:^|[${SEPARATORS}${COMMAS}]) {0,3})"(?:[^"]|""){0,500}"(?= *(?:$|[${SEPARATORS}${COMMAS}]))`,
  'gm',
);

export interface Line {
  /** From 1, as a spreadsheet counts its rows. */
  readonly number: number;
  /** With its tabs. */
  readonly written: string;
  /** As it was written, but tidied. */
  readonly text: string;
  /** Cut at tabs and semicolons, so that "Dupont, Éloïse" stays whole. A line with neither is cut at its commas. */
  readonly cells: readonly string[];
  /** Cut at every separator. */
  readonly pieces: readonly string[];
}

export type UncutLine = Pick<Line, 'number' | 'written'>;

/**
 * Those that hold a word, or whatever else is `wanted`, but for the fence that a chat puts round a table. `check` sees them
 * before they are cut, which is most of the work.
 */
export function linesOf(text: string, wanted = /\p{L}/u, check?: (lines: readonly UncutLine[]) => void): Line[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(QUOTED, (cell) => cell.replace(/[\r\n]+/g, ' '))
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .flatMap((written, index) =>
      wanted.test(written) && !written.startsWith('```') ? { number: index + 1, written } : [],
    );
  check?.(lines);
  return lines.map(({ number, written }) => {
    const [cells, pieces] = [cut(written, SEPARATORS), cut(written, SEPARATORS + COMMAS)];
    return { number, written, text: tidy(written), cells: cells.length > 1 ? cells : pieces, pieces };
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
