/** The lines of a batch for the `referee` and `build` commands, and the answer to each. */
import * as z from 'zod';
import { parse } from '../../engine/parse.ts';
import { Refusal, within } from '../../engine/refusal.ts';
import { parseJson } from '../../engine/text.ts';
import { LONGEST_MESSAGE } from './events.ts';
import { CELLS, type Cell, EMPTY_GRID, PIECES, type Piece } from './grid.ts';
import { hear } from './language/builder.ts';
import { startingFrom } from './language/mind.ts';
import { type Call, referee } from './language/referee.ts';
import { blackedOut } from './view.ts';

const capitals = (value: unknown) => (typeof value === 'string' ? value.trim().toUpperCase() : value);
const message = z.string().max(LONGEST_MESSAGE, `a message has at most ${LONGEST_MESSAGE} characters`);

const refereeLine = z.object({
  text: message,
  last: z.preprocess(capitals, z.enum(PIECES).nullish()),
  strict: z.boolean().nullish(),
});

const buildLine = z.object({
  board: z.partialRecord(z.enum(PIECES), z.preprocess(capitals, z.enum(CELLS).nullable())).nullish(),
  text: z.union([message, z.array(message)], 'expected a message, or a list of messages'),
});

export interface Built {
  /** The pieces on the grid. */
  readonly board: Partial<Record<Piece, Cell>>;
  readonly question: string | null;
}

export function refereeCall(line: unknown): Call {
  const { text, last, strict } = parse(refereeLine, line);
  return referee(text, { last, strict: strict ?? false });
}

/** The builder hears each message as a team would, with any slip blacked out. */
export function built(line: unknown): Built {
  const { board, text } = parse(buildLine, line);
  const heard = [text].flat().map((said) => blackedOut(said, referee(said).hidden));
  const { grid, question } = heard.reduce(hear, startingFrom({ ...EMPTY_GRID, ...board }));
  return {
    board: Object.fromEntries(Object.entries(grid).filter(([, cell]) => cell)),
    question: question?.text ?? null,
  };
}

/** Answers each line of a JSON-lines text, skipping blank ones. A refusal names the line at fault. */
export function eachLine<Answer>(text: string, answer: (line: unknown) => Answer): Answer[] {
  if (/^\s*(\[|\{\s*[\r\n])/.test(text)) {
    throw new Refusal('not-json', 'line 1: A batch has one whole JSON object on each line, with no list around them.');
  }
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    // `trim` also drops the byte-order mark that joining two files leaves in the middle.
    const json = line.trim();
    return json === '' ? [] : [within(`line ${index + 1}`, () => answer(parseLine(json)))];
  });
}

/** The parser's own "on line 1" would contradict the line that we name. */
function parseLine(json: string): unknown {
  try {
    return parseJson(json);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, error.message.replace(' on line 1', '')) : error;
  }
}
