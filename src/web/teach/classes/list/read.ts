/** Reads a class list, however it is laid out. Where it must guess, the teacher sees the guess and can turn it round. */
import { at, atCommas, type Line, likeness, linesOf, range } from '#base';
import type { Pupil } from '../../../device/index.ts';
import { type Columns, columnsOf, isFact, isTitle } from './headings.ts';
import { halvesOf, isInCapitals, nameIn } from './names.ts';

/** Whether each row is one pupil, or each cell. */
export type Layout = 'rows' | 'cells';

export interface ClassList {
  readonly pupils: readonly Pupil[];
  /** The lines that gave no pupil: titles, headings and totals. */
  readonly leftOut: readonly string[];
  /** `null` where there is only one way to read it. */
  readonly layout: Layout | null;
}

/** No title runs to more lines than this. */
const TITLE_LINES = 8;
/** More words than this, with nothing between them, are several names. */
const MOST_WORDS = 5;
/** Fewer rows than this may be alike, or in order, by chance. */
const TELLING_ROWS = { alike: 3, inOrder: 5 };

export function readClassList(text: string, layout?: Layout): ClassList {
  const lines = linesOf(text);
  const start = lines.slice(0, TITLE_LINES).findIndex(isHeading);
  const columns = start < 0 ? null : columnsOf(at(lines, start).cells);
  const rows = withoutTitles(lines.slice(start + 1), columns !== null);
  const kept = new Set(rows);
  const leftOut = lines.filter((line) => !kept.has(line)).map((line) => line.text);
  // Under a lone heading such as "Pupils:", a line may hold any number of them.
  if (columns && (columns.count > 1 || rows.every(({ cells }) => cells.length === 1))) {
    return { pupils: rows.map((row) => underHeadings(row, columns)), leftOut, layout: null };
  }

  const isAlone = rows.length === 1;
  const table = nameColumns(rows.map((row) => (isAlone ? runTogether(row) : row.cells)));
  const isWide = table.some((row) => row.length > 1);
  const chosen = layout ?? (isAlone || holdsManyARow(table) ? 'cells' : 'rows');
  const pupils = chosen === 'cells' ? table.flat().map((name) => halvesOf(name, false)) : oneARow(table);
  return { pupils, leftOut, layout: isWide ? chosen : null };
}

function isHeading({ cells }: Line): boolean {
  // "28 pupils" is a total, and "Pupils: Ada, Ben" a list.
  return columnsOf(cells) !== null && !cells.some((cell) => /^\p{Nd}+ \p{L}+$/u.test(cell));
}

function withoutTitles(lines: readonly Line[], hasHeadings: boolean): Line[] {
  const named = lines.filter((line) => !isHeading(line) && line.cells.some(nameIn));
  const filled = ({ cells }: Line) => cells.filter(Boolean);
  const isWordy = (line: Line, isAtTop: boolean) => {
    const [first = '', ...rest] = filled(line);
    const isLabel = rest.length === 0 || first.endsWith(':') || !rest.some(nameIn);
    return isLabel && isTitle(first, isAtTop);
  };
  // A title is also known by being unlike the list: narrower than its rows, or with a number where they have none.
  const body = named.slice(Math.floor(named.length / 2)).filter((line) => !isWordy(line, false));
  const hasNumber = ({ text }: Line) => /\p{Nd}/u.test(text);
  const standsApart = (line: Line) => {
    const { length } = filled(line);
    const isNarrower = body.every((row) => filled(row).length > (length === 1 ? 1 : length + 1));
    const isOddlyNumbered = length === 1 && hasNumber(line) && !body.some(hasNumber);
    const isLoneWord = /^[\p{L}\p{M}'’-]+$/u.test(line.text);
    return body.length > 1 && !isLoneWord && (isNarrower || isOddlyNumbered);
  };
  const isAbove = (line: Line, index: number) => index < TITLE_LINES && (isWordy(line, true) || standsApart(line));
  const first = hasHeadings ? 0 : named.findIndex((line, index) => !isAbove(line, index));
  return first < 0 ? [] : named.slice(first).filter((line) => !isWordy(line, false));
}

function underHeadings(row: Line, { count, given, family, whole, isFamilyFirst }: Columns): Pupil {
  const cells = row.cells.length < count ? row.pieces : row.cells;
  const read = (places: readonly number[]) => places.map((place) => nameIn(cells[place] ?? '')).filter(Boolean);
  const [first, last] = [read(given).join(' '), read(family).join(' ')];
  if (first && (last || family.every((place) => cells[place] === ''))) return { given: first, family: last };
  const [name] = read(whole);
  if (name) return halvesOf(name, isFamilyFirst);
  // A row that was added by hand keeps to the order of the headings, but not to their columns.
  return pupilOf(
    cells.map(nameIn).filter((cell) => cell && !isFact(cell)),
    isFamilyFirst,
    isFamilyFirst,
  );
}

/** "Pupils: 1. Ada 2. Ben", "Ada, Ben and Cy". */
function runTogether({ cells }: Line): string[] {
  const names = cells.flatMap((cell) => {
    const parts = cell.replace(/^[^:@]*:\s/, '').split(/\s(?:\p{Nd}+[.)]|and|et|&|[/•·])\s/u);
    return parts.flatMap((part) => (atCommas(part).length > 2 ? atCommas(part) : part));
  });
  // Spanish joins two family names by the same word, so it parts only the end of a longer list.
  if (names.length > 1) return [...names.slice(0, -1), ...at(names, names.length - 1).split(' y ')];
  const words = nameIn(at(names, 0)).split(' ');
  return words.length > MOST_WORDS ? words : names;
}

