/** A record as the end of a link, which so needs no server. */
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import * as z from 'zod';
import { at, Refusal } from '#base';
import type { GameRecord } from '#engine';
import { withinLength } from './length.ts';
import { message } from './messages/index.ts';

export const MOST_UNPACKED_MEGABYTES = 8;

/**
 * The events of one kind have the same keys, and each key's values stand together in a column. That deflates a tenth
 * to a quarter smaller than the record itself, which is what older links hold.
 */
const columned = z.tuple([
  z.looseObject({}),
  z.array(z.object({ type: z.string(), columns: z.record(z.string(), z.array(z.unknown())) })),
  z.array(z.int()),
]);

type Columned = z.infer<typeof columned>;

function toColumns({ events, ...heading }: GameRecord): Columned {
  const kinds = new Map<string, { index: number; kind: Columned[1][number] }>();
  const order = events.map(({ type, ...fields }) => {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    const name = JSON.stringify([type, ...given.map(([key]) => key)]);
    const { index, kind } = kinds.get(name) ?? {
      index: kinds.size,
      kind: { type, columns: {} } as Columned[1][number],
    };
    kinds.set(name, { index, kind });
    for (const [key, value] of given) {
      kind.columns[key] ??= [];
      kind.columns[key].push(value);
    }
    return index;
  });
  return [heading, [...kinds.values()].map(({ kind }) => kind), order];
}

function fromColumns([heading, kinds, order]: Columned): unknown {
  withinLength({ events: order });
  const rowsRead = kinds.map(() => 0);
  const events = order.map((index) => {
    const { type, columns } = at(kinds, index);
    const row = at(rowsRead, index);
    rowsRead[index] = row + 1;
    return { type, ...Object.fromEntries(Object.entries(columns).map(([key, values]) => [key, at(values, row)])) };
  });
  return { ...heading, events };
}

export async function pack(record: GameRecord): Promise<string> {
  const packed = new Blob([JSON.stringify(toColumns(record))]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** Answers a record that is yet to be checked. */
export async function unpack(packed: string): Promise<unknown> {
  try {
    const content = JSON.parse(await inflate(fromBase64url(packed)));
    if (!Array.isArray(content)) return withinLength(content);
    if (z.validate(columned, content)) return fromColumns(content);
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal('malformed', message('link.broken'));
}

/** A byte can inflate to a thousand, so they go in a few at a time, and the work stops at the limit. */
const BYTES_AT_A_TIME = 1024;

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let start = 0;
  const deflated = new ReadableStream<BufferSource>({
    pull(stream) {
      if (start < bytes.length) stream.enqueue(bytes.slice(start, start + BYTES_AT_A_TIME));
      else stream.close();
      start += BYTES_AT_A_TIME;
    },
  });
  const reader = deflated.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > MOST_UNPACKED_MEGABYTES * 2 ** 20) {
      await reader.cancel();
      throw new Refusal('too-large', message('link.huge', { megabytes: MOST_UNPACKED_MEGABYTES }));
    }
  }
  return new Blob(parts).text();
}
