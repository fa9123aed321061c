/** Finds the games in what was typed or pasted. Whatever gives no game is either named as left out, or refused. */
import { atCommas, isSame, type Line, linesOf, Refusal, type UncutLine, within } from '#base';
import type { Assignment, OptionInfo } from '#engine';
import { type Column, columnsOf, isAside, isLong, readRow, stemOf } from './columns.ts';
import { message } from './messages/index.ts';
import { entriesIn, plainGame, scoreIn, splitAtOptions, type Written } from './written.ts';

export interface Sheet {
  readonly games: readonly Written[];
  readonly leftOut: readonly Line[];
}

const MOST_LINES = 20_000;
const LONGEST_LINE = 2000;
/** No title runs to more lines than this. */
const TITLE_LINES = 4;

const WORDS_OR_NUMBERS = /[\p{L}\p{Nd}]/u;
/** Which separator a file has. */
const EXCELS_HINT = /^"?sep=.?"?$/i;

const hasDigit = (text: string) => /\p{Nd}/u.test(text);

export const placeOf = (line: number) => message('place.line', { line });

export function readSheet(text: string, options: readonly OptionInfo[]): Sheet {
  const lines = linesOf(text, WORDS_OR_NUMBERS, checkSize).filter((line) => !EXCELS_HINT.test(line.text));
  const games: Written[] = [];
  const leftOut: Line[] = [];
  const start = Math.max(
    0,
    lines.slice(0, TITLE_LINES + 1).findIndex((line, index) => isHeading(line, lines[index + 1])),
  );
  let table: { columns: Column[]; isByCommas: boolean; label?: string } | undefined;
  let standing: Assignment[] = [];

  function readInTable(line: Line, under: NonNullable<typeof table>): void {
    // Where the heading has commas, a semicolon in somebody's notes parts nothing.
    const cells = under.isByCommas ? atCommas(line.written) : [];
    const row = readRow(cells.length > 1 ? cells : cellsOf(line), under.columns);
    if (!row) return void leftOut.push(line);
    const goesOn = isLong(under.columns) && under.label !== undefined && [under.label, ''].includes(row.label);
    const earlier = goesOn ? games.at(-1) : undefined;
    if (earlier) earlier.entries.push(...row.entries);
    else {
      games.push({ ...row, line: line.number, assignments: [...standing, ...row.assignments] });
      under.label = row.label;
    }
  }

  function read(line: Line, index: number): void {
    const [before, assignments] = splitAtOptions(plainGame(line.written.replaceAll('\t', ';')), options);
    const [scores] = linesOf(before, WORDS_OR_NUMBERS);
    // A row may start with a note that reads like an option.
    const isRow = line.cells.length === table?.columns.length && line.cells.some(scoreIn) && !/[=＝]/.test(line.text);
    const isOpening = !table && games.length === 0 && index < TITLE_LINES && assignments.length === 0;
    if (isHeading(line, lines[index + 1]))
      table = { columns: checkedColumns(line, options), isByCommas: isSame(atCommas(line.written), line.cells) };
    else if (table && isRow) readInTable(line, table);
    else if (!scores) standing = assignments;
    else if (isRemark(line) || (isOpening && isTitle(scores, lines[index + 1], index < start))) leftOut.push(line);
    else if (table) readInTable(line, table);
    else {
      const entries = entriesIn(scores.pieces).filter(({ name }) => !isAside(name));
      games.push({ line: line.number, entries, assignments: [...standing, ...assignments] });
    }
  }

  for (const [index, line] of lines.entries()) within(placeOf(line.number), () => read(line, index));
  return { games, leftOut };
}

function checkSize(lines: readonly UncutLine[]): void {
  if (lines.length > MOST_LINES) throw new Refusal('too-large', message('sheet.tooLong', { most: MOST_LINES }));
  const long = lines.find(({ written }) => written.length > LONGEST_LINE);
  if (long) throw new Refusal('too-large', message('sheet.tooWide', { line: long.number, most: LONGEST_LINE }));
}

/** A table that was typed may have only spaces between its cells. */
function cellsOf({ cells, text }: Line): readonly string[] {
  return cells.length > 1 ? cells : text.split(' ');
}

/** Words, above a row of scores. A heading has a number only as "Player 1" has, so "Ada 12, Ben 9" is a game. */
function isHeading(line: Line, next: Line | undefined): boolean {
  const cells = cellsOf(line).filter(Boolean);
  if (!next || cells.length < 2 || cells.some(scoreIn) || /[=＝]/.test(line.text)) return false;
  const stems = cells.filter(hasDigit).map(stemOf);
  if (!stems.every((stem) => stems.indexOf(stem) !== stems.lastIndexOf(stem))) return false;
  const below = cellsOf(next);
  return line.cells.length > 1 ? next.pieces.some(scoreIn) : below.length === cells.length && below.every(scoreIn);
}

function checkedColumns(line: Line, options: readonly OptionInfo[]): Column[] {
  const columns = columnsOf(cellsOf(line), options);
  if (!isLong(columns) || columns.some(({ kind }) => kind === 'game')) return columns;
  throw new Refusal('malformed', message('heading.noGame'));
}

function isRemark({ text, cells }: Line): boolean {
  return !hasDigit(text) && (cells.filter(Boolean).length === 1 || /[.!?:]$/.test(text));
}

function scoresIn({ pieces }: Line): number {
  return pieces.flatMap((piece) => piece.split(/[ :：]/)).filter(scoreIn).length;
}

/** One of the first lines, which has a year in it or too few scores for a game. Above a heading, it can't be half a game. */
function isTitle(line: Line, next: Line | undefined, isAboveHeading: boolean): boolean {
  if (!next) return false;
  if (/(?<!\d)20\d\d(?!\d)/.test(line.text)) return true;
  return scoresIn(line) < 2 && (isAboveHeading || (line.pieces.filter(Boolean).length === 1 && scoresIn(next) !== 1));
}
