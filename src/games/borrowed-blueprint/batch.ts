/** The lines of a batch for the `referee` and `build` commands, and the answer to each. */

import * as z from 'zod';
import { parseJson, Refusal, within } from '#base';
import { CELLS, type Cell, EMPTY_GRID, PIECES, type Piece } from './cards/grid.ts';
import { parsed } from './language/english/parser.ts';
import { questionInWords } from './language/english/questions.ts';
import { type Call, referee } from './language/english/referee.ts';
import { hear } from './language/meaning/builder/hearing.ts';
import { startingFrom } from './language/meaning/builder/knowledge.ts';
import { message } from './messages/index.ts';
import { LONGEST_MESSAGE } from './rules/events.ts';
import { blackedOut } from './rules/view.ts';

const LONGEST_LINE = 2000 * LONGEST_MESSAGE;

const clue = z.string().max(LONGEST_MESSAGE, `a message has at most ${LONGEST_MESSAGE} characters`);

export const refereeLine = z.object({
  text: clue,
  last: z.enum(PIECES).nullish(),
  strict: z.boolean().nullish(),
});

export const buildLine = z.object({
  board: z.partialRecord(z.enum(PIECES), z.enum(CELLS).nullable()).nullish(),
  text: z.union([clue, z.array(clue)], 'expected a message, or a list of messages'),
});

export interface Built {
  /** The pieces on the grid. */
  readonly board: Partial<Record<Piece, Cell>>;
  readonly question: string | null;
}

export function refereeCall({ text, last, strict }: z.output<typeof refereeLine>): Call {
  return referee(text, { last, strict: strict ?? false });
}

/** The builder hears each message as a team would, with any slip blacked out. */
export function built({ board, text }: z.output<typeof buildLine>): Built {
  const heard = [text].flat().map((said) => blackedOut(said, referee(said).hidden));
  const { grid, question } = heard.map(parsed).reduce(hear, startingFrom({ ...EMPTY_GRID, ...board }));
  return {
    board: Object.fromEntries(Object.entries(grid).filter(([, cell]) => cell)),
    question: question && questionInWords(question),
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
