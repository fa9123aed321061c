import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Refusal, within } from '../engine/refusal.ts';
import { decodeText } from '../engine/text.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'Part of this path is a file, not a folder.',
  EACCES: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
};

/** What messages call a file argument. */
export function placeOf(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** Runs work on a file, and turns the system's errors into refusals that name it. */
export async function usingFile<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new Refusal('file', `${placeOf(path)}: ${CAUSES[String(error.code)] ?? error.message}`);
  }
}

/** Reads a text file, or standard input for `-`, and hands it to `read`, whose refusals then name the file. */
export async function readInput<Value>(path: string, read: (text: string) => Value): Promise<Value> {
  const bytes = await usingFile(path, () => (path === '-' ? buffer(process.stdin) : readFile(path)));
  return within(placeOf(path), () => read(decodeText(bytes)));
}

/** An argument that is the text itself, or `-` for standard input. */
export async function textArgument(argument: string): Promise<string> {
  return argument === '-' ? readInput(argument, (text) => text.trim()) : argument;
}