/** Each row's names, without the columns that hold a sex, or one thing for everybody. */
function nameColumns(rows: readonly (readonly string[])[]): string[][] {
  // A word among the ids or the dates, such as "new" or "n/a", is no name.
  const width = rows.at(-1)?.length ?? 0;
  const regular = rows.filter(({ length }) => length === width);
  const isOfNumbers = range(width).map(
    (place) => regular.filter((row) => row[place] && !nameIn(at(row, place))).length > regular.length / 2,
  );
  const table = rows.map((cells) =>
    cells.map(nameIn).filter((name, place) => name && !(cells.length === width && isOfNumbers[place])),
  );
  const columns: string[][] = [];
  for (const row of table) {
    for (const [place, name] of row.entries()) {
      columns[place] ??= [];
      columns[place].push(name);
    }
  }
  const isAside = columns.map((column) => {
    const isSame = column.length >= TELLING_ROWS.alike && new Set(column.map(likeness)).size === 1;
    return isSame || (column.length > 1 && column.every(isFact));
  });
  return table.map((row) => {
    const names = row.filter((_, place) => !isAside[place]);
    return names.length > 0 ? names : row;
  });
}

/** Whole names side by side, or more names in a row than one person has. */
function holdsManyARow(table: readonly (readonly string[])[]): boolean {
  const names = table.flat();
  const isVaried = new Set(names.map(likeness)).size > names.length * 0.8;
  return names.every((name) => name.includes(' ')) || (isVaried && names.length > table.length * 2.5);
}

function oneARow(table: readonly (readonly string[])[]): Pupil[] {
  const pairs = table.filter(({ length }) => length > 1);
  const isSorted = (place: number) => {
    const column = pairs.map((row) => at(row, place));
    const isInOrder = column.every((name, index) => index === 0 || at(column, index - 1).localeCompare(name) <= 0);
    return column.length >= TELLING_ROWS.inOrder && isInOrder;
  };
  const capitalsIn = (place: number) => pairs.filter((row) => isInCapitals(at(row, place))).length;
  const isToldByCapitals = Math.abs(capitalsIn(0) - capitalsIn(1)) > pairs.length / 2;
  // A register is sorted by family name, and usually begins with it.
  const isFamilyFirst = isToldByCapitals ? capitalsIn(0) > capitalsIn(1) : isSorted(0) || !isSorted(1);
  return table.map((names) => pupilOf(names, isFamilyFirst, false));
}

function pupilOf([one = '', other]: readonly string[], isFamilyFirst: boolean, isWholeFamilyFirst: boolean): Pupil {
  if (other === undefined || atCommas(one).length > 1) return halvesOf(one, isWholeFamilyFirst);
  return isFamilyFirst ? { given: other, family: one } : { given: one, family: other };
}
