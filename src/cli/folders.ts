import { mkdir, opendir, readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '#base';
import { formatRecord, type GameRecord } from '#engine';
import type { RecordFile } from '#lab';
import { readBytes, save, usingFile } from '#terminal';
import { message } from './messages/index.ts';

/** A folder with more than this that can't be records is the wrong one, such as a whole home folder. */
const MOST_OTHER_ENTRIES = 10_000;

export async function makeFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => null);
  if (found && !found.isDirectory()) throw new Refusal('file', message('folder.isFile', { folder }));
  await usingFile(folder, () => mkdir(folder, { recursive: true }));
}

/** Gives the path that it wrote. */
export async function writeIn(folder: string, name: string, text: string): Promise<string> {
  const path = join(folder, name);
  await save(path, text);
  return path;
}

/** Writes a run's records, numbered on from the highest that the folder has of this game. */
export async function recordWriter(folder: string, game: string, games: number) {
  await makeFolder(folder);
  const highest = (await usingFile(folder, () => readdir(folder))).reduce((most, name) => {
    const [, stem, number] = name.toLowerCase().match(/^(.*)-(\d{1,15})\.json$/) ?? [];
    return stem === game.toLowerCase() ? Math.max(most, Number(number)) : most;
  }, 0);
  const width = String(highest + games).length;
  const pathOf = (index: number) => join(folder, `${game}-${String(highest + index + 1).padStart(width, '0')}.json`);
  return { pathOf, keep: (record: GameRecord, index: number) => save(pathOf(index), formatRecord(record)) };
}

/** The JSON files in a folder and below it, in order of name. Hidden ones, such as macOS's `._` twins, are not records. */
export async function recordsIn(folder: string): Promise<RecordFile[]> {
  const names: string[] = [];
  const visited = new Set<string>();
  let others = 0;

  async function search(below: string): Promise<void> {
    const place = await realpath(join(folder, below));
    if (visited.has(place)) return;
    visited.add(place);
    for await (const entry of await opendir(place)) {
      const name = join(below, entry.name);
      const found = entry.isSymbolicLink() ? await stat(join(folder, name)).catch(() => null) : entry;
      const isShown = !entry.name.startsWith('.');
      if (isShown && found?.isFile() && /\.json$/i.test(name)) names.push(name);
      else if (isShown && ++others > MOST_OTHER_ENTRIES) throw tooFull(folder);
      if (isShown && found?.isDirectory()) await search(name);
    }
  }

  await usingFile(folder, () => search(''));
  return names.sort().map((name) => ({ name, read: () => readBytes(join(folder, name), name) }));
}

function tooFull(folder: string): Refusal {
  return new Refusal('too-large', message('folder.tooFull', { folder, most: MOST_OTHER_ENTRIES }));
}
