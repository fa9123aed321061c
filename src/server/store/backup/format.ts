/**
 * A backup is JSON lines: a heading, the keys for notices, each table followed by its steps and subscriptions, and an ending
 * that proves that nothing was lost.
 * A step's entries stay the text that was stored, so that even a damaged table is copied as it is.
 */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { decoderFor, decodeText, type Message, parse, Refusal, within } from '#base';
import { isTableId } from '../../common/index.ts';
import { message } from '../../messages/index.ts';
import { STORE_FORMAT } from '../migrations.ts';

const GZIP_MARK = '\x1f\x8b';
const SQLITE_MARK = 'SQLite';

const headingSchema = z.object({ paravent: z.literal('backup'), format: z.int().min(1) });

const tableSchema = z.object({
  type: z.literal('table'),
  id: z.string().refine(isTableId, "it is not a table's id"),
  code: z.string().nullable(),
  started: z.boolean(),
  slow: z.literal(true).optional(),
  usedAt: z.int(),
  wakeAt: z.int().nullable(),
});
const stepSchema = z.object({ type: z.literal('step'), sequence: z.int32().min(0), entries: z.string() });
const pushKeySchema = z.object({
  type: z.literal('push-key'),
  publicKey: z.string(),
  privateKey: z.string(),
  isCurrent: z.boolean(),
});
const subscriptionSchema = z.object({
  type: z.literal('subscription'),
  endpoint: z.string(),
  device: z.string(),
  p256dh: z.string(),
  auth: z.string(),
  publicKey: z.string(),
  contact: z.string(),
  language: z.string(),
  timeZone: z.string().nullable(),
  madeAt: z.int(),
  told: z.string().nullable(),
  reminded: z.string().nullable(),
});
const endSchema = z.object({ type: z.literal('end'), sha256: z.string() });
const lineSchema = z.discriminatedUnion('type', [
  tableSchema,
  stepSchema,
  pushKeySchema,
  subscriptionSchema,
  endSchema,
]);

export type Line = Exclude<z.infer<typeof lineSchema>, { type: 'end' }>;

export interface Tally {
  tables: number;
  steps: number;
}

function valuesOf(line: Line): unknown[] {
  if (line.type === 'step') return [line.sequence, line.entries];
  if (line.type !== 'table') return Object.entries(line).sort(([one], [other]) => (one < other ? -1 : 1));
  return [line.id, line.code, line.started, line.usedAt, line.wakeAt, ...(line.slow ? [line.slow] : [])];
}

/** Of values and not of bytes, so that a backup survives a change of line endings or of encoding. */
function checksum() {
  const hash = createHash('sha256');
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
  if (first.done) throw notABackup('empty');
  const heading = headingSchema.safeParse(jsonIn(first.value.text));
  if (!heading.success) throw notABackup('heading');
  const { format } = heading.data;
  if (format > STORE_FORMAT) {
    throw new Refusal('newer-format', message('backup.newer', { format }));
  }
  return parseBody(texts);
}

async function* parseBody(texts: AsyncIterable<NumberedText>): AsyncGenerator<Line> {
  const sum = checksum();
  let hasEnded = false;
  for await (const { number, text, isLast } of texts) {
    if (hasEnded) throw damaged(message('damaged.afterEnd', { number }));
    const json = jsonIn(text);
    if (json === undefined && isLast) break;
    if (json === undefined) throw damaged(message('damaged.notJson', { number }));
    const line = within(message('damaged.line', { number }), () => parse(lineSchema, json));
    if (line.type === 'end') {
      if (line.sha256 !== sum.end()) throw damaged(message('damaged.changed'));
      hasEnded = true;
    } else {
      sum.add(line);
      yield line;
    }
  }
  if (!hasEnded) throw damaged(message('backup.cutShort'));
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
  let decode: ReturnType<typeof decoderFor> | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (decode) yield decode(chunk, { stream: true });
    else {
      start = Buffer.concat([start, chunk]);
      if (start.length < SQLITE_MARK.length) continue;
      checkKind(start);
      decode = decoderFor(start);
      yield decode(start, { stream: true });
    }
  }
  yield decode ? decode() : decodeText(start);
}

/** The two files that are likeliest to be given in a backup's place. */
function checkKind(start: Buffer): void {
  const mark = start.toString('latin1', 0, SQLITE_MARK.length);
  if (mark.startsWith(GZIP_MARK)) throw notABackup('compressed');
  if (mark === SQLITE_MARK) throw notABackup('database');
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function notABackup(cause: 'empty' | 'heading' | 'compressed' | 'database'): Refusal {
  return new Refusal('not-a-backup', message(`notBackup.${cause}`));
}

function damaged(text: Message): Refusal {
  return new Refusal('damaged', text);
}
