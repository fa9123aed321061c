/**
 * A backup is JSON lines: a heading, each table followed by its steps, and an ending that proves that nothing was lost.
 * A step's entries stay the text that was stored, so that even a damaged table is copied as it is.
 */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { parse } from '../../../base/parse.ts';
import { Refusal, within } from '../../../base/refusal.ts';
import { isTableId } from '../../common/codes.ts';
import { STORE_FORMAT } from '../migrations.ts';

const headingSchema = z.object({ paravent: z.literal('backup'), format: z.int().min(1) });

const tableSchema = z.object({
  type: z.literal('table'),
  id: z.string().refine(isTableId, "it is not a table's id"),
  code: z.string().nullable(),
  started: z.boolean(),
  usedAt: z.int(),
  wakeAt: z.int().nullable(),
});
const stepSchema = z.object({ type: z.literal('step'), sequence: z.int32().min(0), entries: z.string() });
const endSchema = z.object({ type: z.literal('end'), sha256: z.string() });
const lineSchema = z.discriminatedUnion('type', [tableSchema, stepSchema, endSchema]);

export type Line = z.infer<typeof tableSchema | typeof stepSchema>;

export interface Tally {
  tables: number;
  steps: number;
}

/** Of values and not of bytes, so that a backup survives a change of line endings or of encoding. */
function checksum() {
  const hash = createHash('sha256');
  const valuesOf = (line: Line) =>
    line.type === 'step' ? [line.sequence, line.entries] : [line.id, line.code, line.started, line.usedAt, line.wakeAt];
  return { add: (line: Line) => hash.update(JSON.stringify(valuesOf(line))), end: () => hash.digest('hex') };
}

/** `format` is that of the store, since its steps are copied as they are. */
export async function* formatBackup(groups: AsyncIterable<readonly Line[]>, format: number): AsyncGenerator<string> {
  const asText = (line: object) => `${JSON.stringify(line)}\n`;
  const sum = checksum();
  yield asText({ paravent: 'backup', format });
  for await (const lines of groups) {
    for (const line of lines) sum.add(line);
    yield lines.map(asText).join('');
  }
  yield asText({ type: 'end', sha256: sum.end() });
}

/** Checks the heading at once, and the rest as it is read. Nothing is sure until the last line has been taken. */
export async function parseBackup(bytes: AsyncIterable<Uint8Array>): Promise<AsyncIterable<Line>> {
  const texts = linesOf(bytes);
  const first = await texts.next();
  if (first.done) throw notABackup('It is empty.');
  const heading = headingSchema.safeParse(jsonIn(first.value.text));
  if (!heading.success) throw notABackup('It does not begin as one does.');
  const { format } = heading.data;
  if (format > STORE_FORMAT) {
    throw new Refusal('newer-format', `This backup is in format ${format}, from a newer Paravent. Upgrade to open it.`);
  }
  return parseBody(texts);
}

async function* parseBody(texts: AsyncIterable<NumberedText>): AsyncGenerator<Line> {
  const sum = checksum();
  let hasEnded = false;
  for await (const { number, text, isLast } of texts) {
    if (hasEnded) throw damaged(`Line ${number} comes after its end.`);
    const json = jsonIn(text);
    if (json === undefined && isLast) break;
    if (json === undefined) throw damaged(`Line ${number} is not JSON.`);
    const line = within(`This backup is damaged. Line ${number}`, () => parse(lineSchema, json));
    if (line.type === 'end') {
      if (line.sha256 !== sum.end()) throw damaged('A line has been changed, lost or moved since it was made.');
      hasEnded = true;
    } else {
      sum.add(line);
      yield line;
    }
  }
  if (!hasEnded) throw new Refusal('damaged', 'This backup is cut short: its ending is missing.');
}

interface NumberedText {
  readonly number: number;
  readonly text: string;
  /** No line break follows it. */
  readonly isLast: boolean;
}

/** The lines that are not blank. */
async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<NumberedText> {
  let number = 0;
  let rest = '';
  for await (const piece of decoded(bytes)) {
    const texts = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = texts.pop() ?? '';
    for (const text of texts) {
      number++;
      if (text.trim() !== '') yield { number, text, isLast: false };
    }
  }
  if (rest.trim() !== '') yield { number: number + 1, text: rest, isLast: true };
}

async function* decoded(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      start = Buffer.concat([start, chunk]);
      if (start.length < ENOUGH_TO_TELL) continue;
      decoder = decoderFor(start);
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decoderFor(start).decode(start);
}

const ENOUGH_TO_TELL = 32;

/** PowerShell's `>` writes UTF-16. */
function decoderFor(start: Buffer): TextDecoder {
  if (start[0] === 0x1f && start[1] === 0x8b) throw notABackup('It is compressed: unpack it first.');
  if (start.toString('latin1', 0, 6) === 'SQLite') throw notABackup('It is a database: give its folder to --data.');
  const opensAnObject = (encoding: string) => /^\s*(\{[\s"]|$)/.test(new TextDecoder(encoding).decode(start));
  const encoding = ['utf-8', 'utf-16le', 'utf-16be'].find(opensAnObject);
  if (!encoding) throw notABackup('It does not begin as one does.');
  return new TextDecoder(encoding);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function notABackup(cause: string): Refusal {
  return new Refusal('not-a-backup', `This is not a Paravent backup. ${cause}`);
}

export function damaged(cause: string): Refusal {
  return new Refusal('damaged', `This backup is damaged. ${cause}`);
}
