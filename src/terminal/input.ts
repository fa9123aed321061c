import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { checkSize, decodeText, placed, Refusal, type Text, within } from '#base';
import { message, say } from './messages/index.ts';

const CAUSES: Readonly<Record<string, Text>> = {
  ENOENT: message('file.missing'),
  EISDIR: message('file.isFolder'),
  ENOTDIR: message('file.notFolder'),
  EACCES: message('file.denied'),
  EROFS: message('file.readOnly'),
  ENOSPC: message('file.diskFull'),
};

/** What messages call a file argument. */
export function placeOf(path: string): string {
  return path === '-' ? say('place.standardInput') : path;
}

/** Runs work on a file, and turns the system's errors into refusals that name it. */
export async function usingFile<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw placed(placeOf(path), new Refusal('file', CAUSES[String(error.code)] ?? error.message));
  }
}

/** A file's bytes, or standard input's for `-`. A pipe has no size, so the count is kept as they come. */
export function readBytes(path: string, name = path): Promise<Uint8Array> {
  const check = (size: number) => within(placeOf(name), () => checkSize(size));
  return usingFile(name, async () => {
    if (path !== '-') check((await stat(path)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      check(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

/** Reads a text file, or standard input for `-`, and hands it to `read`, whose refusals then name the file. */
export async function readInput<Value>(path: string, read: (text: string) => Value): Promise<Value> {
  const bytes = await readBytes(path);
  return within(placeOf(path), () => read(decodeText(bytes)));
}

/** An argument that is the text itself, or `-` for standard input. */
export async function textArgument(argument: string): Promise<string> {
  return argument === '-' ? readInput(argument, (text) => text.trim()) : argument;
}
