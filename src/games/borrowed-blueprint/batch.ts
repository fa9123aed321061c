/** The lines of a batch for the `referee` and `build` commands, and the answer to each. */

import * as z from 'zod';
import { parseJson, Refusal, tabulate, within } from '#base';
import { type Cell, CLASSIC, LARGEST, LETTERS, type Piece, SIZES, sizeOf } from './cards/grid.ts';
import { LONGEST_NAME } from './cards/pack.ts';
import { hear } from './language/meaning/builder/hearing.ts';
import { startingFrom } from './language/meaning/builder/knowledge.ts';
import { parsed } from './language/reading/parser.ts';
import { type Call, referee } from './language/referee/referee.ts';
import type { Setting } from './language/setting.ts';
import { questionInWords, saidBack } from './language/speech/replies.ts';
import { LANGS, USUAL_LANG } from './language/tongues.ts';
import { message } from './messages/index.ts';
import { LONGEST_MESSAGE } from './rules/events.ts';
import { blackedOut } from './rules/view.ts';

const LONGEST_LINE = 2000 * LONGEST_MESSAGE;

const clue = z.string().max(LONGEST_MESSAGE, `a message has at most ${LONGEST_MESSAGE} characters`);

const side = z.int().min(SIZES.side.min).max(SIZES.side.max).nullish();

/** What any line may say of its game. */
export const gameLine = z.object({
  lang: z.enum(LANGS).nullish(),
  columns: side,
  rows: side,
  names: z.partialRecord(z.enum(LETTERS), z.string().max(LONGEST_NAME)).nullish(),
});

export const refereeLine = gameLine.extend({
  text: clue,
  last: z.enum(LETTERS).nullish(),
  strict: z.boolean().nullish(),
});

export const buildLine = gameLine
  .extend({
    board: z.partialRecord(z.enum(LETTERS), z.enum(LARGEST.cells).nullable()).nullish(),
    text: z.union([clue, z.array(clue)], 'expected a message, or a list of messages'),
  })
  .superRefine(({ board, ...line }, context) => {
    const { cells } = settingOfLine(line).size;
    for (const [piece, cell] of Object.entries(board ?? {})) {
      if (cell && !cells.includes(cell))
        context.addIssue({
          code: 'custom',
          path: ['board', piece],
          message: `this grid runs from A1 to ${cells.at(-1)}`,
        });
    }
  });

export interface Built {
  /** The pieces on the grid. */
  readonly board: Partial<Record<Piece, Cell>>;
  readonly question: string | null;
}

/** The pieces in play run to the last that the line mentions. With no names, there are at least the classic six. */
export function settingOfLine(
  line: z.output<typeof gameLine> & { board?: object | null; last?: Piece | null },
): Setting {
  const names = line.names ?? {};
  const mentioned = LETTERS.findLastIndex((piece) => piece in { ...names, ...line.board } || piece === line.last) + 1;
  const least = Object.keys(names).length > 0 ? SIZES.pieces.min : CLASSIC.pieces.length;
  const [columns, rows] = [line.columns ?? CLASSIC.columns, line.rows ?? CLASSIC.rows];
  return { size: sizeOf({ columns, rows, pieces: Math.max(mentioned, least) }), names, lang: line.lang ?? USUAL_LANG };
}

/** There is no board to say which pieces are in play. Beside names, any letter typed is one. On a grid of the line's own, all are. */
function piecesImplied({ text, columns, rows, names }: z.output<typeof refereeLine>): object | null {
  if (names) return tabulate(text.match(/\b[A-H]\b/g) ?? [], () => null);
  return columns || rows ? LARGEST.empty : null;
}

export function refereeCall(line: z.output<typeof refereeLine>): Call {
  const setting = settingOfLine({ ...line, board: piecesImplied(line) });
  return referee(line.text, { ...setting, last: line.last, strict: line.strict ?? false });
}

export function built(line: z.output<typeof buildLine>): Built {
  const { board, question } = followed(line);
  return { board, question };
}

/** The builder hears each message as a team would, with any slip blacked out. */
export function followed(line: z.output<typeof buildLine>): Built & { readonly saidBack: string } {
  const setting = settingOfLine(line);
  const { size } = setting;
  const heard = [line.text].flat().map((said) => parsed(blackedOut(said, referee(said, setting).hidden), setting));
  const known = heard.reduce(hear, startingFrom({ ...size.empty, ...line.board }, size));
  const { grid, question } = known;
  return {
    board: Object.fromEntries(Object.entries(grid).filter(([, cell]) => cell)),
    question: question && questionInWords(question, setting),
    saidBack: saidBack(known, setting),
  };
}

/** Reads each line of a JSON-lines text, skipping blank ones. A refusal names the line at fault. */
export function eachLine<Line>(text: string, read: (line: unknown) => Line): Line[] {
  if (/^\s*(\[|\{\s*[\r\n])/.test(text)) {
    throw new Refusal('not-json', message('batch.isList'));
  }
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    // `trim` also drops the byte-order mark that joining two files leaves in the middle.
    const json = line.trim();
    return json === '' ? [] : [within(message('batch.line', { number: index + 1 }), () => read(parseLine(json)))];
  });
}

function parseLine(json: string): unknown {
  if (json.length > LONGEST_LINE) throw new Refusal('too-large', message('batch.lineTooLong'));
  return parseJson(json, { namesLine: false });
}
