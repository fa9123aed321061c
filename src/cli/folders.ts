import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import type { RecordFile } from '../lab/playtests.ts';
import { usingFile } from '../terminal/input.ts';

export async function makeFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => null);
  if (found && !found.isDirectory()) throw new Refusal('file', `${folder}: This is a file, not a folder.`);
  await usingFile(folder, () => mkdir(folder, { recursive: true }));
}

/** Gives the path that it wrote. */
export async function writeIn(folder: string, name: string, text: string): Promise<string> {
  const path = join(folder, name);
  await usingFile(path, () => writeFile(path, text));
  return path;
}

/** The JSON files in a folder and below it, in order of name. Hidden ones, such as macOS's `._` twins, are not records. */
export async function recordsIn(folder: string): Promise<RecordFile[]> {
  const names = await usingFile(folder, () => readdir(folder, { recursive: true }));
  return names
    .filter((name) => /^[^.].*\.json$/i.test(basename(name)))
    .sort()
    .map((name) => ({ name, read: () => usingFile(name, () => readFile(join(folder, name))) }));
}
